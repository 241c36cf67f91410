#pragma once

#include <bit>
#include <vector>

#include "canvas.hpp"
#include "posed_constraints.hpp"

namespace tileloom {

constexpr Ways way_to(Direction side) { return static_cast<Ways>(kWalkable | 1 << side); }

/// A mark for each cell, all of which can be cleared at once.
class Marks {
 public:
  static constexpr std::uint32_t kNone = ~std::uint32_t{0};

  explicit Marks(Cell count) : marks_(std::size_t{count} + 1) {}

  void clear() { ++round_; }
  void set(Cell cell, std::uint32_t value = 0) { marks_[cell] = {round_, value}; }
  [[nodiscard]] bool has(Cell cell) const { return marks_[cell].first == round_; }
  [[nodiscard]] std::uint32_t at(Cell cell) const {
    return has(cell) ? marks_[cell].second : kNone;
  }

 private:
  std::vector<std::pair<std::uint32_t, std::uint32_t>> marks_;
  std::uint32_t round_ = 1;
};

/// The walkable cells of a canvas, and the links between them.
class Network {
 public:
  Network(const ConnectedConstraint& connected, Canvas& canvas);

  [[nodiscard]] Canvas& canvas() const { return canvas_; }
  /// If so, neighbours that are both walkable are linked, and a link goes only with one of them.
  [[nodiscard]] bool is_open_floor() const { return open_floor_; }

  [[nodiscard]] Ways ways(Cell cell) const { return ways_[canvas_.entry(cell)]; }
  [[nodiscard]] bool links(Cell cell, Direction side, Cell neighbor) const {
    return (ways(cell) >> side & ways(neighbor) >> opposite(side) & 1) != 0;
  }

  /// Calls visit(neighbor, side) for each link of the cell.
  template <class Visit>
  void for_each_link(Cell cell, const Visit& visit) const {
    for (unsigned sides = ways(cell) & ~kWalkable; sides != 0; sides &= sides - 1) {
      const auto side = static_cast<Direction>(std::countr_zero(sides));
      const Cell neighbor = canvas_.neighbor(cell, side);
      if ((ways(neighbor) >> opposite(side) & 1) != 0) visit(neighbor, side);
    }
  }

  /// The entries that have all of some ways and none of others.
  Canvas::Choice choice(Ways having, Ways lacking = 0);

  /// The shortest way by links, with both its ends, that keeps off the cells for which is_closed().
  /// Empty if there is none.
  template <class IsClosed>
  std::vector<Cell> shortest_route(Cell from, Cell to, const IsClosed& is_closed) {
    seen_.clear();
    waiting_.clear();
    if (is_closed(from) || is_closed(to)) return {};
    waiting_.push_back(to);
    seen_.set(to, to);
    for (std::size_t next = 0; next < waiting_.size() && !seen_.has(from); ++next) {
      const Cell way_back = waiting_[next];
      for_each_link(way_back, [&](Cell neighbor, Direction) {
        if (seen_.has(neighbor) || is_closed(neighbor)) return;
        seen_.set(neighbor, way_back);
        waiting_.push_back(neighbor);
      });
    }
    canvas_.count_work(1 + std::ssize(waiting_) / 2);
    if (!seen_.has(from)) return {};
    std::vector<Cell> route{from};
    while (route.back() != to) route.push_back(seen_.at(route.back()));
    return route;
  }

  /// The cells that can be reached from one, or nothing if there are more than `most`.
  std::vector<Cell> reachable(Cell from, std::size_t most);

 private:
  Canvas& canvas_;
  bool open_floor_;
  std::vector<Ways> ways_;
  std::vector<Canvas::Choice> choices_;
  Marks seen_;
  std::vector<Cell> waiting_;
};

}  // namespace tileloom
