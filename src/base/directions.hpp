#pragma once

#include <span>

#include "tileloom/geometry.hpp"

namespace tileloom {

inline constexpr PerSide<Direction> kDirections{kNorth, kEast, kSouth, kWest, kUp, kDown};

/// The four directions of a plane, or all six.
constexpr std::span<const Direction> directions(bool layered) {
  return std::span(kDirections).first(layered ? 6 : 4);
}

constexpr Direction opposite(Direction direction) {
  constexpr PerSide<Direction> kOpposites{kSouth, kWest, kNorth, kEast, kDown, kUp};
  return kOpposites[direction];
}

/// 0, 1 or 2 for x, y or z.
constexpr int axis_of(Direction direction) {
  constexpr PerSide<int> kAxes{1, 0, 1, 0, 2, 2};
  return kAxes[direction];
}

/// +1 if a step this way raises the coordinate, else -1.
constexpr int sign_of(Direction direction) {
  return direction == kEast || direction == kSouth || direction == kUp ? 1 : -1;
}

}  // namespace tileloom
