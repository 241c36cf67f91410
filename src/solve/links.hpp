#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "grid.hpp"

namespace tileloom {

/// Finds a cell's neighbours without branches or divisions, on open and wrapping grids alike.
class Links {
 public:
  struct alignas(64) Steps {
    /// What to add to a cell's index to reach each neighbour; 0 where it has none.
    std::array<std::ptrdiff_t, 6> to{};
    std::uint32_t sides = 0;  ///< A bit for each side on which it has one.
  };

  explicit Links(const Grid& grid) : rims_(grid.cell_count()), outside_(grid.cell_count()) {
    for (const Direction side : kDirections) {
      const int axis = axis_of(side);
      const std::ptrdiff_t step = sign_of(side) * static_cast<std::ptrdiff_t>(grid.stride(axis));
      for (std::size_t rim = 0; rim < steps_.size(); ++rim) {
        const bool leaves = (rim >> side & 1) != 0;
        if (leaves && !grid.wraps(axis)) continue;
        steps_[rim].to[side] = leaves ? step - step * grid.extent(axis) : step;
        steps_[rim].sides |= 1U << side;
      }
      grid.for_each_cell(grid.face(side), [&](Cell cell) { rims_[cell] |= 1 << side; });
    }
  }

  /// The one cell that stands for everything beyond an open side.
  [[nodiscard]] Cell outside() const { return outside_; }
  [[nodiscard]] const Steps& steps(std::size_t cell) const { return steps_[rims_[cell]]; }
  [[nodiscard]] Cell neighbor(Cell cell, Direction side) const {
    const Steps& from = steps(cell);
    return (from.sides >> side & 1) != 0 ? static_cast<Cell>(cell + from.to[side]) : outside_;
  }

 private:
  std::array<Steps, 64> steps_{};
  std::vector<std::uint8_t> rims_;  ///< A bit for each side of the grid that the cell lies on.
  Cell outside_;
};

}  // namespace tileloom
