#pragma once

#include "tileloom/geometry.hpp"

namespace tileloom {

/// The orientation of a tile placed as `first` and then moved by `second`.
constexpr Orientation then(Orientation first, Orientation second) {
  // A mirror reverses the sense of the turns made before it.
  const int earlier = second.mirrored ? 360 - first.rotation : first.rotation;
  return {(earlier + second.rotation) % 360, first.mirrored != second.mirrored};
}

/// Where a tile's side points once the tile is oriented.
constexpr Direction oriented(Direction side, Orientation orientation) {
  if (side == kUp || side == kDown) return side;
  const int mirrored = orientation.mirrored ? 4 - side : side;
  return static_cast<Direction>((mirrored + orientation.rotation / 90) % 4);
}

/// Where a cell of a box lies once the box is oriented.
constexpr std::array<int, 3> oriented(std::array<int, 3> at, Size size, Orientation orientation) {
  if (orientation.mirrored) at[0] = size.width - 1 - at[0];
  for (int turn = 0; turn < orientation.rotation; turn += 90) {
    at = {size.height - 1 - at[1], at[0], at[2]};
    size = {size.height, size.width, size.depth};
  }
  return at;
}

}  // namespace tileloom
