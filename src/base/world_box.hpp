#pragma once

#include <array>
#include <cstdint>

#include "grid.hpp"

namespace tileloom {

using WorldCoordinates = std::array<std::int64_t, 3>;

/// Rounds down, where C++ rounds toward 0. The divisor is above 0.
constexpr std::int64_t floor_div(std::int64_t number, std::int64_t divisor) {
  return number / divisor - static_cast<std::int64_t>(number % divisor < 0);
}

constexpr int floor_mod(std::int64_t number, int divisor) {
  return static_cast<int>(number - floor_div(number, divisor) * divisor);
}

/// A block of cells in an endless world, from `first` up to `end`. Two boxes may lie farther apart
/// than 64 bits can say, so they are compared before any difference is taken.
struct WorldBox {
  WorldCoordinates first{};
  WorldCoordinates end{};

  [[nodiscard]] int extent(int axis) const { return static_cast<int>(end[axis] - first[axis]); }
  [[nodiscard]] Size size() const { return {extent(0), extent(1), extent(2)}; }
  [[nodiscard]] std::int64_t volume() const {
    return std::int64_t{extent(0)} * extent(1) * extent(2);
  }

  /// `inner`, counted from this box's first cell.
  [[nodiscard]] Box local(const WorldBox& inner) const {
    Box box;
    for (int axis = 0; axis < 3; ++axis) {
      box.first[axis] = static_cast<int>(inner.first[axis] - first[axis]);
      box.extent[axis] = inner.extent(axis);
    }
    return box;
  }

  [[nodiscard]] WorldBox grown(int margin) const {
    return {{first[0] - margin, first[1] - margin, first[2] - margin},
            {end[0] + margin, end[1] + margin, end[2] + margin}};
  }

  /// The part that lies in both boxes, which may be empty.
  [[nodiscard]] WorldBox within(const WorldBox& other) const {
    WorldBox both;
    for (int axis = 0; axis < 3; ++axis) {
      both.first[axis] = std::max(first[axis], other.first[axis]);
      both.end[axis] = std::max(both.first[axis], std::min(end[axis], other.end[axis]));
    }
    return both;
  }

  [[nodiscard]] bool empty() const {
    return first[0] == end[0] || first[1] == end[1] || first[2] == end[2];
  }
  bool operator==(const WorldBox&) const = default;
};

constexpr WorldBox world_box(WorldPosition origin, Size size) {
  return {{origin.x, origin.y, origin.z},
          {origin.x + size.width, origin.y + size.height, origin.z + size.depth}};
}

bool is_within_reach(WorldPosition position);
/// Throws Error if the position is past the limit of a world.
void require_within_reach(WorldPosition position);

}  // namespace tileloom
