#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "grid.hpp"

namespace tileloom {

/// Finds a cell's neighbours without branches or divisions, on open and wrapping grids alike.
class Links {
 public:
  /// What to add to a cell's index to reach each neighbour.
  using Steps = std::array<Cell, 8>;

  explicit Links(const Grid& grid) : rims_(grid.cell_count()), outside_(grid.cell_count()) {
    for (const Direction side : kDirections) {
      const int axis = axis_of(side);
      const Cell step = static_cast<Cell>(sign_of(side)) * grid.stride(axis);
      const Cell leaving = grid.wraps(axis) ? step - step * grid.extent(axis) : outside_;
      for (std::size_t rim = 0; rim < steps_.size(); ++rim) {
        steps_[rim][side] = (rim >> side & 1) != 0 ? leaving : step;
      }
      grid.for_each_cell(grid.face(side), [&](Cell cell) { rims_[cell] |= 1 << side; });
    }
  }

  /// The one cell that stands for everything beyond an open side.
  [[nodiscard]] Cell outside() const { return outside_; }
  [[nodiscard]] const Steps& steps(Cell cell) const { return steps_[rims_[cell]]; }
  /// In 64 bits, since GCC would take the least of two Cells by a slow trip through a vector.
  [[nodiscard]] std::size_t neighbor(Cell cell, const Steps& steps, std::size_t side) const {
    return std::min<std::size_t>(cell + steps[side], outside_);
  }
  [[nodiscard]] Cell neighbor(Cell cell, Direction side) const {
    return static_cast<Cell>(neighbor(cell, steps(cell), side));
  }

 private:
  std::vector<std::uint8_t> rims_;  ///< A bit for each side of the grid that the cell lies on.
  std::array<Steps, 64> steps_{};
  Cell outside_;
};

}  // namespace tileloom
