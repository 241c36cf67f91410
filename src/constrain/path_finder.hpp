#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "goal.hpp"
#include "network.hpp"

namespace tileloom {

/// Cells in order, each with the side by which the path goes on.
struct Step {
  Cell cell;
  Direction onward;
};
using Path = std::vector<Step>;

/// Finds paths that follow links where there are some, and dig where tiles allow.
class PathFinder {
 public:
  explicit PathFinder(Network& network)
      : network_(network),
        canvas_(network.canvas()),
        best_(canvas_.outside()),
        arrivals_(canvas_.outside()) {}

  /// Forgets where digging has failed.
  void begin() { penalties_.assign(canvas_.outside(), 0); }
  /// Makes later paths shun the cells of a move.
  void shun(const Move& move);
  /// Makes later paths go a long way round before they change this cell.
  void spare(Cell cell) { penalties_[cell] = 255; }

  [[nodiscard]] bool is_shunned(Cell cell) const { return penalties_[cell] > 0; }

  /// The cheapest path to any cell for which is_end(), by cells for which is_free(). Empty if there
  /// is none among the nearest `most_cells`.
  template <class IsEnd, class IsFree>
  Path find(Cell from, const IsEnd& is_end, const IsFree& is_free, std::int64_t most_cells,
            Random& random) {
    best_.clear();
    heap_.clear();
    salt_ = static_cast<std::uint32_t>(random.next()) | 1;
    push(from, 0, kNorth);
    while (!heap_.empty() && most_cells > 0) {
      std::pop_heap(heap_.begin(), heap_.end(), std::greater());
      const auto cell = static_cast<Cell>(heap_.back());
      const auto cost = static_cast<std::uint32_t>(heap_.back() >> 32);
      heap_.pop_back();
      if (cost != best_.at(cell)) continue;
      if (is_end(cell)) return trace(from, cell);
      --most_cells;
      canvas_.count_work(2);
      const Ways entered = cell == from ? kWalkable : way_to(opposite(arrivals_[cell]));
      for (const Direction side : canvas_.sides()) {
        const Cell next = canvas_.neighbor(cell, side);
        if (next == canvas_.outside() || best_.at(next) <= cost + 1 || !is_free(next)) continue;
        const std::uint32_t price = price_of(cell, entered, side, next);
        if (price > 0 && cost + price < best_.at(next)) push(next, cost + price, side);
      }
    }
    return {};
  }

  /// A move for each stretch of the path that is not linked yet.
  std::vector<Move> moves_for(const Path& path, int tolerance);

 private:
  /// 0 if no tiles could make the link.
  std::uint32_t price_of(Cell cell, Ways entered, Direction side, Cell next);
  void push(Cell cell, std::uint32_t cost, Direction arrival);
  [[nodiscard]] Path trace(Cell from, Cell to) const;

  Network& network_;
  Canvas& canvas_;
  Marks best_;
  std::vector<Direction> arrivals_;
  std::vector<std::uint64_t> heap_;
  std::vector<std::uint8_t> penalties_;
  std::uint32_t salt_ = 0;
};

}  // namespace tileloom
