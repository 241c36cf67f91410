// Compiles the lookahead method once for each instruction set, and picks one at run time.
#include <algorithm>

#include "cell_queue.hpp"
#include "placer.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lookahead.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "costs-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tileloom::HWY_NAMESPACE {
namespace {

/// A map that grows from one place tends to keep the terrain that it began with.
constexpr Cell kCellsPerSeed = 500;

/// However rare a tile is, its weight alone must not make it look ruled out.
constexpr int kRarestCost = 10 * kCostPerBit;

class Lookahead final : public Placer {
 public:
  Lookahead(Board& board, const Bias& bias, const Grid& grid, const Spheres& spheres,
            Statistics& statistics)
      : board_(board),
        bias_(bias),
        grid_(grid),
        spheres_(spheres),
        statistics_(statistics),
        width_(Spheres::width_for(board.rules())),
        targets_(spheres.offsets().size()) {
    for (const Coordinates& offset : spheres.offsets()) steps_.push_back(grid.cell(offset));
    describe_kinds(weigh_tiles());
  }

  void begin(Random random) override {
    random_ = random;
    board_.clear();
    rows_.resize(kind_ranks_.size() * width_);
    spare_rows_.clear();
    seeds_left_ = spheres_.fade_out() ? board_.cell_count() / kCellsPerSeed : 0;
    row_of_.assign(std::size_t{board_.cell_count()} + 1, kNoRow);
    queue_.clear(board_.cell_count());
    for (Cell cell = 0, alike = 0; cell < board_.cell_count(); cell = alike) {
      const std::uint32_t kind = board_.kind(cell);
      while (alike < board_.cell_count() && board_.kind(alike) == kind) row_of_[alike++] = kind;
      queue_.admit(cell, alike, kind_ranks_[kind]);
    }
  }

  bool advance(std::int64_t deadline) override {
    while (!queue_.empty()) {
      if (statistics_.work >= deadline) return false;
      const Cell cell = next_cell();
      queue_.take(cell);
      board_.find_best_fitting(cell, fitting_);
      weigh_at(cell, fitting_, chances_);
      const TileId tile = draw_from(fitting_, chances_, random_);
      board_.set(cell, tile);
      if (!is_untouched(cell)) spare_rows_.push_back(row_of_[cell]);
      row_of_[cell] = kNoRow;
      spread(cell, tile);
      ++statistics_.decisions;
    }
    return true;
  }

  [[nodiscard]] Cell decided_count() const override { return queue_.decided_count(); }
  [[nodiscard]] bool is_untouched(Cell cell) const override {
    return row_of_[cell] < kind_ranks_.size();
  }

  [[nodiscard]] Mix mix_at(Cell cell) const override {
    TileList tiles;
    board_.find_best_fitting(cell, tiles);
    std::vector<std::uint64_t> chances;
    weigh_at(cell, tiles, chances);
    Mix mix;
    for (const TileId tile : tiles)
      mix.emplace_back(tile, static_cast<std::uint32_t>(chances[mix.size()] >> 24) + 1);
    return mix;
  }

 private:
  static constexpr std::uint32_t kNoRow = ~std::uint32_t{0};

  /// A cost for each tile's weight, and a correction for what that cost leaves out.
  std::vector<Cost> weigh_tiles() {
    const Rules& rules = board_.rules();
    std::uint32_t heaviest = 1;
    for (int tile = 0; tile < rules.tile_count(); ++tile)
      heaviest = std::max(heaviest, rules.chance(static_cast<TileId>(tile)));
    std::vector<Cost> costs;
    for (int tile = 0; tile < rules.tile_count(); ++tile) {
      const std::uint32_t chance = rules.chance(static_cast<TileId>(tile));
      const auto exact = static_cast<int>(
          (fixed_log2(heaviest) - fixed_log2(chance)) * kCostPerBit >> kLogFractionBits);
      costs.push_back(static_cast<Cost>(std::min(exact, kRarestCost)));
      const std::uint64_t share = (std::uint64_t{chance} << 35) / heaviest;
      corrections_.push_back(
          static_cast<std::uint32_t>((share << 9) / chance_of_cost(costs.back())) + 1);
    }
    return costs;
  }

  void describe_kinds(const std::vector<Cost>& weight_costs) {
    rows_.assign(board_.kind_count() * width_, kRuledOut);
    const std::vector<Cost> even(width_);
    for (std::uint32_t kind = 0; kind < board_.kind_count(); ++kind) {
      for (const TileId tile : board_.tiles_of_kind(kind)) row(kind)[tile] = weight_costs[tile];
      kind_ranks_.push_back(multiply(row(kind), even.data(), width_, row(kind)));
    }
  }

  Cell next_cell() {
    while (seeds_left_ > 0) {
      --seeds_left_;
      const Cell cell = random_.below(board_.cell_count());
      if (is_untouched(cell)) return cell;
    }
    return queue_.pick(static_cast<std::uint32_t>(random_.next()));
  }

  Cost* row(std::uint32_t index) { return &rows_[index * width_]; }

  void weigh_at(Cell cell, const TileList& tiles, std::vector<std::uint64_t>& chances) const {
    const Cost* costs = &rows_[row_of_[cell] * width_];
    weigh(
        tiles, [&](TileId tile) { return corrections_[tile]; },
        [&](TileId tile) { return costs[tile] + bias_.cost(cell, tile); }, chances);
  }

  /// A cell has a row of its own only from when a sphere first reaches it until it is decided.
  std::uint32_t new_row() {
    if (spare_rows_.empty()) {
      rows_.resize(rows_.size() + width_);
      return static_cast<std::uint32_t>(rows_.size() / width_ - 1);
    }
    const std::uint32_t index = spare_rows_.back();
    spare_rows_.pop_back();
    return index;
  }

  /// The cell at an offset, or the outside.
  [[nodiscard]] Cell near_edge(Coordinates at, const Coordinates& offset) const {
    for (int axis = 0; axis < 3; ++axis) {
      const int extent = grid_.extent(axis);
      at[axis] += offset[axis];
      if (at[axis] >= 0 && at[axis] < extent) continue;
      if (!grid_.wraps(axis)) return board_.cell_count();
      at[axis] += at[axis] < 0 ? extent : -extent;
    }
    return grid_.cell(at);
  }

  void spread(Cell center, TileId tile) {
    const Coordinates at = grid_.coordinates(center);
    bool inside = true;
    for (int axis = 0; axis < 3; ++axis) {
      inside &= grid_.extent(axis) == 1 || (at[axis] >= spheres_.radius() &&
                                            at[axis] < grid_.extent(axis) - spheres_.radius());
    }
    // Half the cells are decided. Finding the others first saves a branch that cannot be predicted.
    std::size_t count = 0;
    for (const Spheres::Shell& shell : spheres_.shells(tile)) {
      const Cell cell =
          inside ? center + steps_[shell.offset] : near_edge(at, spheres_.offsets()[shell.offset]);
      targets_[count] = {cell, spheres_.costs(shell)};
      count += static_cast<std::size_t>(row_of_[cell] != kNoRow);
    }
    for (const auto& [cell, costs] : std::span(targets_).first(count)) {
      const std::uint32_t before = row_of_[cell];
      if (is_untouched(cell)) row_of_[cell] = new_row();
      const Rank rank = multiply(row(before), costs, width_, row(row_of_[cell]));
      queue_.move(cell, [&] { return rank; });
    }
    statistics_.work += 3 + static_cast<std::int64_t>(count * (256 + width_) / 512);
  }

  Board& board_;
  const Bias& bias_;
  const Grid& grid_;
  const Spheres& spheres_;
  Statistics& statistics_;
  std::size_t width_;
  std::vector<Cell> steps_;  ///< What each offset adds to the index of a cell far from any edge.
  std::vector<std::uint32_t> corrections_;
  std::vector<Rank> kind_ranks_;

  std::vector<Cost>
      rows_;  ///< Distributions: first one for each kind of cell, which never changes.
  std::vector<std::uint32_t> spare_rows_;
  std::vector<std::uint32_t> row_of_;
  CellQueue queue_;
  Random random_;
  Cell seeds_left_ = 0;
  TileList fitting_;
  std::vector<std::uint64_t> chances_;
  std::vector<std::pair<Cell, const Cost*>> targets_;
};

std::unique_ptr<Placer> make_vector_lookahead(Board& board, const Bias& bias, const Grid& grid,
                                              const Spheres& spheres, Statistics& statistics) {
  return std::make_unique<Lookahead>(board, bias, grid, spheres, statistics);
}

}  // namespace
}  // namespace tileloom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tileloom {

std::unique_ptr<Placer> make_lookahead(Board& board, const Bias& bias, const Grid& grid,
                                       const Spheres& spheres, Statistics& statistics,
                                       InstructionSet instructions) {
  return TILELOOM_DISPATCH(make_vector_lookahead, instructions)(board, bias, grid, spheres,
                                                                statistics);
}

}  // namespace tileloom
#endif
