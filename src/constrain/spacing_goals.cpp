// Separation and longest run: faults that lie among a few nearby cells, and go when one is changed.
#include <algorithm>
#include <utility>

#include "formatted.hpp"
#include "goal.hpp"
#include "posed_constraints.hpp"
#include "text.hpp"

namespace tileloom {
namespace {

class SpacingGoal : public Goal {
 public:
  /// Only cells with these entries can be at fault.
  SpacingGoal(Canvas& canvas, std::vector<bool> entries)
      : canvas_(canvas), watched_(canvas.define(entries)) {
    entries.flip();
    harmless_ = canvas.define(entries);
  }

  std::optional<std::string> refute() override { return std::nullopt; }

  std::int64_t survey(Random& /*random*/) override {
    cells_.clear();
    for (Cell cell = 0; cell < canvas_.outside(); ++cell) {
      if (faults_of(cell, 1) > 0) cells_.push_back(cell);
    }
    canvas_.count_work(canvas_.outside() / 8);
    found_ = std::ssize(cells_);
    first_ = cells_.empty() ? 0 : cells_.front();
    return found_;
  }

  [[nodiscard]] std::string complaint() const override {
    return formatted("{} cells broke it, the first at {}", found_,
                     to_text(canvas_.grid().position(first_)));
  }

  bool next(Move& move, Random& random) override {
    while (!cells_.empty()) {
      const Cell cell = take_any(cells_, random, kFaultsInCache);
      if (faults_of(cell, 1) == 0) continue;
      const Choice need = cure_for(cell);
      if (!canvas_.can_hold(cell, need)) continue;
      move.demands = {{cell, need}};
      return true;
    }
    return false;
  }

  Choice hint(Cell cell) override { return is_watched(cell) ? Canvas::kAnything : harmless_; }

  std::int64_t judge() override {
    std::int64_t added = 0;
    for (Canvas::Change& change : canvas_.changes()) {
      added += faults_of(change.cell, kAll);
      canvas_.flip(change);
      added -= faults_of(change.cell, kAll);
    }
    for (Canvas::Change& change : canvas_.changes()) canvas_.flip(change);
    return added;
  }

 protected:
  [[nodiscard]] Canvas& canvas() const { return canvas_; }
  [[nodiscard]] bool is_watched(Cell cell) const {
    return canvas_.includes(watched_, canvas_.entry(cell));
  }

 private:
  static constexpr int kAll = 1 << 30;
  /// A large map is mended in a sweep, at random among this many faults.
  static constexpr std::size_t kFaultsInCache = 4096;

  /// The faults that a watched cell has a part in. Counting may stop at `enough`.
  virtual int count_faults(Cell cell, int enough) = 0;
  [[nodiscard]] virtual Choice cure_for(Cell /*cell*/) const { return harmless_; }

  int faults_of(Cell cell, int enough) { return is_watched(cell) ? count_faults(cell, enough) : 0; }

  Canvas& canvas_;
  Choice watched_;
  Choice harmless_;
  std::vector<Cell> cells_;
  std::int64_t found_ = 0;
  Cell first_ = 0;
};

class RunGoal final : public SpacingGoal {
 public:
  RunGoal(const RunConstraint& run, Canvas& canvas)
      : SpacingGoal(canvas, chosen_entries(canvas.model(), run.tiles, run.tags)), run_(run) {}

 private:
  /// The lines of one cell too many that pass through the cell.
  int count_faults(Cell cell, int /*enough*/) override {
    int lines = 0;
    for (const Axis axis : run_.axes) {
      const Direction forward = kForward[std::to_underlying(axis)];
      const int reach = std::min(run_.max, canvas().grid().extent(std::to_underlying(axis)));
      int length = 1;
      for (const Direction side : {forward, opposite(forward)}) {
        int steps = 0;
        for (Cell at = canvas().neighbor(cell, side); steps < reach && is_watched(at);
             at = canvas().neighbor(at, side)) {
          ++steps;
          if (at == cell) steps = run_.max;  // A ring has no end.
        }
        length += steps;
      }
      canvas().count_work(1 + std::min(length, 2 * reach) / 8);
      lines += std::max(0, length - run_.max);
    }
    return lines;
  }

  const RunConstraint& run_;
};

std::vector<bool> either(std::vector<bool> first, const std::vector<bool>& second) {
  for (std::size_t entry = 0; entry < first.size(); ++entry)
    first[entry] = first[entry] || second[entry];
  return first;
}

class SeparationGoal final : public SpacingGoal {
 public:
  SeparationGoal(int distance, Canvas& canvas, const std::vector<bool>& first,
                 const std::vector<bool>& second)
      : SpacingGoal(canvas, either(first, second)),
        reach_(distance - 1),
        palette_(*canvas.model().palette()) {
    for (std::size_t entry = 0; entry < first.size(); ++entry)
      sets_.push_back((first[entry] ? 1 : 0) + (second[entry] ? 2 : 0));
    for (int own = 1; own < 4; ++own) {
      std::vector<bool> others;
      others.reserve(sets_.size());
      for (const int sets : sets_) others.push_back((sets & own) == 0);
      cures_[own] = canvas.define(others);
    }
  }

 private:
  [[nodiscard]] Choice cure_for(Cell cell) const override {
    return cures_[sets_[canvas().entry(cell)]];
  }

  /// The first cell of the piece that covers a cell.
  [[nodiscard]] Cell corner_of(Cell cell) const {
    const Position part = palette_[canvas().entry(cell)].part.at;
    for (int step = 0; step < part.x + part.y + part.z && cell != canvas().outside(); ++step) {
      const Direction upward = step < part.x + part.y ? kNorth : kDown;
      cell = canvas().neighbor(cell, step < part.x ? kWest : upward);
    }
    return cell;
  }

  int count_faults(Cell cell, int enough) override {
    const Grid& grid = canvas().grid();
    const Coordinates center = grid.coordinates(cell);
    const int own = sets_[canvas().entry(cell)];
    const int clashing = (own & 1) << 1 | own >> 1;
    const Cell corner = corner_of(cell);
    const auto gap = [&](int axis, int at) {
      const int straight = std::abs(at - center[axis]);
      return grid.wraps(axis) ? std::min(straight, grid.extent(axis) - straight) : straight;
    };
    int faults = 0;
    const Box box = grid.grown({center}, reach_);
    grid.for_each_run(box, [&](Cell first, Cell count) {
      if (faults >= enough) return;
      const Coordinates at = grid.coordinates(first);
      const int left = reach_ - gap(1, at[1]) - gap(2, at[2]);
      for (Cell near = first; near < first + count && left >= 0; ++near) {
        if ((sets_[canvas().entry(near)] & clashing) == 0) continue;
        faults +=
            gap(0, at[0] + static_cast<int>(near - first)) <= left && corner_of(near) != corner ? 1
                                                                                                : 0;
      }
      canvas().count_work(1 + count / 32);
    });
    return faults;
  }

  int reach_;
  const Palette& palette_;
  std::vector<int> sets_;  ///< For each entry, a bit for each of the two sets that it is in.
  std::array<Choice, 4> cures_{};
};

}  // namespace

std::unique_ptr<Goal> make_goal(const RunConstraint& run, Canvas& canvas) {
  return std::make_unique<RunGoal>(run, canvas);
}

std::unique_ptr<Goal> make_goal(const SeparationConstraint& apart, Canvas& canvas) {
  return std::make_unique<SeparationGoal>(
      apart.distance, canvas, chosen_entries(canvas.model(), apart.tiles, apart.tags),
      chosen_entries(canvas.model(), apart.from_tiles, apart.from_tags));
}

}  // namespace tileloom
