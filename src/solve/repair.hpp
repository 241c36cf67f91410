#pragma once

#include <cstdint>
#include <vector>

#include "grid.hpp"

namespace tileloom {

/// Chooses how much to reopen round a conflict: a small box at first, and now and then a larger one
/// where conflicts keep coming. Small boxes stay the rule, because refilling a large one brings
/// new conflicts of its own.
class RepairBoxes {
 public:
  RepairBoxes(const Grid& grid, int least_radius, bool spans_layers)
      : grid_(grid), least_radius_(least_radius), spans_layers_(spans_layers) {}

  Box around(Cell conflict);

 private:
  const Grid& grid_;
  int least_radius_;
  bool spans_layers_;
  /// For each scale, the conflicts in each region of the map since it last had a box of the next.
  std::vector<std::vector<std::uint8_t>> tallies_;
};

}  // namespace tileloom
