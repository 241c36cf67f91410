#pragma once

#include "problem.hpp"

/// The parts of a recipe that limit cells to certain tiles. Each throws Error for bad input.
namespace tileloom {

inline std::int64_t memory_of(const Restriction& restriction) {
  return static_cast<std::int64_t>(restriction.boxes.size() * sizeof(Box) +
                                   restriction.tiles.size() * sizeof(TileId));
}

/// The border, the ground, the sky, and the edges that may not cut a piece.
void add_boundaries(Problem& problem, const Recipe& recipe);

/// Limits the cells that touch the recipe's neighbours. Not for patterns of several cells.
void add_neighbors(Problem& problem, const Recipe& recipe);

/// Limits each cell to the tiles whose labels show the terrain.
void add_terrain(Problem& problem, const Drawing& terrain);

/// The entry that each cell of the map keeps, with the drawing in its north-west corner.
TileList spread_over_map(const Problem& problem, const Drawing& painted);

/// Takes the painted cells out of the problem, and limits their neighbours. It must come last.
void keep_painted(Problem& problem);

}  // namespace tileloom
