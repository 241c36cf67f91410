#include "strata.hpp"

namespace tileloom {

std::vector<BlockId> Strata::blocks_in(const WorldBox& box, int count) const {
  std::vector<BlockId> blocks;
  for (int number = 0; number < count && !box.empty(); ++number) {
    const auto& [period, offset, extent] = strata[number];
    WorldCoordinates first{};
    WorldCoordinates last{};
    for (int axis = 0; axis < 3; ++axis) {
      if (period[axis] == 0) continue;
      first[axis] = floor_div(box.first[axis] - offset[axis] - extent[axis], period[axis]) + 1;
      last[axis] = floor_div(box.end[axis] - 1 - offset[axis], period[axis]);
    }
    for (std::int64_t z = first[2]; z <= last[2]; ++z) {
      for (std::int64_t y = first[1]; y <= last[1]; ++y) {
        for (std::int64_t x = first[0]; x <= last[0]; ++x) blocks.push_back({number, {x, y, z}});
      }
    }
  }
  return blocks;
}

WorldBox Strata::box_of(const BlockId& id) const {
  const auto& [period, offset, extent] = strata[id.stratum];
  WorldBox box;
  for (int axis = 0; axis < 3; ++axis) {
    box.first[axis] = id.index[axis] * period[axis] + offset[axis];
    box.end[axis] = box.first[axis] + extent[axis];
  }
  return box.within(bounds);
}

}  // namespace tileloom
