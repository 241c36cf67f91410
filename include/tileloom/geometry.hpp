#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace tileloom {

/// A cell of an endless world. It may be negative.
struct WorldPosition {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t z = 0;
  bool operator==(const WorldPosition&) const = default;
};

/// x runs east, y south and z up, from 0.
struct Position {
  int x = 0;
  int y = 0;
  int z = 0;
  constexpr operator WorldPosition() const { return {x, y, z}; }
  bool operator==(const Position&) const = default;
};

struct Size {
  int width = 0;
  int height = 0;
  int depth = 1;  ///< Layers, from the ground up.
  bool operator==(const Size&) const = default;
};

/// A box of cells.
struct Area {
  Position corner;  ///< The lowest, in the north-west.
  Size size;
  bool operator==(const Area&) const = default;
};

/// The axes along which a map joins up with itself.
struct Wrap {
  bool x = false;
  bool y = false;
  bool z = false;
  bool operator==(const Wrap&) const = default;
};

/// A side of a cell. The first four run clockwise.
enum Direction : std::uint8_t { kNorth, kEast, kSouth, kWest, kUp, kDown };

/// One value for each Direction.
template <class Value>
using PerSide = std::array<Value, 6>;

/// As recipes spell it.
constexpr std::string_view side_name(Direction side) {
  return PerSide<std::string_view>{"north", "east", "south", "west", "up", "down"}[side];
}

/// How a tile is placed: mirrored left to right first, then turned.
struct Orientation {
  int rotation = 0;  ///< Degrees clockwise: 0, 90, 180 or 270.
  bool mirrored = false;
  bool operator==(const Orientation&) const = default;
};

}  // namespace tileloom
