#pragma once

#include "bit_grid.hpp"
#include "tileloom/geometry.hpp"

/// A disc is the cells whose centres are less than radius + 1/2 from its centre. Outlines run half
/// a cell from the centres of walls, so where all these cells are floor, a true disc of the radius
/// fits.
namespace tileloom {

/// Clears a disc in `walls`, except where `bedrock` is set.
void dig_disc(BitGrid& walls, const BitGrid& bedrock, Position center, int radius);

/// Set wherever a disc would cover a wall, or reach outside the grid.
BitGrid blocked_for_disc(const BitGrid& walls, int radius);

}  // namespace tileloom
