// Maps of Tiled's as examples, and as painted cells to keep.
#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "drawings.hpp"
#include "gid.hpp"
#include "model.hpp"
#include "paths.hpp"
#include "pixels.hpp"
#include "tiled_cells.hpp"
#include "tiled_inputs.hpp"
#include "tiled_library.hpp"

namespace tileloom {
namespace {

using Stack = std::vector<Gid>;

std::vector<std::string> names_of(const std::vector<TileLayer>& layers) {
  std::vector<std::string> names;
  names.reserve(layers.size());
  for (const TileLayer& layer : layers) names.push_back(layer.json->value("name", ""));
  return names;
}

/// For each wanted layer, its index among those that a map has: by name, or else by order.
std::vector<std::size_t> match_layers(const std::vector<std::string>& wanted,
                                      const std::vector<std::string>& had) {
  std::vector<std::size_t> matches;
  for (const std::string& name : wanted) {
    const std::size_t found =
        std::find(had.begin() + (matches.empty() ? 0 : matches.back() + 1), had.end(), name) -
        had.begin();
    if (found == had.size()) break;
    matches.push_back(found);
  }
  if (matches.size() == wanted.size()) return matches;
  if (wanted.size() != had.size())
    fail("its tile layers are {}, but those of the rules are {}; give both the same",
         listed_names(had), listed_names(wanted));
  matches.resize(wanted.size());
  std::iota(matches.begin(), matches.end(), 0);
  return matches;
}

/// name_of(stack) is asked once for each distinct stack, and returns nothing for a blank cell.
template <class NameOf>
Drawing drawing_of(const TiledCells& cells, const std::vector<std::size_t>& layers,
                   const Renumbering& numbers, const NameOf& name_of) {
  std::map<Stack, std::optional<std::string>> names;
  DrawingBuilder builder;
  Stack stack(layers.size());
  for (std::size_t cell = 0; cell < cells.stored.size(); ++cell) {
    for (std::size_t index = 0; index < layers.size(); ++index)
      stack[index] = numbers(cells.layers[layers[index]][cell]);
    const auto [entry, is_new] = names.try_emplace(stack);
    if (is_new) entry->second = name_of(stack);
    const std::optional<std::string>& name = entry->second;
    if (name && cells.stored[cell]) {
      builder.add(*name);
    } else {
      builder.add_blank();
    }
  }
  return builder.finish(cells.size);
}

/// Objects and pictures belong to places of the example, which a new map does not have.
void keep_tile_layers(Json& group) {
  Json kept = Json::array();
  for (Json& layer : group["layers"]) {
    if (layer.value("type", "") == "group") keep_tile_layers(layer);
    if (layer.value("type", "") == "tilelayer" || !list_at(layer, "layers").empty())
      kept.push_back(std::move(layer));
  }
  group["layers"] = std::move(kept);
}

/// Moves objects and pictures with the cells, when an infinite map is cut to what is painted.
void move_to_origin(Json& group, const Json& map, Position origin) {
  const double height = map.value("tileheight", 0.0);
  const bool isometric = map.value("orientation", "") == "isometric";
  const double left = origin.x * (isometric ? height : map.value("tilewidth", 0.0));
  const auto move = [&](Json& json, const char* x, const char* y) {
    json.update({{x, json.value(x, 0.0) - left}, {y, json.value(y, 0.0) - origin.y * height}});
  };
  for (Json& layer : group["layers"]) {
    if (layer.contains("layers")) move_to_origin(layer, map, origin);
    if (layer.contains("image") && !isometric) move(layer, "offsetx", "offsety");
    if (!layer.contains("objects")) continue;
    for (Json& object : layer["objects"]) move(object, "x", "y");
  }
}

/// For tiles that did not come from Tiled: the tiles of an atlas of ours have their names as
/// classes.
void number_by_class(const TiledLibrary& library, std::vector<Tile>& tiles) {
  std::map<std::string, Gid> gids;
  for (const auto& [first, tileset] : library.tilesets()) {
    for (const Json& tile : list_at(tileset.json(), "tiles")) {
      const Gid id = read_gid(tile.at("id"));
      gids.emplace(tileset.class_of(id), first + id);
    }
  }
  std::map<std::string, Gid> upright = gids;
  for (const Tile& tile : tiles) {
    if (tile.variant_of == VariantOf{tile.variant_of.value_or(VariantOf{}).tile} &&
        gids.contains(tile.name))
      upright[tile.variant_of->tile] = gids[tile.name];
  }
  for (Tile& tile : tiles) {
    const VariantOf origin = gids.contains(tile.name)
                                 ? VariantOf{tile.name}
                                 : tile.variant_of.value_or(VariantOf{tile.name});
    const std::map<std::string, Gid>& known = origin.tile == tile.name ? gids : upright;
    if (!known.contains(origin.tile))
      fail(
          "its tilesets have no tile of the class {}; paint on a map that was made from these "
          "rules",
          in_quotes(tile.name));
    tile.gids = {oriented_gid(known.at(origin.tile), {origin.rotation, origin.mirrored})};
  }
}

/// The layer that holds the most tiles of the rules, or else the first.
std::size_t likeliest_layer(const TiledCells& cells, const std::vector<Tile>& tiles) {
  std::set<Gid> known;
  for (const Tile& tile : tiles) known.insert(tile.gids.at(0) & kTileBits);
  known.erase(0);
  std::vector<std::int64_t> counts;
  counts.reserve(cells.layers.size());
  for (const std::vector<Gid>& layer : cells.layers)
    counts.push_back(std::count_if(layer.begin(), layer.end(),
                                   [&](Gid gid) { return known.contains(gid & kTileBits); }));
  return std::max_element(counts.begin(), counts.end()) - counts.begin();
}

/// Numbers the recipe's tiles as the library does, and returns the layers that they belong to.
std::vector<std::size_t> bring_over(Recipe& recipe, const TiledCells& cells,
                                    TiledLibrary& library) {
  std::vector<std::string> wanted{""};
  if (recipe.tiled.map.empty()) {
    number_by_class(library, recipe.tiles);
  } else {
    Json own = parse_json(recipe.tiled.map);
    const Renumbering numbers = library.add_tilesets_of(own);
    wanted = names_of(layers_to_fill(own));
    for (Tile& tile : recipe.tiles) {
      tile.gids.resize(std::max<std::size_t>(wanted.size(), 1));
      for (Gid& gid : tile.gids) gid = numbers(gid);
    }
  }
  if (wanted.size() <= 1) return {likeliest_layer(cells, recipe.tiles)};
  return match_layers(wanted, names_of(tile_layers_of(library.layout())));
}

}  // namespace

Recipe load_tiled_examples(Json map, const LoadOptions& options) {
  require_square_cells(map);
  const TiledCells first_cells = take_cells(map);
  keep_tile_layers(map);
  TiledLibrary library(std::move(map), options.resolver);
  const std::vector<std::string> layers = names_of(tile_layers_of(library.layout()));
  Recipe recipe;
  std::map<Stack, std::string> names;
  const auto add = [&](Json& source, const TiledCells& cells) {
    const std::vector<std::string> had = names_of(tile_layers_of(source));
    if (had.size() > layers.size())
      fail("it has more tile layers than the first example; give both the same");
    recipe.examples.push_back(drawing_of(
        cells, match_layers(layers, had), library.add_tilesets_of(source), [&](const Stack& stack) {
          const auto [entry, is_new] = names.try_emplace(stack);
          if (is_new) entry->second = recipe.tiles.emplace_back(library.tile_of(stack)).name;
          return entry->second;
        }));
  };
  add(library.layout(), first_cells);
  for (const std::filesystem::path& path : options.more_examples) {
    const std::string bytes = options.resolver(path);
    within(shown(path), [&] {
      Json other = parse_tiled(bytes, path).value_or(Json());
      if (!is_tiled_map(other))
        fail("the first example is a map of Tiled's, so this must be one too");
      require_square_cells(other);
      add(other, take_cells(other));
    });
  }
  library.lay_out(recipe);
  return recipe;
}

Drawing adopt_tiled_map(Json map, Recipe& recipe, bool blank_is_tile,
                        const FileResolver& resolver) {
  if (!is_tiled_map(map)) fail("this is a tileset, not a map");
  require_square_cells(map);
  const TiledCells cells = take_cells(map);
  if (cells.origin != Position{}) move_to_origin(map, Json(map), cells.origin);
  TiledLibrary library(std::move(map), resolver);
  const Renumbering numbers = library.add_tilesets_of(library.layout());
  if (recipe.tiles.empty()) {
    return drawing_of(cells, {0}, numbers, [&](const Stack& stack) {
      return stack[0] != 0 ? std::optional(library.class_of(stack[0])) : std::nullopt;
    });
  }
  const std::vector<std::size_t> chosen = bring_over(recipe, cells, library);
  const std::vector<TileLayer> layers = tile_layers_of(library.layout());
  for (std::size_t index = 0; index < layers.size(); ++index) {
    if (std::find(chosen.begin(), chosen.end(), index) == chosen.end())
      layers[index].json->update({{"width", cells.size.width}, {"data", cells.layers[index]}});
  }
  std::map<Stack, std::string> names;
  const std::shared_ptr<const Palette> palette = Model(recipe).palette();
  for (const PaletteEntry& entry : *palette) names.emplace(entry.gids, entry.name);
  const Image like = palette->front().art;
  Drawing drawing =
      drawing_of(cells, chosen, numbers, [&](const Stack& stack) -> std::optional<std::string> {
        if (!blank_is_tile && stack == Stack(stack.size())) return std::nullopt;
        if (names.contains(stack)) return names[stack];
        Tile& alien = recipe.tiles.emplace_back(library.tile_of(stack));
        alien.name.insert(0, "painted ");
        alien.variant_of.reset();
        alien.weight = 0;
        if (!like.empty()) alien.art = resized(alien.art, like.width(), like.height());
        return alien.name;
      });
  library.lay_out(recipe);
  return drawing;
}

}  // namespace tileloom
