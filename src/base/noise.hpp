#pragma once

#include <cstdint>
#include <vector>

#include "grid.hpp"
#include "random.hpp"

namespace tileloom {

/// A smooth random value for each cell of a grid's lowest layer, in blots about `size` cells wide.
/// It joins up where the grid wraps.
std::vector<std::uint16_t> smooth_noise(const Grid& grid, int size, Random random);

}  // namespace tileloom
