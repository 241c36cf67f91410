#pragma once

#include "recipes.hpp"

namespace tileloom::test {

Recipe cave_of(Size size, Cave cave = {});

/// A cave that starts from this grid, with no passes and nothing removed for being small.
Recipe cave_from(const Sketch& grid);

Sketch random_sketch(int width, int height, int wall_percent, int seed);
Sketch rows_of(const Map& map);

/// False outside the grid.
bool is_floor(const Sketch& rows, int x, int y);

/// The steps from `from` to each cell over cells of its own kind, or -1. Walls also step
/// diagonally.
std::vector<int> distances(const Sketch& rows, Position from);

/// The sizes of the connected areas of '.' or '#', in reading order.
std::vector<int> areas(const Sketch& rows, char kind);

}  // namespace tileloom::test
