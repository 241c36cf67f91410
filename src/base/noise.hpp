#pragma once

#include <cstdint>
#include <vector>

#include "grid.hpp"
#include "random.hpp"

namespace tileloom {

/// Where the lowest layer of a grid lies on the endless plane.
struct Plot {
  Grid grid;
  std::array<std::int64_t, 2> origin{};
  int stride = 1;  ///< The distance on the plane between two of the grid's cells.
};

/// A smooth random value for each cell of a plot, in blots about `size` cells wide. Plots that
/// overlap agree, unless they wrap; then they join up instead.
std::vector<std::uint16_t> smooth_noise(const Plot& plot, int size, Random random);

}  // namespace tileloom
