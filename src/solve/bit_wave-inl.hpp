// The Wave, on bit sets: what to decide next, and what to reopen.
// Highway includes this file once for each instruction set.
#if defined(TILELOOM_BIT_WAVE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILELOOM_BIT_WAVE_INL
#undef TILELOOM_BIT_WAVE_INL
#else
#define TILELOOM_BIT_WAVE_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <map>
#include <vector>

#include "cell_queue.hpp"
#include "late_cells.hpp"
#include "propagator-inl.hpp"
#include "start_sets.hpp"
#include "wave.hpp"

HWY_BEFORE_NAMESPACE();
namespace tileloom::HWY_NAMESPACE {

template <class Sets>
class BitWave final : public Wave {
 public:
  BitWave(const Rules& rules, const Grid& grid, Statistics& statistics)
      : rules_(rules), grid_(grid), statistics_(statistics), cells_(rules, grid) {}

  void fill(const TileList& tiles) override {
    forget();
    const std::vector<Word> set = set_of(tiles);
    sets().fill(set.data(), at(0), at(outside()));
    if (!supports_itself(set.data())) {
      for (Cell cell = 0; cell < outside(); ++cell) cells_.wake(cell);
    }
    charge_sweep(outside());
  }

  void fill_from(const StartSets& source) override {
    forget();
    source.for_each_run(0, outside(), [&](Cell first, Cell end, const Word* set) HWY_ATTR {
      sets().fill(set, at(first), at(end));
    });
    charge_sweep(outside());
  }

  void allow(const std::vector<Box>& boxes, const TileList& tiles) override {
    for (const Box& box : boxes) {
      grid_.for_each_cell(box, [&](Cell cell) HWY_ATTR { add_tiles(at(cell), tiles); });
      grid_.for_each_cell(grid_.grown(box, 1), [&](Cell cell) HWY_ATTR { cells_.wake(cell); });
    }
  }

  void restrict(const std::vector<Box>& boxes, const TileList& tiles) override {
    const std::vector<Word> allowed = set_of(tiles);
    grid_.for_each_cell(boxes, [&](Cell cell) HWY_ATTR {
      if (!sets().exceeds(at(cell), allowed.data())) return;
      sets().intersect(at(cell), allowed.data());
      cells_.wake(cell);
    });
    for (const Box& box : boxes) charge_sweep(box.volume());
  }

  void keep_as_start() override { start_ = StartSets(at(0), outside(), sets().words()); }

  [[nodiscard]] const StartSets& start() const override { return start_; }

  void begin(Order order, bool keep_trail, Random random) override {
    fill_from(start_);
    order_ = order;
    sets().rank_by(order);
    keep_trail_ = keep_trail;
    random_ = random;
    cursor_ = 0;
    discarded_ = 0;
    urgent_.clear();
  }

  void admit(const Box& box) override {
    grid_.for_each_run(box, [&](Cell first, Cell count) HWY_ATTR {
      // Most cells are still alike, and go in together.
      for (Cell cell = first, alike = first; cell < first + count; cell = alike) {
        while (alike < first + count && sets().equal(at(alike), at(cell)) &&
               is_late(alike) == is_late(cell))
          ++alike;
        queue_.admit(cell, alike, rank_of(cell));
      }
    });
    charge_sweep(box.volume());
  }

  void admit_all_alike() override {
    for (Cell cell = 0, alike = 0; cell < outside(); cell = alike) {
      while (alike < outside() && is_decided(alike) == is_decided(cell) &&
             is_late(alike) == is_late(cell))
        ++alike;
      queue_.admit(cell, alike,
                   is_decided(cell) ? kDecided : late_.place(cell, at(cell), kDecided - 1));
    }
    charge_sweep(outside());
  }

  void adopt(const TileList& draft) override {
    // A hole has no candidates, like the outside, so nothing narrows it.
    for (Cell cell = 0; cell < outside(); ++cell) sets().assign(at(cell), draft[cell]);
    queue_.admit(0, outside(), kDecided);
    charge_sweep(outside());
  }

  [[nodiscard]] bool is_hole(Cell cell) const override { return sets().count(at(cell)) == 0; }

  void set_reach(int candidates) override { cells_.set_reach(std::max(candidates, 1)); }

  void set_bias(const Bias& bias) override {
    bias_ = bias.empty() ? nullptr : &bias;
    late_ = LateCells(bias, sets().words());
  }

  Stop propagate(std::int64_t deadline) override {
    return in_stints(deadline,
                     [&](std::int64_t& work) HWY_ATTR { return cells_.pass_on_changes(work); });
  }

  Stop search(std::int64_t deadline) override {
    if constexpr (Sets::kIsOneWord) {
      if (rules_.is_loose() && cells_.reach() == 1 && !late_.are_possible())
        return search_until<true>(deadline);
    }
    return search_until<false>(deadline);
  }

  bool retract() override {
    if (last_.tile == kNoTile) return false;
    const Decision decision = last_;
    last_ = {};
    if (!earlier_.empty()) {
      last_ = earlier_.back();
      earlier_.pop_back();
    }
    const Cell cell = cells_.cell_on_trail(decision.entry);
    undo_to(decision.entry);
    cells_.save(cell);
    at(cell)[decision.tile / 64] ^= Word{1} << decision.tile % 64;
    cells_.wake(cell);
    return true;
  }

  void reopen(const Box& box) override {
    undo_to(0);
    forget_decisions();
    const auto restore = [&](const Box& area, std::uint32_t least_count) HWY_ATTR {
      grid_.for_each_run(area, [&](Cell first, Cell count) HWY_ATTR {
        cursor_ = std::min(cursor_, first);
        start_.for_each(first, count, [&](Cell cell, const Word* set) HWY_ATTR {
          if (sets().count(at(cell)) < least_count || sets().equal(at(cell), set)) return;
          cells_.save(cell);
          sets().copy(set, at(cell));
        });
      });
    };
    restore(box, 0);
    // Undecided cells round the box may have lost candidates to tiles that are now gone.
    const Box halo = grid_.grown(box, 1);
    restore(halo, 2);
    const Box rim = grid_.grown(halo, 1);
    grid_.for_each_cell(rim, [&](Cell cell) HWY_ATTR {
      if (!is_hole(cell) && sets().count(at(cell)) <= cells_.reach()) cells_.wake(cell);
    });
    discarded_ += box.volume();
    charge_sweep(4 * rim.volume());
  }

  void sweep_first(const Box& box) override {
    const auto older = std::ssize(urgent_);
    grid_.for_each_cell(box, [&](Cell cell) HWY_ATTR {
      if (queue_.is_admitted(cell)) urgent_.push_back(cell);
    });
    std::reverse(urgent_.begin() + older, urgent_.end());
  }

  bool solve_patch(std::span<const Cell> cells, const Word* allowed, int patience) override {
    forget_decisions();
    cells_.drop_trail();
    settled_ = 0;
    for (const Cell cell : cells) {
      cells_.save(cell);
      sets().copy(allowed, at(cell));
      allowed += sets().words();
    }
    // The cells round the patch go first, since they narrow it the most.
    for (const Cell cell : cells) {
      for (const Direction side : rules_.sides()) {
        const Cell neighbor = cells_.links().neighbor(cell, side);
        if (neighbor != outside() && !cells_.is_saved(neighbor)) cells_.wake(neighbor);
      }
    }
    for (const Cell cell : cells) cells_.wake(cell);
    while (search(kAllWork) != Stop::kFinished) {
      if (patience-- > 0 && retract()) continue;
      undo_patch();
      return false;
    }
    return true;
  }

  void undo_patch() override { undo_to(0); }
  [[nodiscard]] TileId tile_at(Cell cell) const override { return sets().only_tile(at(cell)); }
  [[nodiscard]] TileId last_tile() const override { return last_.tile; }

  [[nodiscard]] Cell conflict() const override { return cells_.conflict(); }
  [[nodiscard]] std::int64_t discarded() const override { return discarded_; }

  [[nodiscard]] Cell decided_count() const override {
    return order_ == Order::kScanline ? cursor_ : queue_.decided_count();
  }

  [[nodiscard]] TileList candidates_anywhere() const override {
    std::vector<Word> anywhere(sets().words());
    for (Cell cell = 0; cell < outside(); ++cell) {
      for (std::size_t i = 0; i < sets().words(); ++i) anywhere[i] |= at(cell)[i];
    }
    return list_of(anywhere.data());
  }

  [[nodiscard]] TileList tiles() const override {
    TileList tiles(outside());
    for (Cell cell = 0; cell < outside(); ++cell) tiles[cell] = sets().only_tile(at(cell));
    return tiles;
  }

  [[nodiscard]] Snapshot snapshot() const override {
    Snapshot snapshot(rules_);
    std::map<std::vector<Word>, std::uint32_t> known;
    for (Cell cell = 0; cell < outside(); ++cell) {
      if (is_decided(cell)) {
        snapshot.cells.push_back(sets().only_tile(at(cell)));
      } else if (cell > 0 && sets().equal(at(cell), at(cell - 1))) {
        snapshot.cells.push_back(snapshot.cells.back());
      } else {
        const auto [entry, is_new] = known.try_emplace({at(cell), at(cell) + sets().words()});
        if (is_new)
          entry->second = snapshot.add(
              rules_.mix_of(is_hole(cell) ? rules_.weighted_tiles() : list_of(at(cell))));
        snapshot.cells.push_back(entry->second);
      }
    }
    return snapshot;
  }

 private:
  static constexpr std::size_t kTrailWords = 1U << 26;  ///< Of sets.
  static constexpr std::size_t kStintSteps = 128;

  struct Decision {
    std::uint32_t entry = 0;  ///< Where its cell is on the trail.
    TileId tile = kNoTile;
  };

  HWY_INLINE Sets& sets() { return cells_.sets(); }
  [[nodiscard]] HWY_INLINE const Sets& sets() const { return cells_.sets(); }
  HWY_INLINE Word* at(std::size_t cell) { return cells_.at(cell); }
  [[nodiscard]] HWY_INLINE const Word* at(std::size_t cell) const { return cells_.at(cell); }
  [[nodiscard]] HWY_INLINE Cell outside() const { return cells_.links().outside(); }

  [[nodiscard]] std::vector<Word> set_of(const TileList& tiles) const {
    std::vector<Word> set(sets().words());
    add_tiles(set.data(), tiles);
    return set;
  }

  [[nodiscard]] TileList list_of(const Word* set) const {
    TileList tiles;
    sets().for_each_tile(
        set, [&](std::size_t tile) HWY_ATTR { tiles.push_back(static_cast<TileId>(tile)); });
    return tiles;
  }

  /// Whether a map with this set in every cell has nothing to propagate.
  bool supports_itself(const Word* set) {
    for (const Direction side : rules_.sides()) {
      const Word* allowed = sets().support(set, group_of(side)) + side % 4 * sets().words();
      if (sets().exceeds(set, allowed)) return false;
    }
    return sets().count(set) > 0;
  }

  void charge_sweep(std::int64_t cells) {
    statistics_.work += 1 + cells * static_cast<std::int64_t>(3 + sets().words()) / 32;
  }

  /// Leaves the candidates as they are.
  void forget() {
    cells_.forget();
    cells_.set_reach(rules_.tile_count());
    settled_ = 0;
    forget_decisions();
    queue_.clear(outside());
  }

  void forget_decisions() {
    last_ = {};
    earlier_.clear();
  }

  /// Has run(work) use up the work until the deadline, so little at a time that the room for all
  /// that it may push can be made beforehand.
  template <class Run>
  HWY_INLINE Stop in_stints(std::int64_t deadline, const Run& run) {
    while (statistics_.work < deadline) {
      cells_.make_room(kStintSteps + 1);
      const std::int64_t stint =
          std::min<std::int64_t>(deadline - statistics_.work, kStintSteps * sets().cost(0));
      std::int64_t left = stint;
      const Stop stop = run(left);
      statistics_.work += stint - left;
      if (stop != Stop::kPaused) return stop;
    }
    return Stop::kPaused;
  }

  /// With `kLoose`, a decision seldom changes more than its neighbours.
  template <bool kLoose>
  HWY_NOINLINE HWY_FLATTEN Stop search_until(std::int64_t deadline) {
    return in_stints(deadline, [&](std::int64_t& work) HWY_ATTR {
      for (;;) {
        if (const Stop stop = cells_.pass_on_changes(work); stop != Stop::kFinished) return stop;
        settle();
        if (keep_trail_ &&
            cells_.trail_size() > kTrailWords / sets().words() * cells_.entry_words()) [[unlikely]]
          return Stop::kFull;
        if (!decide_next<kLoose>()) return Stop::kFinished;
        work -= 1 + sets().cost(1);
      }
    });
  }

  [[nodiscard]] bool is_late(Cell cell) const { return late_.has(cell, at(cell)); }

  /// Moves the cells that changed to their new ranks, once however often each changed.
  HWY_INLINE void settle() {
    const auto requeue_all = [&](const auto& rank) HWY_ATTR {
      cells_.settle_from(settled_, [&](std::size_t cell) HWY_ATTR {
        queue_.move(cell, [&]() HWY_ATTR { return rank(cell); });
      });
    };
    if (!late_.are_possible()) [[likely]] {
      requeue_all([&](std::size_t cell) HWY_ATTR { return sets().odds(at(cell)).rank; });
    } else {
      requeue_all([&](std::size_t cell) HWY_ATTR { return rank_of(cell); });
    }
    if (keep_trail_) {
      settled_ = cells_.trail_size();
    } else {
      last_ = {};
      cells_.drop_trail();
      settled_ = 0;
    }
  }

  HWY_NOINLINE Rank rank_of(std::size_t cell) {
    return late_.place(cell, at(cell), sets().odds(at(cell)).rank);
  }

  [[nodiscard]] HWY_INLINE bool is_decided(Cell cell) const { return sets().count(at(cell)) == 1; }

  /// Takes the next cell to decide off the queue; the outside if there is none.
  HWY_INLINE Cell take_next(std::uint32_t random_bits) {
    if (order_ == Order::kScanline) {
      const Cell from = cursor_;
      while (is_decided(cursor_)) ++cursor_;
      statistics_.work += (cursor_ - from) / 16;
      return cursor_;
    }
    if (queue_.empty()) return outside();
    while (!urgent_.empty() && sets().count(at(urgent_.back())) <= 1) urgent_.pop_back();
    const Cell cell = urgent_.empty() ? queue_.pick(random_bits) : urgent_.back();
    queue_.take(cell);
    return cell;
  }

  HWY_NOINLINE TileId draw_biased(Cell cell) {
    drawable_.clear();
    sets().for_each_tile(at(cell), [&](std::size_t tile) HWY_ATTR {
      drawable_.push_back(static_cast<TileId>(tile));
    });
    const Cost* costs = &bias_->costs[bias_->first_cost[cell]];
    weigh(
        drawable_, [&](TileId tile) { return rules_.chance(tile); },
        [&](TileId tile) -> int { return costs[tile]; }, chances_);
    return draw_from(drawable_, chances_, random_);
  }

  template <bool kLoose>
  HWY_INLINE bool decide_next() {
    const std::uint64_t bits = random_.next();
    const Cell cell = take_next(static_cast<std::uint32_t>(bits >> 32));
    if (cell == outside()) return false;
    const TileId tile = bias_ == nullptr ? sets().draw(at(cell), static_cast<std::uint32_t>(bits))
                                         : draw_biased(cell);

    if (last_.tile != kNoTile) earlier_.push_back(last_);
    last_ = {static_cast<std::uint32_t>(settled_), tile};
    ++statistics_.decisions;
    if constexpr (kLoose) {
      cells_.decide_and_settle(cell, tile, [&](std::size_t neighbor) HWY_ATTR {
        queue_.move(neighbor, [&]() HWY_ATTR { return sets().odds(at(neighbor)).rank; });
      });
      settled_ = cells_.trail_size();
    } else {
      settled_ += cells_.entry_words();
      cells_.decide(cell, tile);
    }
    return true;
  }

  void undo_to(std::size_t size) {
    const auto changes =
        static_cast<std::int64_t>((cells_.trail_size() - size) / cells_.entry_words());
    discarded_ += 1 + changes / 4;
    statistics_.work += 1 + changes / 2;
    cells_.undo_to(size, [&](Cell cell, std::size_t entry) HWY_ATTR {
      cursor_ = std::min(cursor_, cell);
      if (entry < settled_) queue_.move(cell, [&]() HWY_ATTR { return rank_of(cell); });
    });
    settled_ = size;
  }

  const Rules& rules_;
  const Grid& grid_;
  Statistics& statistics_;
  Propagator<Sets> cells_;
  StartSets start_;

  std::size_t settled_ = 0;  ///< The queue knows of the changes on the trail up to here.
  Decision last_;
  std::vector<Decision> earlier_;  ///< Only with `keep_trail_`.
  bool keep_trail_ = false;

  Order order_ = Order::kEntropy;
  CellQueue queue_;
  Cell cursor_ = 0;           ///< In scanline order, every cell before this one is decided.
  std::vector<Cell> urgent_;  ///< Cells to decide before any other, from the back.
  Random random_;
  const Bias* bias_ = nullptr;
  LateCells late_;
  TileList drawable_;
  std::vector<std::uint64_t> chances_;
  std::int64_t discarded_ = 0;
};

}  // namespace tileloom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
