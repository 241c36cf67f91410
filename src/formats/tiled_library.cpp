#include "tiled_library.hpp"

#include <algorithm>
#include <set>

#include "formatted.hpp"
#include "gid.hpp"
#include "pixels.hpp"
#include "sprite_picture.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"
#include "variants.hpp"

namespace tileloom {

Gid Renumbering::operator()(Gid gid) const {
  if (gid == 0) return 0;
  const Gid number = gid & kTileBits;
  const auto after = ranges_.upper_bound(number);
  const auto range = after == ranges_.begin() ? ranges_.end() : std::prev(after);
  if (range == ranges_.end() || number - range->first >= range->second.second)
    fail("a cell holds tile {}, which is in none of the map's tilesets", number);
  return gid - range->first + range->second.first;
}

void require_square_cells(const Json& map) {
  const std::string orientation = map.value("orientation", "orthogonal");
  if (orientation != "orthogonal" && orientation != "isometric") {
    fail("the map is {}, and only orthogonal and isometric maps can be used so far",
         in_quotes(orientation));
  }
}

TiledLibrary::TiledLibrary(Json layout, FileResolver resolver)
    : layout_(std::move(layout)),
      resolver_(std::move(resolver)),
      cell_{integer_at(layout_, "tilewidth", 1, limits::kMapSide),
            integer_at(layout_, "tileheight", 1, limits::kMapSide)} {
  require_square_cells(layout_);
  for (const Json& reference : list_at(layout_, "tilesets")) {
    const auto [entry, is_new] = tilesets_.try_emplace(
        integer_at(reference, "firstgid", 1, kTileBits), reference, resolver_);
    if (is_new) budget_.take(entry->second.memory());
  }
}

Renumbering TiledLibrary::add_tilesets_of(const Json& map) {
  Renumbering numbers;
  for (const Json& reference : list_at(map, "tilesets")) {
    const auto from = static_cast<Gid>(integer_at(reference, "firstgid", 1, kTileBits));
    const bool is_own = &map == &layout_;
    Tileset tileset = is_own ? tilesets_.at(from) : Tileset(reference, resolver_);
    const auto is_same = [&](const auto& known) {
      return known.second.identity() == tileset.identity();
    };
    auto known = tilesets_.find(from);
    if (known == tilesets_.end() || !is_same(*known))
      known = std::find_if(tilesets_.begin(), tilesets_.end(), is_same);
    if (known == tilesets_.end()) {
      const Gid first =
          tilesets_.empty() ? 1 : tilesets_.rbegin()->first + tilesets_.rbegin()->second.span();
      known = tilesets_.emplace(first, std::move(tileset)).first;
      budget_.take(known->second.memory());
    }
    if (known->first + known->second.span() > kTileBits)
      fail("the tilesets have more tiles than Tiled can number");
    numbers.add(from, known->first, known->second.span());
  }
  return numbers;
}

const std::pair<const Gid, Tileset>& TiledLibrary::owner_of(Gid gid) const {
  const auto after = tilesets_.upper_bound(gid & kTileBits);
  if (after == tilesets_.begin()) fail("tile {} is in none of the tilesets", gid & kTileBits);
  return *std::prev(after);
}

std::string TiledLibrary::class_of(Gid gid) const {
  const auto& [first, tileset] = owner_of(gid);
  return tileset.class_of((gid & kTileBits) - first);
}

/// The id that Tiled shows. After the first tileset, that follows the tileset's position.
std::string TiledLibrary::name_of(Gid gid) const {
  if (gid == 0) return "empty";
  const Gid first = owner_of(gid).first;
  const auto position = std::distance(tilesets_.begin(), tilesets_.find(first));
  const std::string id = std::to_string((gid & kTileBits) - first);
  return variant_name(position == 0 ? id : formatted("{}:{}", position + 1, id),
                      orientation_of_gid(gid));
}

const TiledSprite& TiledLibrary::sprite_of(Gid gid) {
  if (const auto known = sprites_.find(gid); known != sprites_.end()) return known->second;
  const auto& [first, tileset] = owner_of(gid);
  Image art = oriented(tileset.art((gid & kTileBits) - first), orientation_of_gid(gid));
  require_art_pixels(pixels_ += std::ssize(art.pixels()));
  return sprites_[gid] = {gid, tileset.offset().x, tileset.offset().y, std::move(art)};
}

Tile TiledLibrary::tile_of(const std::vector<Gid>& stack) {
  require_art_pixels(pixels_ += std::int64_t{cell_.width} * cell_.height);
  Tile tile;
  tile.gids = stack;
  tile.art = Image(cell_.width, cell_.height, {0, 0, 0, 0});
  const std::vector<TileLayer> layers = layers_to_fill(layout_);
  std::size_t named = stack.size();
  while (named > 1 && stack[named - 1] == 0) --named;
  for (std::size_t layer = 0; layer < named; ++layer) {
    const Gid gid = stack[layer];
    tile.name.append(layer > 0 ? "+" : "").append(name_of(gid));
    if (gid == 0) continue;
    draw_sprite(sprite_of(gid), layers.at(layer), 0, cell_.height, tile.art);
    if (const std::string tag = class_of(gid); !tag.empty()) tile.tags.push_back(tag);
  }
  if (const Orientation flips = orientation_of_gid(stack.front());
      named == 1 && flips != Orientation{})
    tile.variant_of = {name_of(stack.front() & kTileBits), flips.rotation, flips.mirrored};
  budget_.take(memory_of_words(tile));
  return tile;
}

void TiledLibrary::lay_out(Recipe& recipe) {
  std::set<Gid> used;
  for (const Tile& tile : recipe.tiles) {
    for (const Orientation move : orientations(tile.transforms)) {
      for (const Gid gid : tile.gids) used.insert(oriented_gid(gid, move));
    }
  }
  bool cells_show_all = layout_.value("orientation", "orthogonal") == "orthogonal";
  for (const TileLayer& layer : tile_layers_of(layout_)) {
    cells_show_all = cells_show_all && layer.offset_x == 0 && layer.offset_y == 0 &&
                     !layer.json->contains("data");
    for (const Json& gid : list_at(*layer.json, "data")) used.insert(read_gid(gid));
  }
  used.erase(0);
  recipe.tiled.sprites.clear();
  for (const Gid gid : used) {
    const TiledSprite& sprite = recipe.tiled.sprites.emplace_back(sprite_of(gid));
    cells_show_all = cells_show_all && sprite.x == 0 && sprite.y == 0 &&
                     Size{sprite.art.width(), sprite.art.height()} == cell_;
  }
  if (cells_show_all) recipe.tiled.sprites.clear();

  Json map = layout_;
  map["tilesets"] = Json::array();
  for (const auto& [first, tileset] : tilesets_)
    map["tilesets"].push_back(tileset.reference(first));
  recipe.tiled.map = compact_json(map);
}

}  // namespace tileloom
