#include "repair.hpp"

namespace tileloom {
namespace {

constexpr int kLeastRegionBits = 2;
constexpr int kConflictsPerScale = 8;
constexpr int kLargestScale = 12;

}  // namespace

Box RepairBoxes::around(Cell conflict) {
  const Coordinates at = grid_.coordinates(conflict);
  int scale = 0;
  for (; scale < kLargestScale; ++scale) {
    const int bits = kLeastRegionBits + scale;
    std::size_t region = 0;
    std::size_t regions = 1;
    for (int axis = 0; axis < 3; ++axis) {
      region += regions * (at[axis] >> bits);
      regions *= (grid_.extent(axis) >> bits) + 1;
    }
    if (scale == std::ssize(tallies_)) tallies_.emplace_back(regions);
    std::uint8_t& tally = tallies_[scale][region];
    if (++tally < kConflictsPerScale) break;
    tally = 0;
  }
  return grid_.grown({at}, ((least_radius_ + 1) << scale) - 1);
}

}  // namespace tileloom
