#include "tiled.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "png_codec.hpp"

namespace tileloom::test {

std::string two_tiles_png() { return png_of(picture({"rgwk", "bkk."})); }

std::string tmx_of(int width, int height, const std::string& body, const std::string& attributes) {
  return fmt::format(R"(<map width="{}" height="{}" tilewidth="2" tileheight="2" {}>
    <tileset firstgid="1" name="two" tilewidth="2" tileheight="2"><image source="two.png"/></tileset>{}</map>)",
                     width, height, attributes, body);
}

std::string layer_of(const std::string& name, const std::string& csv,
                     const std::string& attributes) {
  return fmt::format(R"(<layer name="{}" {}><data encoding="csv">{}</data></layer>)", name,
                     attributes, csv);
}

Recipe load_tiled(const std::string& name, const std::string& text, const std::string& subset,
                  std::map<std::string, std::string> more) {
  more.insert({{name, text}, {"two.png", two_tiles_png()}});
  LoadOptions options = from_memory(more);
  options.subset = subset;
  return load_recipe(name, options);
}

int TiledProgram::differing_pixels(const std::string& map, const std::string& picture) const {
  const Ran ran = shell(
      "rm -f tiled.png; QT_QPA_PLATFORM=offscreen tmxrasterizer --hide-layer Level --hide-layer "
      "Things '" +
      map + "' tiled.png");
  EXPECT_EQ(ran.code, 0) << ran.err;
  const Image theirs = decode_png(folder.read("tiled.png"));
  const Image ours = decode_png(folder.read(picture));
  if (theirs.width() != ours.width() || theirs.height() != ours.height()) return -1;
  int count = 0;
  for (std::size_t index = 0; index < ours.pixels().size(); ++index) {
    const Color first = theirs.pixels()[index];
    const Color second = ours.pixels()[index];
    // Qt keeps colours multiplied by their alpha.
    const auto gap = [&](int one, int other) {
      return std::abs(one * first.alpha - other * second.alpha) / 255;
    };
    count += std::max({gap(first.red, second.red), gap(first.green, second.green),
                       gap(first.blue, second.blue), gap(255, 255)}) > 2
                 ? 1
                 : 0;
  }
  return count;
}

Json TiledProgram::exported(const std::string& map) const {
  const Ran ran = shell("HOME=$PWD QT_QPA_PLATFORM=offscreen tiled --export-map json '" + map +
                        "' exported.json");
  EXPECT_EQ(ran.code, 0) << ran.err;
  return parse_json(folder.read("exported.json"));
}

}  // namespace tileloom::test
