#pragma once

#include "bit_grid.hpp"
#include "tileloom/geometry.hpp"

namespace tileloom {

/// An open cell that takes the most steps to reach from the open cell `from`.
Position farthest_from(const BitGrid& blocked, Position from);

}  // namespace tileloom
