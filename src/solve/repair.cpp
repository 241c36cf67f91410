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
    std::size_t region = 0;
    std::size_t regions = 1;
    for (int axis = 0; axis < 3; ++axis) {
      const int bits = axis < 2 || spans_layers_ ? kLeastRegionBits + scale : 0;
      region += regions * (at[axis] >> bits);
      regions *= (grid_.extent(axis) >> bits) + 1;
    }
    if (scale == std::ssize(tallies_)) tallies_.emplace_back(regions);
    std::uint8_t& tally = tallies_[scale][region];
    if (++tally < kConflictsPerScale) break;
    tally = 0;
  }
  Box box = grid_.grown({at}, ((least_radius_ + 1) << scale) - 1);
  if (!spans_layers_) {
    box.first[2] = at[2];
    box.extent[2] = 1;
  }
  return box;
}

}  // namespace tileloom
