// A folder of MagicaVoxel tiles, named as Isaac Dykeman's are. docs/voxels.md describes it.
#include <algorithm>

#include <map>

#include "fail.hpp"
#include "file_names.hpp"
#include "grid.hpp"
#include "loaders.hpp"
#include "paths.hpp"
#include "variants.hpp"
#include "voxels.hpp"
#include "xml.hpp"

namespace tileloom {
namespace {

namespace fs = std::filesystem;

constexpr Size kDefaultSize{16, 16, 5};

struct NamedModel {
  std::string name;
  Voxels voxels;
};

/// The number after "prior" in a name, or 1.
double weight_in(const std::string& name) {
  constexpr std::string_view kMark = "prior";
  constexpr std::string_view kDigits = "0123456789";
  const std::size_t mark = ascii_lower(name).rfind(kMark);
  if (mark == std::string::npos) return 1;
  std::string number = name.substr(mark + kMark.size());
  const std::size_t end = std::min(number.find_first_not_of(".0123456789"), number.size());
  if (number.find_first_of(kDigits) >= end) return 1;
  const bool has_comma = number[end] == ',' && number.find_first_of(kDigits, end) == end + 1;
  const std::optional<double> weight = parse_number(number.erase(end));
  if (has_comma || !weight)
    fail(R"(the weight after "prior" must be a number with at most one dot, such as prior0.5)");
  return *weight;
}

/// The size that most models have, or a smaller one that is common too and fits into that. Empty
/// models count only if there are no others.
Size tile_size_of(const std::vector<NamedModel>& models) {
  std::map<Coordinates, std::size_t> votes;
  for (const NamedModel& model : models) {
    const Size size = size_of(model.voxels);
    const bool blank = std::all_of(model.voxels.begin(), model.voxels.end(), is_blank);
    votes[{size.width, size.height, size.depth}] += blank ? 1 : models.size();
  }
  const auto commonest = *std::max_element(
      votes.begin(), votes.end(),
      [](const auto& first, const auto& second) { return first.second < second.second; });
  const Coordinates size =
      std::find_if(votes.begin(), votes.end(), [&](const auto& other) {
        const Coordinates& whole = commonest.first;
        const Coordinates& part = other.first;
        return 4 * other.second >= commonest.second &&
               whole[0] % part[0] + whole[1] % part[1] + whole[2] % part[2] == 0;
      })->first;
  return {size[0], size[1], size[2]};
}

/// A small model grows to the size of a cell, from its lowest south-west corner.
Voxels padded(const Voxels& voxels, Size cell) {
  const Size drawn = size_of(voxels);
  const Size full{std::max(drawn.width, cell.width), std::max(drawn.height, cell.height),
                  std::max(drawn.depth, cell.depth)};
  if (std::all_of(voxels.begin(), voxels.end(), is_blank)) return filled_voxels(cell, kNoVoxel);
  if (full.width % cell.width + full.height % cell.height + full.depth % cell.depth != 0) {
    fail("it is {}, but most tiles are {}; give it that size, or a whole multiple of it",
         to_text(drawn), to_text(cell));
  }
  require_voxel_count(1, full);
  return cropped(voxels, {0, drawn.height - full.height, 0}, full);
}

void add_turns(const NamedModel& model, Size cell, std::vector<Tile>& tiles,
               std::int64_t& voxel_count) {
  const bool fixed = ascii_lower(model.name).contains("norotation");
  if (!fixed && cell.width != cell.height) {
    fail(
        R"(tiles of {} cannot be turned; make them square from above, or put "norotation" in the name)",
        to_text(cell));
  }
  const Voxels whole = padded(model.voxels, cell);
  voxel_count += (fixed ? 1 : 4) * std::ssize(whole) * std::ssize(whole.front().pixels());
  require_voxel_count(voxel_count, {1, 1, 1});
  for (int rotation = 0; rotation < (fixed ? 90 : 360); rotation += 90) {
    require_tile_count(tiles.size() + 1, "tiles, counting turns", "use fewer models");
    Tile& tile = tiles.emplace_back();
    tile.name = variant_name(model.name, {rotation});
    if (rotation > 0) tile.variant_of = {model.name, rotation};
    tile.weight = weight_in(model.name);
    tile.voxels = oriented(whole, {rotation});
    const Size size = size_of(tile.voxels);
    tile.size = {size.width / cell.width, size.height / cell.height, size.depth / cell.depth};
  }
}

/// Settings that suit what is drawn, so that a folder needs no flags.
void choose_settings(Recipe& recipe) {
  const auto any_is = [&](bool (*test)(const Image&)) {
    return std::any_of(recipe.tiles.begin(), recipe.tiles.end(), [&](const Tile& tile) {
      return std::all_of(tile.voxels.begin(), tile.voxels.end(), test);
    });
  };
  recipe.ground = recipe.sky = any_is(is_full) && any_is(is_blank);
  const bool one_layer = std::all_of(
      recipe.tiles.begin(), recipe.tiles.end(),
      [](const Tile& tile) { return is_blank(tile.voxels.back()) && tile.size.depth == 1; });
  recipe.size = kDefaultSize;
  if (one_layer) recipe.size.depth = 1;
}

}  // namespace

Recipe load_voxel_folder(const fs::path& folder, const std::vector<fs::path>& names,
                         const FileResolver& resolver) {
  // Sorted by their bytes, since the order of paths differs between systems.
  std::multimap<std::string, fs::path> files;
  for (const fs::path& name : names) {
    // macOS leaves a hidden "._" twin beside each file that it copies to another disk.
    if (extension_of(name) == ".vox" && !utf8_of(name).starts_with('.'))
      files.emplace(with_whole_syllables(utf8_of(name)), name);
  }
  if (files.empty()) fail("{}: the folder has no .vox files", shown(folder));
  std::vector<NamedModel> models;
  std::int64_t voxel_count = 0;
  for (const auto& [text, name] : files) {
    models.push_back({printable(with_whole_syllables(utf8_of(name.stem()))),
                      load_model(folder / name, resolver)});
    for (const Image& slice : models.back().voxels) voxel_count += std::ssize(slice.pixels());
    within(shown(folder), [&] { require_voxel_count(voxel_count, {1, 1, 1}); });
  }
  Recipe recipe;
  const Size cell = tile_size_of(models);
  voxel_count = 0;
  for (const NamedModel& model : models) {
    within(formatted("{}: tile {}", shown(folder), in_quotes(model.name)),
           [&] { add_turns(model, cell, recipe.tiles, voxel_count); });
  }

  pool_twins(recipe.tiles);
  choose_settings(recipe);
  return recipe;
}

}  // namespace tileloom
