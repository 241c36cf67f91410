// The terrains of Tiled's tilesets, in their present form and both older ones. docs/tiled.md
// describes how they become tiles.
#include <algorithm>
#include <map>
#include <set>

#include "formatted.hpp"
#include "gid.hpp"
#include "paths.hpp"
#include "tiled_inputs.hpp"
#include "tiled_library.hpp"
#include "value_codecs.hpp"
#include "variants.hpp"

namespace tileloom {
namespace {

/// A colour for each side and corner, clockwise from the top. 0 is none.
using WangId = std::array<int, 8>;

struct WangSet {
  std::string name;
  Gid first_gid = 0;
  bool has_sides = true;
  bool has_corners = true;
  std::vector<std::string> labels{"none"};
  std::vector<double> chances{1};
  std::vector<std::pair<Gid, WangId>> tiles;

  [[nodiscard]] bool uses(int slot) const { return slot % 2 == 0 ? has_sides : has_corners; }
};

double chance_of(const Json& json) {
  const double chance = json.value("probability", 1.0);
  if (chance < 0) fail("a probability is below 0");
  return chance;
}

/// -1 is a corner with no terrain, in the older form.
int color_at(const Json& colors, std::size_t index) {
  return within("a colour of a tile",
                [&] { return static_cast<int>(read_integer(colors.at(index), -1, 1 << 16)); });
}

/// Returns the number of the first colour added, less 1.
int add_colors(const Json& colors, WangSet& set) {
  const std::size_t before = set.labels.size();
  std::set<std::string> taken{set.labels.front()};
  for (const Json& color : colors) {
    std::string label = color.value("name", "");
    const std::size_t number = set.labels.size() - before + 1;
    if (label.empty()) label = std::to_string(number);
    while (!taken.insert(label).second) label += formatted(" {}", number);
    set.labels.push_back(label);
    set.chances.push_back(chance_of(color));
  }
  return static_cast<int>(before) - 1;
}

void add_wang_tile(Gid id, WangId colors, WangSet& set) {
  for (int slot = 0; slot < 8; ++slot) {
    if (!set.uses(slot)) colors[slot] = 0;
    if (colors[slot] < 0 || colors[slot] >= std::ssize(set.labels))
      fail("tile {} has colour {}, which the set lacks", id, colors[slot]);
  }
  if (colors != WangId{}) set.tiles.emplace_back(id, colors);
}

WangSet read_wang_set(const Json& json) {
  WangSet set;
  set.name = json.value("name", "");
  const Json& side_colors = list_at(json, "edgecolors");
  const Json& corner_colors = list_at(json, "cornercolors");
  const bool is_old = !side_colors.empty() || !corner_colors.empty();
  set.has_sides = is_old ? !side_colors.empty() : json.value("type", "") != "corner";
  set.has_corners = is_old ? !corner_colors.empty() : json.value("type", "") != "edge";
  add_colors(list_at(json, "colors"), set);
  const std::array first{add_colors(side_colors, set), add_colors(corner_colors, set)};
  for (const Json& tile : list_at(json, "wangtiles")) {
    // Old files list flipped copies, which Tiled no longer reads as such.
    if (tile.value("hflip", false) || tile.value("vflip", false) || tile.value("dflip", false))
      continue;
    if (tile.at("wangid").size() != 8) fail("a wangid must have 8 numbers");
    WangId colors{};
    for (int slot = 0; slot < 8; ++slot) {
      const int color = color_at(tile["wangid"], slot);
      colors[slot] = color + (is_old && color > 0 && color < 256 ? first[slot % 2] : 0);
    }
    add_wang_tile(integer_at(tile, "tileid", 0, kTileBits), colors, set);
  }
  return set;
}

WangSet read_terrains(const Json& tileset) {
  WangSet set;
  set.name = "Terrains";
  set.has_sides = false;
  add_colors(list_at(tileset, "terrains"), set);
  for (const Json& tile : list_at(tileset, "tiles")) {
    if (!tile.contains("terrain")) continue;
    const auto corner = [&](std::size_t index) { return color_at(tile["terrain"], index) + 1; };
    add_wang_tile(read_gid(tile.at("id")), {0, corner(1), 0, corner(3), 0, corner(2), 0, corner(0)},
                  set);
  }
  return set;
}

/// The sets that have any tiles, each under a name of its own.
std::vector<WangSet> sets_in(const TiledLibrary& library) {
  std::vector<WangSet> sets;
  std::set<std::string> names;
  for (const auto& [first_gid, tileset] : library.tilesets()) {
    std::vector<WangSet> own{read_terrains(tileset.json())};
    for (const Json& json : list_at(tileset.json(), "wangsets"))
      own.push_back(within("Wang set " + in_quotes(json.value("name", "")),
                           [&] { return read_wang_set(json); }));
    for (WangSet& set : own) {
      if (set.tiles.empty()) continue;
      set.first_gid = first_gid;
      while (!names.insert(set.name).second) set.name += formatted(" {}", sets.size() + 1);
      sets.push_back(std::move(set));
    }
  }
  return sets;
}

WangSet chosen_set(const std::vector<WangSet>& sets, const std::string& wanted) {
  if (sets.empty()) {
    fail(
        "there is no terrain set with any tiles; mark terrains in Tiled's tileset editor, or paint "
        "a small map and use that as the input");
  }
  std::vector<std::string> names;
  std::string all;
  for (const WangSet& set : sets) {
    if (wanted.empty() ? sets.size() == 1 : set.name == wanted) return set;
    names.push_back(set.name);
    all.append(all.empty() ? "" : ", ").append(in_quotes(set.name));
  }
  if (wanted.empty())
    fail("there are {} terrain sets; choose one with --subset: {}", sets.size(), all);
  fail("there is no terrain set {}{} There are: {}", in_quotes(wanted), did_you_mean(wanted, names),
       all);
}

WangId oriented_id(const WangId& colors, Orientation orientation) {
  WangId turned{};
  for (int slot = 0; slot < 8; ++slot)
    turned[((orientation.mirrored ? 8 - slot : slot) + orientation.rotation / 45) % 8] =
        colors[slot];
  return turned;
}

std::vector<Orientation> allowed_moves(const Json& allowed) {
  const bool across = allowed.value("hflip", false);
  const bool down = allowed.value("vflip", false);
  if (allowed.value("rotate", false))
    return orientations(across || down ? Transforms::kAll : Transforms::kRotate);
  std::vector<Orientation> moves{{}};
  if (across) moves.push_back({0, true});
  if (down) moves.push_back({180, true});
  if (across && down) moves.push_back({180, false});
  return moves;
}

void label_tile(const WangSet& set, const WangId& colors, Tile& tile) {
  std::set<int> shown;
  for (int slot = 0; slot < 8; ++slot) {
    if (!set.uses(slot)) continue;
    const std::string& label = set.labels[colors[slot]];
    if (slot % 2 == 0) {
      tile.edges[slot / 2] = {label};
    } else {
      tile.corners[(slot + 1) / 2 % 4] = label;
    }
    tile.weight *= set.chances[colors[slot]];
    shown.insert(colors[slot]);
  }
  if (shown.size() == 1) tile.tags.push_back(set.labels[*shown.begin()]);
}

std::vector<Tile> tiles_of(const WangSet& set, TiledLibrary& library) {
  const Tileset& tileset = library.tilesets().at(set.first_gid);
  const Json allowed = tileset.json().value("transformations", Json::object());
  std::set<WangId> drawn;
  for (const auto& tile : set.tiles) drawn.insert(tile.second);
  std::vector<Tile> tiles;
  std::set<Gid> added;
  bool uses_none = false;
  MemoryBudget budget;
  for (const Orientation move : allowed_moves(allowed)) {
    for (const auto& [id, colors] : set.tiles) {
      const WangId moved = oriented_id(colors, move);
      const Gid gid = oriented_gid(set.first_gid + id, move);
      const bool is_spare = move != Orientation{} && allowed.value("preferuntransformed", false) &&
                            drawn.contains(moved);
      if (is_spare || !added.insert(gid).second) continue;
      if (id >= tileset.span())
        fail("the set has tile {}, but the tileset's picture has only {}", id, tileset.span());
      require_tile_count(added.size(), "tiles, counting flips and turns", "use a smaller set");
      Tile& tile = tiles.emplace_back(library.tile_of({gid}));
      tile.weight = chance_of(tileset.tile(id));
      label_tile(set, moved, tile);
      budget.take(memory_of_words(tile));
      for (int slot = 0; slot < 8; ++slot)
        uses_none = uses_none || (set.uses(slot) && moved[slot] == 0);
    }
  }
  // Tiled lists no tile that is all of no colour, yet roads and blobs need it as their background.
  if (uses_none) label_tile(set, {}, tiles.emplace_back(library.tile_of({0})));
  return tiles;
}

/// A map of one layer, with the cells that the tileset or the map that holds it is drawn for.
Json layout_for(const Json& document, const std::filesystem::path& path) {
  Json layout{{"orientation", "orthogonal"},
              {"tilewidth", document.at("tilewidth")},
              {"tileheight", document.at("tileheight")}};
  if (is_tiled_map(document)) {
    // A staggered map has the tiles of an isometric one.
    const std::string orientation = document.value("orientation", "orthogonal");
    layout["orientation"] = orientation == "staggered" ? "isometric" : orientation;
    layout["tilesets"] = list_at(document, "tilesets");
  } else {
    const Json grid = document.value("grid", Json::object());
    if (grid.value("orientation", "") == "isometric")
      layout.update({{"orientation", "isometric"},
                     {"tilewidth", grid.at("width")},
                     {"tileheight", grid.at("height")}});
    layout["tilesets"] = Json::array({{{"firstgid", 1}, {"source", utf8_of(path)}}});
  }
  layout["layers"] = Json::array({new_tile_layer("Terrain")});
  return layout;
}

}  // namespace

Recipe load_wang_set(const Json& document, const std::filesystem::path& path,
                     const LoadOptions& options) {
  TiledLibrary library(layout_for(document, path), options.resolver);
  const WangSet set = chosen_set(sets_in(library), options.subset);
  Recipe recipe;
  recipe.tiles = within("Wang set " + in_quotes(set.name), [&] { return tiles_of(set, library); });
  library.lay_out(recipe);
  return recipe;
}

}  // namespace tileloom
