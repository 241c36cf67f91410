// A reader may throw Error. Any other exception, like a sanitizer's finding, ends the run.
#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "fuzz.hpp"
#include "png_codec.hpp"
#include "text.hpp"
#include "tileloom/tileloom.hpp"

namespace tileloom::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr int kLongestSide = 12;
constexpr std::int64_t kWork = 20'000;

template <class Action>
void allow_error(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    if (error.what() != printable(error.what()))
      throw std::logic_error("a message could drive a terminal: " + printable(error.what()));
  }
}

/// A file that is named but unknown is the first sound one of its kind.
std::string companion(const fs::path& path) {
  const auto& files = sound_files();
  if (const auto known = files.find(path.filename()); known != files.end()) return known->second;
  for (const auto& [name, bytes] : files) {
    if (name.extension() == path.extension()) return bytes;
  }
  throw Error("there is no such file");
}

LoadOptions options_with(const fs::path& name, const std::string& bytes) {
  LoadOptions options;
  options.resolver = [=](const fs::path& path) { return path == name ? bytes : companion(path); };
  options.lister = [=](const fs::path& path) {
    return path == "folder" ? std::optional(std::vector<fs::path>{name, "scene.vox"})
                            : std::nullopt;
  };
  return options;
}

/// Checksums stop nearly every change to a PNG, so other bytes stand for a picture's pixels.
std::string as_png(const std::string& bytes) {
  if (bytes.size() < 2 || bytes.starts_with("\x89PNG")) return bytes;
  const int width = std::min<int>(1 + (bytes[0] & 15), std::ssize(bytes) - 1);
  const int height = std::min<int>((std::ssize(bytes) - 1) / width, 16);
  std::vector<Color> colors;
  for (int index = 0; index < 256; ++index) {
    const auto level = [&](int bit) { return static_cast<std::uint8_t>((index >> bit & 1) * 255); };
    colors.push_back({level(0), level(1), level(2), index < 16 ? level(3) : std::uint8_t{255}});
  }
  const auto row = [&](int y) {
    return reinterpret_cast<const std::uint8_t*>(&bytes[1 + y * width]);
  };
  std::ostringstream out;
  encode_png({width, height, colors, row}, out);
  return out.str();
}

bool is_small(const Recipe& recipe) {
  const auto is_small_tile = [](const Tile& tile) {
    return tile.art.pixels().size() <= 4096 &&
           tile.size.width * std::int64_t{tile.size.height} <= 64 && tile.size.depth <= 4;
  };
  return recipe.tiles.size() <= 256 && recipe.sample.pixels().size() <= 4096 &&
         std::all_of(recipe.tiles.begin(), recipe.tiles.end(), is_small_tile) &&
         std::all_of(recipe.examples.begin(), recipe.examples.end(),
                     [](const Drawing& example) { return example.cells.size() <= 4096; }) &&
         std::all_of(recipe.passes.begin(), recipe.passes.end(), is_small) &&
         (!recipe.cave || recipe.cave->border <= kLongestSide);
}

/// Takes the first megabyte, so that a picture that is huge, but allowed, ends soon.
class ShortSink : public std::streambuf {
 protected:
  std::streamsize xsputn(const char* /*bytes*/, std::streamsize count) override {
    room_ -= count;
    return room_ < 0 ? 0 : count;
  }
  int_type overflow(int_type byte) override { return byte; }

 private:
  std::streamsize room_ = 1 << 20;
};

/// One format for each input, as writing is slow beside reading.
void write_some(const Map& map, std::size_t choice) {
  constexpr std::size_t kFormats = static_cast<std::size_t>(MapFormat::kTmj) + 1;
  const auto format = static_cast<MapFormat>(choice % kFormats);
  ShortSink sink;
  std::ostream out(&sink);
  allow_error([&] {
    require_writable(map.size, *map.palette, format, {1});
    write_map(map, format, out, {1});
  });
}

void use_recipe(Recipe recipe, std::size_t choice) {
  if (!is_small(recipe)) return;
  const std::string json = recipe_json(recipe);
  allow_error([&] {
    if (recipe_json(parse_recipe(json)) != json)
      throw std::logic_error("the recipe changes when it is saved and read: " + json);
  });
  recipe.size = {std::min(recipe.size.width, kLongestSide),
                 std::min(recipe.size.height, kLongestSide), std::min(recipe.size.depth, 3)};
  recipe.radius = std::min(recipe.radius, 2);
  if (choice / 16 % 16 == 0) diagnose(recipe);
  if (choice / 16 % 16 == 1 && recipe.block <= 16) {
    WindowJob(World(recipe), {-3, 5}, {recipe.size.width, recipe.size.height}).advance(kWork);
  }
  Job job(Generator(recipe), recipe.seed);
  if (!job.advance(kWork)) return;
  const Result result = job.finish();
  if (result.outcome == Outcome::kSolved) write_some(result.map, choice);
}

/// Reads the file as a map for some rules: to keep, to dress and to verify.
void read_as_map(const fs::path& name, const LoadOptions& options, std::size_t choice) {
  static const std::vector<Recipe> kRules = [] {
    std::vector<Recipe> rules;
    for (const char* file : {"neighbors.json", "edges.json", "voxels.json", "cave.json",
                             "corners.tsj", "layers.tmx", "art.png"})
      rules.push_back(load_recipe(file, options_with({}, {})));
    return rules;
  }();
  const Recipe& rules = kRules[choice % kRules.size()];
  allow_error([&] {
    const Map map = load_map(name, options.resolver);
    if (map.cells.size() > 4096) return;
    write_some(map, choice);
    verify(rules, map);
  });
  allow_error([&] { verify(rules, load_map_for(rules, name, options.resolver)); });
  allow_error([&] {
    Recipe recipe = rules;
    if (choice % 2 == 0) {
      load_painted(recipe, name, {}, options.resolver);
    } else {
      load_terrain(recipe, name, {}, options.resolver);
    }
    use_recipe(std::move(recipe), choice);
  });
}

}  // namespace

void fuzz_file(const std::string& extension, const std::string& bytes) {
  const fs::path name = "input" + extension;
  const std::size_t choice = std::hash<std::string>()(bytes);
  LoadOptions options = options_with(name, extension == ".png" ? as_png(bytes) : bytes);
  read_as_map(name, options, choice / 4);
  allow_error([&] { load_sketch(name, options.resolver); });
  allow_error([&] { load_batch(name, options); });

  const bool is_drawn = extension == ".png" || extension == ".vox";
  const bool has_subsets =
      extension == ".xml" || extension.starts_with(".tm") || extension.starts_with(".ts");
  if (choice % 2 == 1 && has_subsets) options.subset = "Plain";
  if (choice % 4 == 1 && is_drawn) options.tile_size = {2, 2};
  options.sheet = choice % 4 == 2 && extension == ".png";
  const bool in_folder = choice % 4 == 2 && extension == ".vox";
  allow_error([&] { use_recipe(load_recipe(in_folder ? "folder" : name, options), choice / 4); });
}

}  // namespace tileloom::fuzz
