#include "disc.hpp"

#include <algorithm>
#include <cstdlib>

namespace tileloom {
namespace {

using Word = BitGrid::Word;

/// How far the disc's row at this distance from its centre reaches to each side.
int half_width(int radius, int distance) {
  int half = radius;
  while (half * half + distance * distance > radius * radius + radius) --half;
  return half;
}

void spread_sideways(BitGrid& grid) {
  for (int y = 0; y < grid.height(); ++y) {
    Word* row = grid.row(y);
    Word before = BitGrid::kAllSet;
    for (int i = 0; i < grid.words(); ++i) {
      const Word word = row[i];
      row[i] = word | word << 1 | word >> 1 | before >> 63 | row[i + 1] << 63;
      before = word;
    }
  }
}

}  // namespace

void dig_disc(BitGrid& walls, const BitGrid& bedrock, Position center, int radius) {
  for (int y = std::max(center.y - radius, 0); y <= std::min(center.y + radius, walls.height() - 1);
       ++y) {
    const int half = half_width(radius, y - center.y);
    const int begin = std::max(center.x - half, 0);
    const int end = std::min(center.x + half + 1, walls.width());
    walls.set_run(y, begin, end, false);
    for (int i = begin / 64; i * 64 < end; ++i) walls.row(y)[i] |= bedrock.row(y)[i];
  }
}

BitGrid blocked_for_disc(const BitGrid& walls, int radius) {
  BitGrid blocked = walls;
  BitGrid spread = walls;
  int spread_by = 0;
  for (int distance = radius; distance >= 0; --distance) {
    for (; spread_by < half_width(radius, distance); ++spread_by) spread_sideways(spread);
    for (int y = 0; y < walls.height(); ++y) {
      const Word* above = spread.row(std::max(y - distance, -1));
      const Word* below = spread.row(std::min(y + distance, walls.height()));
      Word* row = blocked.row(y);
      for (int i = 0; i < walls.words(); ++i) row[i] |= above[i] | below[i];
    }
  }
  return blocked;
}

}  // namespace tileloom
