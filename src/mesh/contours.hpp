#pragma once

#include <cstdint>
#include <vector>

#include "bit_grid.hpp"

namespace tileloom {

/// A point in half cells, which makes every corner of an outline a whole number.
struct HalfPoint {
  std::int32_t x;
  std::int32_t y;
  bool operator==(const HalfPoint&) const = default;
};

/// Positive if the way from `a` through `b` to `c` turns clockwise, with y pointing down.
inline std::int64_t turn(HalfPoint a, HalfPoint b, HalfPoint c) {
  return std::int64_t{b.x - a.x} * (c.y - b.y) - std::int64_t{b.y - a.y} * (c.x - b.x);
}

/// Closed lines, stored one after another.
struct Contours {
  std::vector<HalfPoint> points;
  std::vector<std::uint32_t> ends;  ///< For each line, the index after its last point.

  /// Calls visit(from, to) with the indices at the ends of each segment, line by line.
  template <class Visit>
  void for_each_segment(const Visit& visit) const {
    std::uint32_t first = 0;
    for (const std::uint32_t end : ends) {
      for (std::uint32_t from = first; from < end; ++from)
        visit(from, from + 1 < end ? from + 1 : first);
      first = end;
    }
  }
};

/// Marching squares on the centres of the cells, as lines that the public Outline describes.
Contours trace_contours(const BitGrid& solid);

/// The same lines round the floor, or round the walls with those on the right, cut off at the
/// centres of the outermost cells and closed along that cut.
Contours trace_cut_contours(const BitGrid& solid, bool of_walls);

}  // namespace tileloom
