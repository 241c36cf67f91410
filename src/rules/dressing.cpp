// Dresses a grid of terrains. The labels of all tiles lie on one lattice, with a point for each
// corner and side; the terrain sets those, and each cell gets the tiles that show its eight.
#include <algorithm>
#include <deque>

#include <numeric>
#include <unordered_map>

#include "drawings.hpp"
#include "fail.hpp"
#include "restrictions.hpp"
#include "rings.hpp"
#include "text.hpp"

namespace tileloom {
namespace {

class Lattice {
 public:
  /// Where terrains meet at a point, the one that comes first in `order` shows.
  Lattice(const Grid& grid, const Drawing& terrain, const RingIndex& index,
          const std::vector<int>& order)
      : grid_(grid),
        index_(index),
        width_(2 * grid.extent(0) + (grid.wraps(0) ? 0 : 1)),
        height_(2 * grid.extent(1) + (grid.wraps(1) ? 0 : 1)),
        points_(static_cast<std::size_t>(width_) * height_) {
    std::vector<int> rank(order.size());
    std::vector<Label> labels;
    for (const int name : order) {
      rank[name] = static_cast<int>(labels.size());
      labels.push_back(index.label_named(terrain.names[name]));
    }
    const auto rank_at = [&](int x, int y) { return rank[terrain.cells[cell_at(x, y)]]; };
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        const bool is_corner = x % 2 == 0 && y % 2 == 0;
        if (is_corner ? !index.has_corners() : !index.has_sides() || x % 2 == y % 2) continue;
        // With corners alone, each cell of terrain is a corner, which keeps the thinnest walls.
        const int west = index.has_sides() ? (x + 1) / 2 - 1 : x / 2;
        const int north = index.has_sides() ? (y + 1) / 2 - 1 : y / 2;
        points_[y * std::size_t{1} * width_ + x] =
            labels[std::min({rank_at(west, north), rank_at(x / 2, north), rank_at(west, y / 2),
                             rank_at(x / 2, y / 2)})];
      }
    }
  }

  [[nodiscard]] Ring ring_at(Cell cell) const {
    const Coordinates at = grid_.coordinates(cell);
    Ring ring = 0;
    for (int slot = 0; slot < 8; ++slot) ring |= Ring{points_[point_at(at, slot)]} << 8 * slot;
    return ring;
  }

  [[nodiscard]] std::deque<Cell> cells_without_a_tile() const {
    std::deque<Cell> cells;
    for (Cell cell = 0; cell < grid_.cell_count(); ++cell) {
      if (!index_.tiles().contains(ring_at(cell))) cells.push_back(cell);
    }
    return cells;
  }

  /// Changes as few points as it can until every cell has a tile, and returns how many. It is slow
  /// to change `favoured`, and the rim of the map, so that a cave stays open within and closed.
  std::size_t correct(Label favoured) {
    std::deque<Cell> waiting = cells_without_a_tile();
    const Cell first = waiting.empty() ? 0 : waiting.front();
    std::unordered_map<std::size_t, int> changes;
    for (std::size_t left = 200 * waiting.size() + 2000; !waiting.empty(); waiting.pop_front()) {
      const Cell cell = waiting.front();
      if (--left == 0) {
        fail(
            "the set has no tile for the terrains that meet at {}, nor any near enough to stand in",
            to_text(grid_.position(first)));
      }
      const Ring wanted = ring_at(cell);
      if (index_.tiles().contains(wanted)) continue;
      const Coordinates at = grid_.coordinates(cell);
      std::array<int, 8> costs{};
      for (int slot = 0; slot < 8; ++slot) {
        const auto changed = changes.find(point_at(at, slot));
        costs[slot] = 1 + (label_at(wanted, slot) == favoured ? 4 : 0) +
                      (is_on_rim(at, slot) ? 8 : 0) +
                      (changed != changes.end() ? 6 * changed->second : 0);
      }
      const Ring nearest = nearest_ring(wanted, costs);
      for (int slot = 0; slot < 8; ++slot) {
        if (label_at(nearest, slot) != label_at(wanted, slot)) ++changes[point_at(at, slot)];
        points_[point_at(at, slot)] = label_at(nearest, slot);
      }
      grid_.for_each_cell(grid_.grown({at}, 1), [&](Cell near) { waiting.push_back(near); });
    }
    return changes.size();
  }

 private:
  [[nodiscard]] Cell cell_at(int x, int y) const {
    const auto inside = [&](int axis, int at) {
      const int extent = grid_.extent(axis);
      return grid_.wraps(axis) ? (at + extent) % extent : std::clamp(at, 0, extent - 1);
    };
    return grid_.cell({inside(0, x), inside(1, y), 0});
  }

  [[nodiscard]] std::size_t point_at(Coordinates at, int slot) const {
    const std::size_t row = (2 * at[1] + kRingPoints[slot][1]) % height_;
    return row * width_ + (2 * at[0] + kRingPoints[slot][0]) % width_;
  }

  [[nodiscard]] bool is_on_rim(Coordinates at, int slot) const {
    const int x = 2 * at[0] + kRingPoints[slot][0];
    const int y = 2 * at[1] + kRingPoints[slot][1];
    return std::min(x, y) == 0 || x >= width_ - 3 || y >= height_ - 3;
  }

  [[nodiscard]] Ring nearest_ring(Ring wanted, const std::array<int, 8>& costs) const {
    const auto cost_of = [&](Ring ring) {
      int cost = 0;
      for (int slot = 0; slot < 8; ++slot)
        cost += label_at(ring, slot) != label_at(wanted, slot) ? costs[slot] : 0;
      return cost;
    };
    return std::min_element(index_.tiles().begin(), index_.tiles().end(),
                            [&](const auto& first, const auto& second) {
                              return cost_of(first.first) < cost_of(second.first);
                            })
        ->first;
  }

  const Grid& grid_;
  const RingIndex& index_;
  int width_;
  int height_;
  std::vector<Label> points_;
};

/// A set with side labels draws each terrain on some background. This finds the order of
/// backgrounds that leaves the fewest cells without a tile.
std::vector<int> best_order(const Grid& grid, const Drawing& terrain, const RingIndex& index) {
  constexpr int kMostOrders = 24;
  std::vector<int> order(terrain.names.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<int> best = order;
  std::size_t fewest = std::size_t{grid.cell_count()} + 1;
  for (int tried = 0; index.has_sides() && tried < kMostOrders && fewest > 0; ++tried) {
    const std::size_t missing = Lattice(grid, terrain, index, order).cells_without_a_tile().size();
    if (missing < fewest) best = order;
    fewest = std::min(fewest, missing);
    if (!std::next_permutation(order.begin(), order.end())) break;
  }
  return best;
}

}  // namespace

void add_terrain(Problem& problem, const Drawing& terrain) {
  require_whole(terrain);
  if (terrain.size != problem.map_size)
    fail("it is {}, but the map is {}; give both one size", to_text(terrain.size),
         to_text(problem.map_size));
  const Grid& grid = problem.grid;
  if (const auto blank = std::find(terrain.cells.begin(), terrain.cells.end(), Drawing::kBlank);
      blank != terrain.cells.end())
    fail("the cell at {} is blank; give every cell a terrain",
         to_text(grid.position(static_cast<Cell>(blank - terrain.cells.begin()))));
  if (!RingIndex::suits(*problem.model))
    fail(
        "it needs flat tiles that all label their sides, their corners or both, with 255 labels at "
        "most");
  const RingIndex index(*problem.model);
  Lattice lattice(grid, terrain, index, best_order(grid, terrain, index));
  if (const std::size_t changed = lattice.correct(index.label_named(terrain.names.front()));
      changed > 0) {
    problem.notes.push_back(
        formatted("the set lacks tiles for some shapes of the terrain, so {} of its corners and "
                  "sides were changed",
                  changed));
  }
  std::unordered_map<Ring, std::size_t> restriction_of;
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    const Ring ring = lattice.ring_at(cell);
    const auto [entry, is_new] = restriction_of.try_emplace(ring, problem.restrictions.size());
    if (is_new) problem.restrictions.push_back({{}, index.tiles().at(ring), "the terrain"});
    problem.restrictions[entry->second].add(grid.coordinates(cell));
  }
}

}  // namespace tileloom
