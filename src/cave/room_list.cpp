#include "room_list.hpp"

#include <algorithm>
#include <limits>

namespace tileloom {

std::vector<Room> rooms_of(const Regions& regions) {
  struct Extent {
    int left = std::numeric_limits<int>::max();
    int top = std::numeric_limits<int>::max();
    int right = 0;
    int bottom = 0;
    std::int64_t nearest = std::numeric_limits<std::int64_t>::max();
  };
  std::vector<Extent> extents(regions.count());
  regions.for_each_run([&](int y, const Regions::Run& run) {
    Extent& extent = extents[run.region];
    extent = {std::min(extent.left, run.begin), std::min(extent.top, y),
              std::max(extent.right, run.end), y + 1};
  });

  std::vector<Room> rooms(regions.count());
  regions.for_each_run([&](int y, const Regions::Run& run) {
    Extent& extent = extents[run.region];
    const Position middle{(extent.left + extent.right) / 2, (extent.top + extent.bottom) / 2};
    const Position cell{std::clamp(middle.x, run.begin, run.end - 1), y};
    const std::int64_t dx = cell.x - middle.x;
    const std::int64_t dy = cell.y - middle.y;
    if (dx * dx + dy * dy >= extent.nearest) return;
    extent.nearest = dx * dx + dy * dy;
    rooms[run.region] = {static_cast<int>(regions.area(run.region)),
                         cell,
                         {extent.left, extent.top},
                         {extent.right - extent.left, extent.bottom - extent.top}};
  });
  return rooms;
}

}  // namespace tileloom
