// Isaac Dykeman's sheets of 3x3 Wang tiles. docs/inputs.md describes the format.
#include <algorithm>

#include "directions.hpp"
#include "fail.hpp"
#include "loaders.hpp"
#include "pixels.hpp"
#include "variants.hpp"

namespace tileloom {
namespace {

constexpr int kTileSide = 3;
constexpr int kPitch = kTileSide + 1;
constexpr Color kWhite{255, 255, 255};
constexpr Color kTurnMark{0, 0, 0};
constexpr Color kDisabledMark{255, 0, 0};

/// The format looks no further than the top left 2x2 pixels.
bool is_unused(const Image& art) {
  const Image corner = cropped(art, 0, 0, 2, 2);
  return std::all_of(corner.pixels().begin(), corner.pixels().end(), [](Color pixel) {
    pixel.alpha = 255;
    return pixel == kWhite;
  });
}

PerSide<Edge> edges_of(const Image& art) {
  PerSide<Edge> edges;
  for (int along = 0; along < kTileSide; ++along) {
    edges[kNorth].push_back(to_text(art.at(along, 0)));
    edges[kEast].push_back(to_text(art.at(kTileSide - 1, along)));
    edges[kSouth].push_back(to_text(art.at(along, kTileSide - 1)));
    edges[kWest].push_back(to_text(art.at(0, along)));
  }
  return edges;
}

void add_tile(const std::string& name, const Image& art, bool turns, int weight,
              std::vector<Tile>& tiles) {
  const int copies = turns ? 4 : 1;
  require_tile_count(tiles.size() + copies, "tiles on the sheet", "use a smaller sheet");
  for (int rotation = 0; rotation < 90 * copies; rotation += 90) {
    Tile& tile = tiles.emplace_back();
    tile.name = variant_name(name, {rotation});
    if (rotation > 0) tile.variant_of = {name, rotation};
    tile.weight = std::max(1, weight / copies);
    tile.art = oriented(art, {rotation});
    tile.edges = edges_of(tile.art);
  }
}

}  // namespace

Recipe load_sheet(const Image& sheet) {
  Recipe recipe;

  for (int left = 0; left + kTileSide <= sheet.width(); left += kPitch) {
    for (int top = 0; top + kTileSide <= sheet.height(); top += kPitch) {
      // The last row and column may be cut off before their marks.
      const auto mark = [&](int x, int y) {
        const bool inside = left + x < sheet.width() && top + y < sheet.height();
        return inside ? sheet.at(left + x, top + y) : kWhite;
      };
      const Image art = cropped(sheet, left, top, kTileSide, kTileSide);
      if (is_unused(art) || mark(1, kTileSide) == kDisabledMark) continue;
      add_tile(formatted("c{}r{}", left / kPitch, top / kPitch), art,
               mark(kTileSide, 0) == kTurnMark, 255 - mark(0, kTileSide).red, recipe.tiles);
    }
  }
  if (recipe.tiles.empty()) fail("the sheet has no tiles: every cell is white or disabled");
  pool_twins(recipe.tiles);
  return recipe;
}

}  // namespace tileloom
