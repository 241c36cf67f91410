// One sweep from north to south, and within a row from west to east. Between each two edges that
// the sweep crosses lies a MonotoneArea. Rows are few and whole, so no search tree is needed: each
// row walks the list of edges once.
#include "triangulation.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <numeric>

#include "monotone_area.hpp"

namespace tileloom {
namespace {

/// A corner, and those before and after it on its contour.
struct Event {
  Corner corner;
  std::array<HalfPoint, 2> neighbors;
};

bool swept_before(HalfPoint a, HalfPoint b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

std::vector<Event> events_in_order(const Contours& contours) {
  const std::vector<HalfPoint>& points = contours.points;
  const auto [top, bottom] = std::minmax_element(points.begin(), points.end(), swept_before);
  std::vector<std::uint32_t> row_ends(bottom->y - top->y + 2);
  for (const HalfPoint point : points) ++row_ends[point.y - top->y + 1];
  std::partial_sum(row_ends.begin(), row_ends.end(), row_ends.begin());

  std::vector<Event> events(points.size());
  std::uint32_t first = 0;
  for (const std::uint32_t end : contours.ends) {
    for (std::uint32_t i = first; i < end; ++i) {
      events[row_ends[points[i].y - top->y]++] = {
          {points[i], i},
          {points[i > first ? i - 1 : end - 1], points[i + 1 < end ? i + 1 : first]}};
    }
    first = end;
  }
  first = 0;
  for (const std::uint32_t end : row_ends) {
    std::sort(events.begin() + first, events.begin() + end,
              [](const Event& a, const Event& b) { return a.corner.at.x < b.corner.at.x; });
    first = end;
  }
  return events;
}

class Sweep {
 public:
  Triangulation run(const Contours& contours) {
    // A triangulation has about one triangle for each corner.
    result_.floor.reserve(3 * contours.points.size() + 6 * contours.ends.size());
    result_.solid.reserve(result_.floor.capacity());
    int row = 0;
    for (const Event& event : events_in_order(contours)) {
      const HalfPoint at = event.corner.at;
      if (at.y != row) {
        ahead_.insert(ahead_.end(), passed_.rbegin(), passed_.rend());
        passed_.clear();
        row = at.y;
      }
      while (!ahead_.empty() && turn(ahead_.back().top, ahead_.back().bottom, at) < 0)
        passed_.push_back(pop());
      handle(event);
    }
    return std::move(result_);
  }

 private:
  struct Edge {
    HalfPoint top;
    HalfPoint bottom;
    MonotoneArea* east;  ///< Null outside everything.
  };

  Edge pop() {
    const Edge edge = ahead_.back();
    ahead_.pop_back();
    return edge;
  }

  MonotoneArea* new_area() {
    if (unused_.empty()) return &areas_.emplace_back();
    MonotoneArea* area = unused_.back();
    unused_.pop_back();
    return area;
  }

  void handle(const Event& event) {
    const Corner corner = event.corner;
    MonotoneArea* west = passed_.empty() ? nullptr : passed_.back().east;
    auto [first, second] = event.neighbors;
    if (swept_before(second, first)) std::swap(first, second);

    if (swept_before(corner.at, first)) {
      if (turn(corner.at, first, second) > 0) std::swap(first, second);
      begin_between(corner, west, first, second);
    } else if (swept_before(second, corner.at)) {
      end_between(corner, west);
    } else {
      Edge& edge = ahead_.back();
      if (west != nullptr) west->add(corner, MonotoneArea::kEastSide);
      if (edge.east != nullptr) edge.east->add(corner, MonotoneArea::kWestSide);
      edge = {corner.at, second, edge.east};
    }
  }

  /// Two edges start here: a new area lies between them, and they split the one round them.
  void begin_between(Corner corner, MonotoneArea* outer, HalfPoint west_end, HalfPoint east_end) {
    MonotoneArea* inner = new_area();
    inner->begin(corner, passed_.size() % 2 == 0 ? result_.solid : result_.floor);
    MonotoneArea* east = outer != nullptr ? new_area() : nullptr;
    if (outer != nullptr) outer->split(corner, *east);
    ahead_.push_back({corner.at, east_end, east});
    ahead_.push_back({corner.at, west_end, inner});
  }

  /// Two edges meet here: the area between them ends, and those on either side merge.
  void end_between(Corner corner, MonotoneArea* west) {
    MonotoneArea* inner = pop().east;
    MonotoneArea* east = pop().east;
    inner->end(corner);
    unused_.push_back(inner);
    if (west == nullptr) return;
    west->merge(corner, *east);
    unused_.push_back(east);
  }

  std::vector<Edge> passed_;  ///< The edges west of the sweep in this row, the nearest last.
  std::vector<Edge> ahead_;   ///< The others, the nearest last.
  std::deque<MonotoneArea> areas_;
  std::vector<MonotoneArea*> unused_;
  Triangulation result_;
};

}  // namespace

Triangulation triangulate(const Contours& contours) { return Sweep().run(contours); }

}  // namespace tileloom
