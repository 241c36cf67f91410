// A marching-squares line passes through the middle of each side that a floor cell shares with a
// wall. So it can be traced by walking along those sides, with no table of cases.
#include "contours.hpp"

#include <bit>

namespace tileloom {
namespace {

/// On a floor cell, with a wall on the left hand.
struct Walker {
  int x;
  int y;
  int dx;
  int dy;

  [[nodiscard]] HalfPoint middle_of_wall() const { return {2 * x + 1 + dy, 2 * y + 1 - dx}; }

  void step(const BitGrid& solid) {
    // The cell ahead comes first: if it is a wall, floor diagonally ahead is out of reach.
    if (solid.at(x + dx, y + dy)) {
      *this = {x, y, -dy, dx};
    } else if (solid.at(x + dx + dy, y + dy - dx)) {
      *this = {x + dx, y + dy, dx, dy};
    } else {
      *this = {x + dx + dy, y + dy - dx, dy, -dx};
    }
  }
};

/// Traces the line along the north side of this floor cell, and marks all such sides on it.
void trace(const BitGrid& solid, int x, int y, BitGrid& traced, std::vector<HalfPoint>& points) {
  Walker walker{x, y, 1, 0};
  HalfPoint before = walker.middle_of_wall();
  walker.step(solid);
  const HalfPoint first = walker.middle_of_wall();
  for (HalfPoint here = first;;) {
    if (walker.dx == 1) traced.set(walker.x, walker.y, true);
    walker.step(solid);
    const HalfPoint after = walker.middle_of_wall();
    if (turn(before, here, after) != 0) points.push_back(here);
    if (after == first) return;
    before = here;
    here = after;
  }
}

}  // namespace

Contours trace_contours(const BitGrid& solid) {
  Contours contours;
  BitGrid traced(solid.width(), solid.height(), false);
  for (int y = 0; y < solid.height(); ++y) {
    for (int i = 0; i < solid.words(); ++i) {
      const BitGrid::Word below_wall = solid.row(y - 1)[i] & ~solid.row(y)[i];
      while (const BitGrid::Word waiting = below_wall & ~traced.row(y)[i]) {
        trace(solid, i * 64 + std::countr_zero(waiting), y, traced, contours.points);
        contours.ends.push_back(static_cast<std::uint32_t>(contours.points.size()));
      }
    }
  }
  return contours;
}

}  // namespace tileloom
