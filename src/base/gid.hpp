#pragma once

#include <algorithm>
#include <array>

#include "orientation.hpp"
#include "tileloom/tiled.hpp"

namespace tileloom {

inline constexpr int kFlipShift = 29;
/// Below the flips lies a bit for hexagonal maps, which square ones must ignore.
inline constexpr Gid kTileBits = 0x0FFF'FFFF;
inline constexpr Gid kFlipBits = 0xE000'0000;

/// The horizontal, vertical and diagonal bits of each turn, and then of each mirrored turn.
inline constexpr std::array<Gid, 8> kFlipsOfOrientation{0b000, 0b101, 0b110, 0b011,
                                                        0b100, 0b111, 0b010, 0b001};

constexpr Orientation orientation_of_gid(Gid gid) {
  const auto index = static_cast<int>(
      std::find(kFlipsOfOrientation.begin(), kFlipsOfOrientation.end(), gid >> kFlipShift) -
      kFlipsOfOrientation.begin());
  return {index % 4 * 90, index >= 4};
}

constexpr Gid oriented_gid(Gid gid, Orientation move) {
  if (gid == 0) return 0;
  const Orientation total = then(orientation_of_gid(gid), move);
  return (gid & kTileBits) | kFlipsOfOrientation[total.rotation / 90 + (total.mirrored ? 4 : 0)]
                                 << kFlipShift;
}

}  // namespace tileloom
