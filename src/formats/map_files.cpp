#include <fmt/format.h>

#include <algorithm>

#include "animation.hpp"
#include "fail.hpp"
#include "geometry_writers.hpp"
#include "map_json.hpp"
#include "map_picture.hpp"
#include "map_text.hpp"
#include "map_tiled.hpp"
#include "paths.hpp"
#include "png_codec.hpp"
#include "solid.hpp"
#include "stacked.hpp"
#include "tileloom/files.hpp"
#include "whole_map.hpp"

namespace tileloom {

MapFormat map_format(const std::filesystem::path& path) {
  // In the order of MapFormat.
  static const std::vector<std::string> kExtensions{".png", ".json", ".csv", ".txt", ".svg", ".obj",
                                                    ".glb", ".vox",  ".gif", ".tmx", ".tmj"};
  const auto found = std::find(kExtensions.begin(), kExtensions.end(), extension_of(path));
  if (found == kExtensions.end())
    fail("{}: the name of a map must end in one of {}", shown(path), fmt::join(kExtensions, " "));
  return static_cast<MapFormat>(found - kExtensions.begin());
}

Map load_map(const std::filesystem::path& path, const FileResolver& resolver) {
  const std::string bytes = resolver(path);
  return within(shown(path), [&] {
    if (extension_of(path) == ".png") return map_of_pixels(decode_png(bytes));
    if (extension_of(path) != ".json")
      fail("a map can be read from .json, or from a sample's .png");
    return parse_map_json(bytes);
  });
}

void require_writable(Size size, const Palette& palette, MapFormat format,
                      const SaveOptions& options) {
  if (format == MapFormat::kPng) picture_size(size, palette, options);
  if (format == MapFormat::kGif) require_animatable(size, palette, options);
  if (format == MapFormat::kVox) require_vox_colors(palette);
  const bool is_mesh = format == MapFormat::kObj || format == MapFormat::kGlb;
  if (format == MapFormat::kSvg || (is_mesh && !is_made_of_blocks(size, palette)))
    require_meshable(size, palette);
}

void write_map(const Map& map, MapFormat format, std::ostream& out, const SaveOptions& options) {
  require_whole(map);
  if (!map.passes.empty() && format != MapFormat::kJson && format != MapFormat::kTmx &&
      format != MapFormat::kTmj) {
    write_map(stacked(map), format, out, options);
    return;
  }
  switch (format) {
    case MapFormat::kPng:
      encode_png(picture_of(map, options), out);
      break;
    case MapFormat::kJson:
      write_map_json(map, out);
      break;
    case MapFormat::kCsv:
      write_map_csv(map, out);
      break;
    case MapFormat::kText:
      write_map_text(map, out);
      break;
    case MapFormat::kSvg:
      write_map_svg(map, out);
      break;
    case MapFormat::kObj:
      write_map_obj(map, options.mesh, out);
      break;
    case MapFormat::kGlb:
      write_map_glb(map, options.mesh, out);
      break;
    case MapFormat::kVox:
      write_map_vox(map, out);
      break;
    case MapFormat::kGif:
      write_map_gif(map, options, out);
      break;
    case MapFormat::kTmx:
    case MapFormat::kTmj:
      tiled_files_of(map, "map", format, options).back().write(out);
      break;
  }
}

std::vector<OutputFile> files_of(const Map& map, const std::filesystem::path& path,
                                 const SaveOptions& options) {
  const MapFormat format = map_format(path);
  require_whole(map);
  if (format == MapFormat::kTmx || format == MapFormat::kTmj)
    return tiled_files_of(map, path, format, options);
  return {
      {path, [&map, format, options](std::ostream& out) { write_map(map, format, out, options); }}};
}

void save_image(const Image& image, const std::filesystem::path& path) {
  if (extension_of(path) != ".png") fail("{}: the name of a picture must end in .png", shown(path));
  const auto row = [&](int y) {
    return reinterpret_cast<const std::uint8_t*>(
        &image.pixels()[static_cast<std::size_t>(y) * image.width()]);
  };
  StagedFiles files;
  files.stage(
      path, [&](std::ostream& out) { encode_png({image.width(), image.height(), {}, row}, out); });
  files.commit();
}

void save_map(const Map& map, const std::filesystem::path& path, const SaveOptions& options) {
  StagedFiles files;
  for (const OutputFile& file : files_of(map, path, options)) files.stage(file.path, file.write);
  files.commit();
}

}  // namespace tileloom
