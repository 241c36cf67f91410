#include "learning.hpp"

#include <algorithm>
#include <map>

#include "fail.hpp"
#include "gid.hpp"
#include "pixels.hpp"
#include "text.hpp"
#include "tile_palette.hpp"
#include "utf8.hpp"
#include "voxels.hpp"

namespace tileloom {
namespace {

/// The examples as grids of entries of one palette.
struct Material {
  Palette palette;
  std::vector<double> weights;
  std::vector<Example> examples;
};

Material material_of(const Image& sample) {
  Material material{{}, {}, {{{sample.width(), sample.height()}, {}}}};
  Interner<std::uint32_t> numbers;
  TileList& cells = material.examples.front().cells;
  for (const Color color : sample.pixels()) {
    cells.push_back(static_cast<TileId>(numbers.intern(packed(color))));
    if (cells.back() < material.palette.size()) continue;
    material.palette.push_back(entry_of(color));
    require_tile_count(material.palette.size(), "colours in the sample",
                       "use a picture with fewer colours, or give the size of its tiles");
  }
  material.weights.assign(material.palette.size(), 1);
  return material;
}

/// A plain tile for each name.
std::vector<Tile> tiles_named_in(const std::vector<Drawing>& drawings) {
  Interner<std::string> names;
  for (const Drawing& drawing : drawings) {
    for (const std::string& name : drawing.names) names.intern(name);
  }
  std::vector<Tile> tiles(names.size());
  for (int index = 0; index < names.size(); ++index) {
    tiles[index].name = names.keys()[index];
    if (characters(tiles[index].name).size() == 1) tiles[index].symbol = tiles[index].name;
  }
  return tiles;
}

Material material_of(const std::vector<Drawing>& drawings, const std::vector<Tile>& tiles) {
  Material material{palette_of(tiles, Variants(tiles)), {}, {}};
  for (const Tile& tile : tiles) {
    if (tile.edges != Tile().edges || tile.corners != Tile().corners ||
        tile.neighbors != Tile().neighbors || tile.transforms != Transforms::kNone ||
        tile.size != Tile().size) {
      fail(
          R"(tile {}: with "examples" the rules come from them; remove its size, edges, corners, neighbors and transforms)",
          in_quotes(tile.name));
    }
    material.weights.push_back(tile.weight);
  }
  for (const Drawing& drawing : drawings) {
    within(formatted("examples: item {}", material.examples.size() + 1), [&] {
      material.examples.push_back({drawing.size, entries_drawn(drawing, material.palette)});
    });
  }
  return material;
}

/// Finds what becomes of each entry when an example is turned, and adds those that are new.
class EntryTurner {
 public:
  explicit EntryTurner(Material& material)
      : material_(material), drawn_(static_cast<TileId>(material.palette.size())) {
    for (TileId entry = 0; entry < drawn_; ++entry)
      known_.emplace(key_of(material.palette[entry]), entry);
  }

  TileList entries_after(Orientation move) {
    TileList entries(drawn_);
    for (TileId entry = 0; entry < drawn_; ++entry)
      entries[entry] = move == Orientation{} ? entry : turned(entry, move);
    return entries;
  }

 private:
  /// Tiles of Tiled's are the same if their numbers are, and others if they look the same.
  static std::string key_of(const PaletteEntry& entry) {
    if (!entry.gids.empty())
      return {reinterpret_cast<const char*>(entry.gids.data()), entry.gids.size() * sizeof(Gid)};
    std::string key = entry.tile + '\0';
    key += bytes_of(entry.art);
    for (const Image& slice : entry.voxels) key += bytes_of(slice);
    return key;
  }

  TileId turned(TileId index, Orientation move) {
    Palette& palette = material_.palette;
    PaletteEntry entry = palette[index];
    if (move.rotation % 180 != 0 && entry.art.width() != entry.art.height())
      fail("tiles of {}x{} cannot be turned; use a symmetry of 1 or 2", entry.art.width(),
           entry.art.height());
    entry.art = oriented(entry.art, move);
    entry.voxels = oriented(entry.voxels, move);
    if (entry.art == palette[index].art && entry.voxels == palette[index].voxels) return index;
    for (Gid& gid : entry.gids) gid = oriented_gid(gid, move);
    const auto [found, is_new] = known_.emplace(key_of(entry), palette.size());
    if (is_new) {
      entry.orientation = then(entry.orientation, move);
      entry.name = variant_name(entry.tile, entry.orientation);
      palette.push_back(std::move(entry));
      material_.weights.push_back(material_.weights[index]);
      require_tile_count(palette.size(), "tiles, counting turns and mirrors", "use less symmetry");
    }
    return found->second;
  }

  Material& material_;
  TileId drawn_;
  std::map<std::string, TileId> known_;
};

}  // namespace

Learned learn(const Recipe& recipe) {
  const bool is_sample = !recipe.sample.empty();
  Material material = is_sample ? material_of(recipe.sample)
                                : material_of(recipe.examples, recipe.tiles.empty()
                                                                   ? tiles_named_in(recipe.examples)
                                                                   : recipe.tiles);
  const int side = recipe.pattern.value_or(is_sample ? 3 : 1);
  const int symmetry = recipe.symmetry.value_or(is_sample ? 8 : 1);
  if (symmetry > 1 && !recipe.tiled.sprites.empty())
    fail(
        "isometric tiles, and those that reach beyond their cells, cannot be turned or mirrored; "
        "use a symmetry of 1");
  std::vector<Symmetry> symmetries;
  EntryTurner turner(material);
  for (const Orientation move : symmetry_moves(symmetry))
    symmetries.push_back({move, turner.entries_after(move)});

  // Wrapping joins edges that were never drawn to meet, so a map does it only if it must.
  const bool wrap =
      recipe.wrap_input.value_or(is_sample || (recipe.ground && recipe.size.depth == 1));
  Patterns patterns(material.examples, side, symmetries, wrap);
  const auto can_be_continued = [&] {
    const std::vector<bool> live = live_tiles(patterns.rules(material.weights), directions(false));
    return 4 * std::count(live.begin(), live.end(), true) >= std::ssize(live);
  };
  if (!wrap && !recipe.wrap_input && (patterns.count() == 0 || !can_be_continued()))
    patterns = Patterns(material.examples, side, symmetries, true);
  if (patterns.count() == 0) {
    fail(
        "the sample is {}, and smaller than a pattern of {} wherever it is painted; use a smaller "
        "pattern",
        to_text(material.examples.front().size), side);
  }
  Rules rules = patterns.rules(material.weights);
  return {std::move(material.palette), std::move(patterns), std::move(rules)};
}

}  // namespace tileloom
