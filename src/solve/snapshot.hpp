#pragma once

#include <cstdint>
#include <vector>

#include "rules.hpp"

namespace tileloom {

/// What a job has decided so far.
struct Snapshot {
  /// For each cell, an index into `mixes`. A decided cell's mix has one tile.
  std::vector<std::uint32_t> cells;
  std::vector<Mix> mixes;

  /// The first mixes are the single tiles, in order.
  explicit Snapshot(const Rules& rules) {
    for (int tile = 0; tile < rules.tile_count(); ++tile)
      mixes.push_back({{static_cast<TileId>(tile), 1}});
  }

  std::uint32_t add(Mix mix) {
    mixes.push_back(std::move(mix));
    return static_cast<std::uint32_t>(mixes.size() - 1);
  }
};

}  // namespace tileloom
