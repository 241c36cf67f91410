// A marching-squares line passes through the middle of each side that a floor cell shares with a
// wall. So it can be traced by walking along those sides, with no table of cases.
#include "contours.hpp"

#include <algorithm>
#include <bit>

namespace tileloom {
namespace {

/// On an open cell, with a closed one on the left hand.
struct Walker {
  int x;
  int y;
  int dx;
  int dy;

  [[nodiscard]] HalfPoint middle_of_wall() const { return {2 * x + 1 + dy, 2 * y + 1 - dx}; }

  void step(const BitGrid& closed, bool passes_corners) {
    const bool diagonal_is_closed = closed.at(x + dx + dy, y + dy - dx);
    if (closed.at(x + dx, y + dy) && (diagonal_is_closed || !passes_corners)) {
      *this = {x, y, -dy, dx};
    } else if (diagonal_is_closed) {
      *this = {x + dx, y + dy, dx, dy};
    } else {
      *this = {x + dx + dy, y + dy - dx, dy, -dx};
    }
  }
};

class Tracer {
 public:
  /// Points are kept `inset` half cells inside the grid.
  Tracer(const BitGrid& closed, bool passes_corners, int inset)
      : closed_(closed),
        passes_corners_(passes_corners),
        inset_(inset),
        traced_(closed.width(), closed.height(), false) {}

  Contours run() {
    for (int y = 0; y < closed_.height(); ++y) {
      for (int i = 0; i < closed_.words(); ++i) {
        const BitGrid::Word below_wall = closed_.row(y - 1)[i] & ~closed_.row(y)[i];
        while (const BitGrid::Word waiting = below_wall & ~traced_.row(y)[i]) {
          trace({i * 64 + std::countr_zero(waiting), y, 1, 0});
          contours_.ends.push_back(static_cast<std::uint32_t>(contours_.points.size()));
        }
      }
    }
    return std::move(contours_);
  }

 private:
  [[nodiscard]] HalfPoint point_of(const Walker& walker) const {
    const auto [x, y] = walker.middle_of_wall();
    if (inset_ == 0) return {x, y};
    return {std::clamp(x, inset_, 2 * closed_.width() - inset_),
            std::clamp(y, inset_, 2 * closed_.height() - inset_)};
  }

  /// Walks on to the next point, and marks the north sides that it passes.
  HalfPoint next_point(Walker& walker, HalfPoint here) {
    for (;;) {
      walker.step(closed_, passes_corners_);
      if (walker.dx == 1) traced_.set(walker.x, walker.y, true);
      if (const HalfPoint next = point_of(walker); next != here) return next;
    }
  }

  void trace(Walker walker) {
    HalfPoint before = point_of(walker);
    const HalfPoint first = next_point(walker, before);
    for (HalfPoint here = first;;) {
      const HalfPoint after = next_point(walker, here);
      if (turn(before, here, after) != 0) contours_.points.push_back(here);
      if (after == first) return;
      before = here;
      here = after;
    }
  }

  const BitGrid& closed_;
  bool passes_corners_;
  int inset_;
  BitGrid traced_;
  Contours contours_;
};

}  // namespace

Contours trace_contours(const BitGrid& solid) { return Tracer(solid, false, 0).run(); }

Contours trace_cut_contours(const BitGrid& solid, bool of_walls) {
  if (!of_walls) return Tracer(solid, false, 1).run();
  BitGrid floor = solid;
  for (int y = 0; y < floor.height(); ++y) {
    for (int i = 0; i < floor.words(); ++i) floor.row(y)[i] ^= BitGrid::kAllSet;
    floor.seal(y);
  }
  return Tracer(floor, true, 1).run();
}

}  // namespace tileloom
