#include "tile_palette.hpp"

#include <algorithm>

#include "drawings.hpp"
#include "fail.hpp"
#include "gid.hpp"
#include "orientation.hpp"
#include "pixels.hpp"
#include "text.hpp"

#include "voxels.hpp"

namespace tileloom {
namespace {

constexpr int kSketchSide = 8;

/// A stand-in for a tile with no art or colour, which shows its labels as colours.
Image sketch(const PerSide<Edge>& edges, Color center) {
  Image image(kSketchSide, kSketchSide, center);
  for (int y = 0; y < kSketchSide; ++y) {
    for (int x = 0; x < kSketchSide; ++x) {
      const std::array<int, 4> distances{y, kSketchSide - 1 - x, kSketchSide - 1 - y, x};
      const auto* nearest = std::min_element(distances.begin(), distances.end());
      if (*nearest == kSketchSide / 2 - 1) continue;
      const auto side = static_cast<Direction>(nearest - distances.begin());
      const Edge& edge = edges[side];
      const int along = axis_of(side) == 0 ? y : x;
      image.at(x, y) = color_of_name(edge[along * edge.size() / kSketchSide]);
    }
  }
  return image;
}

/// The first tile with art, which sets the size of all the art.
const Tile* find_art(const std::vector<Tile>& tiles) {
  const Tile* first = nullptr;
  for (const Tile& tile : tiles) {
    const Image& art = tile.art;
    if (art.empty()) continue;
    if (first == nullptr) first = &tile;
    if (art.width() != first->art.width() || art.height() != first->art.height()) {
      fail("the art of {} is {}x{}, but that of {} is {}x{}; give all tiles the same size",
           in_quotes(tile.name), art.width(), art.height(), in_quotes(first->name),
           first->art.width(), first->art.height());
    }
    if (art.width() != art.height() && turns(tile.transforms)) {
      fail("the art of {} is {}x{}; it must be square to be turned", in_quotes(tile.name),
           art.width(), art.height());
    }
  }
  return first;
}

Size art_size(const std::vector<Tile>& tiles) {
  if (const Tile* drawn = find_art(tiles)) return {drawn->art.width(), drawn->art.height()};
  for (const Tile& tile : tiles) {
    if (!tile.voxels.empty()) return size_of(tile.voxels);
  }
  return {kSketchSide, kSketchSide};
}

Color color_of(const Tile& tile, const std::string& source_name) {
  if (!tile.voxels.empty()) return mean_color(tile.voxels);
  return tile.art.empty() ? color_of_name(source_name) : mean_color({&tile.art, 1});
}

}  // namespace

Palette palette_of(const std::vector<Tile>& tiles, const Variants& variants) {
  const Size size = art_size(tiles);
  const int width = size.width;
  const int height = size.height;
  require_art_pixels(std::int64_t{width} * height * variants.count());
  Palette palette;
  for (const Variant& variant : variants.all()) {
    const Tile& tile = tiles[variant.source];
    const VariantOf origin = tile.variant_of.value_or(VariantOf{tile.name});
    PaletteEntry& entry = palette.emplace_back();
    entry.name = variant.name;
    entry.tile = origin.tile;
    entry.orientation = then({origin.rotation, origin.mirrored}, variant.orientation);
    entry.tags = tile.tags;
    entry.symbol = tile.symbol;
    for (const Gid gid : tile.gids) entry.gids.push_back(oriented_gid(gid, variant.orientation));
    entry.color = tile.color ? *tile.color : color_of(tile, origin.tile);
    entry.voxels = oriented(tile.voxels, variant.orientation);
    if (!tile.art.empty()) {
      entry.art = oriented(tile.art, variant.orientation);
    } else if (!tile.voxels.empty()) {
      entry.art = resized(top_view(entry.voxels), width, height);
    } else if (!tile.color && variant.has_edges()) {
      entry.art =
          resized(oriented(sketch(edges_with_corners(tile), entry.color), variant.orientation),
                  width, height);
    }
  }
  return palette;
}

PaletteEntry entry_of(Color color) {
  PaletteEntry entry;
  entry.name = entry.tile = to_text(color);
  entry.color = color;
  entry.art = Image(1, 1, color);
  return entry;
}

TileList entries_drawn(const Drawing& drawing, const Palette& palette) {
  require_whole(drawing);
  std::map<std::string_view, TileId> known;
  std::vector<std::string> names;
  for (const PaletteEntry& entry : palette) {
    known.emplace(entry.name, names.size());
    names.push_back(entry.name);
  }
  for (const PaletteEntry& entry : palette) known.emplace(entry.symbol, &entry - palette.data());
  TileList entries;
  for (const std::string& name : drawing.names) {
    const auto found = known.find(name);
    if (found == known.end() || name.empty())
      fail("there is no tile {}{}", in_quotes(name), did_you_mean(name, names));
    entries.push_back(found->second);
  }
  static_assert(Drawing::kBlank == kNoTile);
  TileList cells = drawing.cells;
  for (TileId& cell : cells) cell = cell == kNoTile ? cell : entries[cell];
  return cells;
}

}  // namespace tileloom
