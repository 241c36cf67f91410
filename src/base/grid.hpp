#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "directions.hpp"
#include "tileloom/geometry.hpp"

namespace tileloom {

/// An index into a grid: x fastest, then y, then z.
using Cell = std::uint32_t;

using Coordinates = std::array<int, 3>;

/// A block of cells. Along an axis that wraps, it may run past the end and on from the start.
struct Box {
  Coordinates first{};
  Coordinates extent{1, 1, 1};

  [[nodiscard]] std::int64_t volume() const {
    return std::int64_t{extent[0]} * extent[1] * extent[2];
  }
};

constexpr Box box_of(Area area) {
  return {{area.corner.x, area.corner.y, area.corner.z},
          {area.size.width, area.size.height, area.size.depth}};
}

class Grid {
 public:
  Grid() = default;
  /// Throws Error if the size is past the limits.
  Grid(Size size, Wrap wrap);

  [[nodiscard]] Size size() const { return {extent_[0], extent_[1], extent_[2]}; }
  [[nodiscard]] int extent(int axis) const { return extent_[axis]; }
  [[nodiscard]] bool wraps(int axis) const { return wraps_[axis]; }
  [[nodiscard]] Box whole() const { return {{}, extent_}; }
  [[nodiscard]] Cell cell_count() const { return static_cast<Cell>(whole().volume()); }

  /// The difference in index between cells one step apart.
  [[nodiscard]] Cell stride(int axis) const {
    return (axis > 0 ? extent_[0] : 1) * (axis > 1 ? extent_[1] : 1);
  }
  [[nodiscard]] Cell cell(Coordinates at) const {
    return (at[2] * extent_[1] + at[1]) * extent_[0] + at[0];
  }
  [[nodiscard]] Coordinates coordinates(Cell cell) const;
  [[nodiscard]] Position position(Cell cell) const;
  [[nodiscard]] bool contains(Position position) const;
  /// Nothing if it is outside the grid.
  [[nodiscard]] std::optional<Position> find(WorldPosition position) const;

  /// The outermost cells on one side.
  [[nodiscard]] Box face(Direction side) const;

  /// `box` with `margin` more cells on every side, as far as the grid has them.
  [[nodiscard]] Box grown(Box box, int margin) const;

  /// Calls visit(first, count) for each run of consecutive cells in the box.
  template <class Visit>
  void for_each_run(const Box& box, const Visit& visit) const {
    const int before_seam = std::min(box.extent[0], extent_[0] - box.first[0]);
    for (int layer = 0; layer < box.extent[2]; ++layer) {
      for (int row = 0; row < box.extent[1]; ++row) {
        const Cell start =
            cell({0, folded(1, box.first[1] + row), folded(2, box.first[2] + layer)});
        visit(start + box.first[0], static_cast<Cell>(before_seam));
        if (before_seam < box.extent[0])
          visit(start, static_cast<Cell>(box.extent[0] - before_seam));
      }
    }
  }

  template <class Visit>
  void for_each_cell(const Box& box, const Visit& visit) const {
    for_each_run(box, [&](Cell first, Cell count) {
      for (Cell cell = first; cell < first + count; ++cell) visit(cell);
    });
  }

  template <class Visit>
  void for_each_cell(const std::vector<Box>& boxes, const Visit& visit) const {
    for (const Box& box : boxes) for_each_cell(box, visit);
  }

  /// Visits the cells under a window, in its order. It may go round an axis that wraps any number
  /// of times, and along any other it is cut off at the end.
  template <class Visit>
  void for_each_cell_of_window(Coordinates corner, const Grid& window, const Visit& visit) const {
    const auto reach = [&](int axis) {
      return wraps_[axis] ? window.extent(axis)
                          : std::min(window.extent(axis), extent_[axis] - corner[axis]);
    };
    for (int z = 0; z < reach(2); ++z) {
      for (int y = 0; y < reach(1); ++y) {
        const Cell row = cell({0, (corner[1] + y) % extent_[1], (corner[2] + z) % extent_[2]});
        for (int x = 0; x < reach(0); ++x) visit(row + (corner[0] + x) % extent_[0]);
      }
    }
  }

  /// Calls visit(cell, next) for each two cells that touch along an axis, across the seam too.
  template <class Visit>
  void for_each_pair(int axis, const Visit& visit) const {
    Box inner = whole();
    --inner.extent[axis];
    const Cell step = stride(axis);
    for_each_cell(inner, [&](Cell cell) { visit(cell, cell + step); });
    if (!wraps_[axis]) return;
    Box last = whole();
    last.first[axis] = inner.extent[axis];
    last.extent[axis] = 1;
    for_each_cell(last, [&](Cell cell) { visit(cell, cell - step * inner.extent[axis]); });
  }

 private:
  [[nodiscard]] int folded(int axis, int coordinate) const {
    return coordinate < extent_[axis] ? coordinate : coordinate - extent_[axis];
  }

  Coordinates extent_{1, 1, 1};
  std::array<bool, 3> wraps_{};
};

}  // namespace tileloom
