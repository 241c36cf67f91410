#include <algorithm>

#include <numeric>
#include <utility>

#include "placer.hpp"

namespace tileloom {
namespace {

/// Clearing can go on for ever, and meanwhile one terrain swallows the others. So it stops once a
/// round of this many tries for each empty cell leaves over seven eighths as many empty.
constexpr std::int64_t kTriesPerCell = 8;
constexpr std::int64_t kLeastTries = 4096;

class Greedy final : public Placer {
 public:
  Greedy(Board& board, const Bias& bias, bool fill_holes, Statistics& statistics)
      : board_(board), bias_(bias), fill_holes_(fill_holes), statistics_(statistics) {}

  void begin(Random random) override {
    random_ = random;
    board_.clear();
    undecided_.resize(board_.cell_count());
    std::iota(undecided_.begin(), undecided_.end(), 0);
    stalled_ = false;

    begin_round();
  }

  bool advance(std::int64_t deadline) override {
    while (!undecided_.empty() && (!stalled_ || fill_holes_)) {
      if (statistics_.work >= deadline) return false;
      try_cell();
      if (--tries_left_ > 0) continue;
      stalled_ = stalled_ || undecided_.size() >= goal_;
      begin_round();
    }
    return true;
  }

  [[nodiscard]] Cell decided_count() const override {
    return board_.cell_count() - static_cast<Cell>(undecided_.size());
  }

  [[nodiscard]] Mix mix_at(Cell cell) const override {
    TileList tiles;
    board_.find_best_fitting(cell, tiles);
    return board_.rules().mix_of(tiles);
  }

  [[nodiscard]] bool is_untouched(Cell cell) const override {
    const auto sides = board_.rules().sides();
    return std::all_of(sides.begin(), sides.end(), [&](Direction side) {
      return board_.tile(board_.neighbor(cell, side)) == kNoTile;
    });
  }

 private:
  void begin_round() {
    tries_left_ = kTriesPerCell * std::ssize(undecided_) + kLeastTries;
    goal_ = undecided_.size() - undecided_.size() / 8;
  }

  void try_cell() {
    Cell& slot = undecided_[random_.below(static_cast<std::uint32_t>(undecided_.size()))];
    const Cell cell = std::exchange(slot, undecided_.back());
    undecided_.pop_back();
    const Rules& rules = board_.rules();
    const bool fits = board_.find_best_fitting(cell, fitting_);
    weigh(
        fitting_, [&](TileId tile) { return rules.chance(tile); },
        [&](TileId tile) { return bias_.cost(cell, tile); }, chances_);
    board_.set(cell, draw_from(fitting_, chances_, random_));
    statistics_.work += 2 + std::ssize(fitting_) / 16 + rules.tile_count() / 1024;
    ++statistics_.decisions;
    if (!fits && !stalled_) clear_round(cell);
  }

  /// Clears only the neighbours that clash. Clearing all of them undoes tiles faster than they are
  /// placed, on all but the loosest sets.
  void clear_round(Cell cell) {
    ++statistics_.conflicts;
    const TileId tile = board_.tile(cell);
    for (const Direction side : board_.rules().sides()) {
      const Cell neighbor = board_.neighbor(cell, side);
      const TileId other = board_.tile(neighbor);
      if (other == kNoTile || board_.fits(tile, side, other)) continue;
      board_.set(neighbor, kNoTile);
      undecided_.push_back(neighbor);
    }
  }

  Board& board_;
  const Bias& bias_;

  bool fill_holes_;
  Statistics& statistics_;
  Random random_;
  std::vector<Cell> undecided_;
  TileList fitting_;
  std::vector<std::uint64_t> chances_;
  std::int64_t tries_left_ = 0;
  std::size_t goal_ = 0;
  bool stalled_ = false;
};

}  // namespace

std::unique_ptr<Placer> make_greedy(Board& board, const Bias& bias, bool fill_holes,
                                    Statistics& statistics) {
  return std::make_unique<Greedy>(board, bias, fill_holes, statistics);
}

}  // namespace tileloom
