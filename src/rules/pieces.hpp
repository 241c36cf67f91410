#pragma once

#include <vector>

#include "tileloom/map.hpp"
#include "tileloom/recipe.hpp"

namespace tileloom {

/// Tiles of one cell each, and the part of a larger tile that each is.
struct TileCells {
  std::vector<Tile> tiles;
  std::vector<Part> parts;
};

/// Cuts each tile of several cells into a tile for each, with joints that fit only one another.
TileCells cut_pieces(const std::vector<Tile>& tiles);

/// Whether the cell beyond this side belongs to the same piece.
constexpr bool is_joint(const Part& part, Direction side) {
  constexpr PerSide<Position> kSteps{
      {{0, -1, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};
  const auto inside = [](int at, int extent) { return at >= 0 && at < extent; };
  return inside(part.at.x + kSteps[side].x, part.of.width) &&
         inside(part.at.y + kSteps[side].y, part.of.height) &&
         inside(part.at.z + kSteps[side].z, part.of.depth);
}

Part oriented(const Part& part, Orientation orientation);

}  // namespace tileloom
