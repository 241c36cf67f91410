// The Wave, on bit sets. Highway includes this file once for each instruction set.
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

#include "cell_fifo.hpp"
#include "cell_queue.hpp"
#include "late_cells.hpp"
#include "links.hpp"
#include "start_sets.hpp"
#include "supports-inl.hpp"
#include "trail.hpp"
#include "wave.hpp"

HWY_BEFORE_NAMESPACE();
namespace tileloom::HWY_NAMESPACE {

template <class Sets>
class BitWave final : public Wave {
 public:
  BitWave(const Rules& rules, const Grid& grid, Statistics& statistics)
      : rules_(rules),
        grid_(grid),
        statistics_(statistics),
        sets_(rules),
        links_(grid),
        layered_(rules.layered()),
        // The outside has no candidates, so nothing ever changes it.
        candidates_((std::size_t{links_.outside()} + 1) * sets_.words()),
        marks_(links_.outside() + 1, kUnmarked) {}

  void fill(const TileList& tiles) override {
    forget();
    queue_.clear(links_.outside());
    reach_ = rules_.tile_count();
    const std::vector<Word> set = set_of(tiles);
    for (Cell cell = 0; cell < links_.outside(); ++cell) sets_.copy(set.data(), at(cell));
    if (!supports_itself(set.data())) {
      for (Cell cell = 0; cell < links_.outside(); ++cell) wake(cell);
    }
    charge_sweep(links_.outside());
  }

  void fill_from(const StartSets& sets) override {
    forget();
    queue_.clear(links_.outside());
    reach_ = rules_.tile_count();
    sets.for_each(0, links_.outside(),
                  [&](Cell cell, const Word* set) HWY_ATTR { sets_.copy(set, at(cell)); });
    charge_sweep(links_.outside());
  }

  void allow(const std::vector<Box>& boxes, const TileList& tiles) override {
    for (const Box& box : boxes) {
      grid_.for_each_cell(box, [&](Cell cell) HWY_ATTR { add_tiles(at(cell), tiles); });
      grid_.for_each_cell(grid_.grown(box, 1), [&](Cell cell) HWY_ATTR { wake(cell); });
    }
  }

  void restrict(const std::vector<Box>& boxes, const TileList& tiles) override {
    const std::vector<Word> allowed = set_of(tiles);
    grid_.for_each_cell(boxes, [&](Cell cell) HWY_ATTR {
      if (!sets_.exceeds(at(cell), allowed.data())) return;
      sets_.intersect(at(cell), allowed.data());
      wake(cell);
    });
    for (const Box& box : boxes) charge_sweep(box.volume());
  }

  void keep_as_start() override { start_ = StartSets(at(0), links_.outside(), sets_.words()); }

  [[nodiscard]] const StartSets& start() const override { return start_; }

  void begin(Order order, bool keep_trail, Random random) override {
    fill_from(start_);
    order_ = order;
    sets_.rank_by(order);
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
        while (alike < first + count && sets_.equal(at(alike), at(cell)) &&
               is_late(alike) == is_late(cell))
          ++alike;
        queue_.admit(cell, alike, rank_of(cell));
      }
    });
    charge_sweep(box.volume());
  }

  void admit_all_alike() override {
    for (Cell cell = 0, alike = 0; cell < links_.outside(); cell = alike) {
      while (alike < links_.outside() && is_decided(alike) == is_decided(cell) &&
             is_late(alike) == is_late(cell))
        ++alike;
      queue_.admit(cell, alike,
                   is_decided(cell) ? kDecided : late_.place(cell, at(cell), kDecided - 1));
    }
    charge_sweep(links_.outside());
  }

  void adopt(const TileList& draft) override {
    // A hole has no candidates, like the outside, so nothing narrows it.
    for (Cell cell = 0; cell < links_.outside(); ++cell) sets_.assign(at(cell), draft[cell]);
    queue_.admit(0, links_.outside(), kDecided);
    charge_sweep(links_.outside());
  }

  [[nodiscard]] bool is_hole(Cell cell) const override { return sets_.count(at(cell)) == 0; }

  void set_reach(int candidates) override { reach_ = std::max(candidates, 1); }

  void set_bias(const Bias& bias) override {
    bias_ = bias.empty() ? nullptr : &bias;
    late_ = LateCells(bias, sets_.words());
  }

  Stop propagate(std::int64_t deadline) override {
    return in_stints(deadline, [&](std::int64_t& work) HWY_ATTR { return pass_on_changes(work); });
  }

  HWY_FLATTEN Stop search(std::int64_t deadline) override {
    return in_stints(deadline, [&](std::int64_t& work) HWY_ATTR {
      for (;;) {
        if (const Stop stop = pass_on_changes(work); stop != Stop::kFinished) return stop;
        settle();
        if (keep_trail_ && trail_.size() > kTrailWords / sets_.words() * entry_words()) [[unlikely]]
          return Stop::kFull;
        if (!decide_next()) return Stop::kFinished;
        work -= 1 + sets_.cost(1);
      }
    });
  }

  bool retract() override {
    if (last_.tile == kNoTile) return false;
    const Decision decision = last_;
    last_ = {};
    if (!earlier_.empty()) {
      last_ = earlier_.back();
      earlier_.pop_back();
    }
    const auto cell = static_cast<Cell>(*trail_.at(decision.entry));
    undo_to(decision.entry);
    save(cell);
    at(cell)[decision.tile / 64] ^= Word{1} << decision.tile % 64;
    wake(cell);
    return true;
  }

  void reopen(const Box& box) override {
    undo_to(0);
    forget_decisions();
    const auto restore = [&](const Box& area, std::uint32_t least_count) HWY_ATTR {
      grid_.for_each_run(area, [&](Cell first, Cell count) HWY_ATTR {
        cursor_ = std::min(cursor_, first);
        start_.for_each(first, count, [&](Cell cell, const Word* set) HWY_ATTR {
          if (sets_.count(at(cell)) < least_count || sets_.equal(at(cell), set)) return;
          save(cell);
          sets_.copy(set, at(cell));
        });
      });
    };
    restore(box, 0);
    // Undecided cells round the box may have lost candidates to tiles that are now gone.
    const Box halo = grid_.grown(box, 1);
    restore(halo, 2);
    const Box rim = grid_.grown(halo, 1);
    grid_.for_each_cell(rim, [&](Cell cell) HWY_ATTR {
      if (!is_hole(cell) && sets_.count(at(cell)) <= reach_) wake(cell);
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

  bool solve_patch(std::span<const Cell> cells, const Word* sets, int patience) override {
    forget_decisions();
    trail_.shrink_to(settled_ = 0);
    for (const Cell cell : cells) {
      save(cell);
      sets_.copy(sets, at(cell));
      sets += sets_.words();
    }
    // The cells round the patch go first, since they narrow it the most.
    for (const Cell cell : cells) {
      for (const Direction side : rules_.sides()) {
        const Cell neighbor = links_.neighbor(cell, side);
        if (neighbor != links_.outside() && (marks_[neighbor] & kUnsaved) != 0) wake(neighbor);
      }
    }
    for (const Cell cell : cells) wake(cell);
    while (search(kAllWork) != Stop::kFinished) {
      if (patience-- > 0 && retract()) continue;
      undo_patch();
      return false;
    }
    return true;
  }

  void undo_patch() override { undo_to(0); }
  [[nodiscard]] TileId tile_at(Cell cell) const override { return sets_.only_tile(at(cell)); }
  [[nodiscard]] TileId last_tile() const override { return last_.tile; }

  [[nodiscard]] Cell conflict() const override { return conflict_; }
  [[nodiscard]] std::int64_t discarded() const override { return discarded_; }

  [[nodiscard]] Cell decided_count() const override {
    return order_ == Order::kScanline ? cursor_ : queue_.decided_count();
  }

  [[nodiscard]] TileList candidates_anywhere() const override {
    std::vector<Word> anywhere(sets_.words());
    for (Cell cell = 0; cell < links_.outside(); ++cell) {
      for (std::size_t i = 0; i < sets_.words(); ++i) anywhere[i] |= at(cell)[i];
    }
    return list_of(anywhere.data());
  }

  [[nodiscard]] TileList tiles() const override {
    TileList tiles(links_.outside());
    for (Cell cell = 0; cell < links_.outside(); ++cell) tiles[cell] = sets_.only_tile(at(cell));
    return tiles;
  }

  [[nodiscard]] Snapshot snapshot() const override {
    Snapshot snapshot(rules_);
    std::map<std::vector<Word>, std::uint32_t> known;
    for (Cell cell = 0; cell < links_.outside(); ++cell) {
      if (is_decided(cell)) {
        snapshot.cells.push_back(sets_.only_tile(at(cell)));
      } else if (cell > 0 && sets_.equal(at(cell), at(cell - 1))) {
        snapshot.cells.push_back(snapshot.cells.back());
      } else {
        const auto [entry, is_new] = known.try_emplace({at(cell), at(cell) + sets_.words()});
        if (is_new)
          entry->second = snapshot.add(
              rules_.mix_of(is_hole(cell) ? rules_.weighted_tiles() : list_of(at(cell))));
        snapshot.cells.push_back(entry->second);
      }
    }
    return snapshot;
  }

 private:
  /// Flags of a cell: that it is not on the awake list, and not on the unsettled part of the trail.
  using Marks = std::uint16_t;
  static constexpr Marks kAsleep = 1;
  static constexpr Marks kUnsaved = 2;
  static constexpr Marks kUnmarked = kAsleep | kUnsaved;

  static constexpr std::size_t kTrailWords = 1U << 26;  ///< Of sets.
  static constexpr std::size_t kStintSteps = 128;

  struct Decision {
    std::uint32_t entry = 0;  ///< Where its cell is on the trail.
    TileId tile = kNoTile;
  };

  HWY_INLINE Word* at(std::size_t cell) { return &candidates_[cell * sets_.words()]; }
  [[nodiscard]] HWY_INLINE const Word* at(std::size_t cell) const {
    return &candidates_[cell * sets_.words()];
  }
  [[nodiscard]] HWY_INLINE std::size_t entry_words() const { return 1 + sets_.words(); }

  [[nodiscard]] std::vector<Word> set_of(const TileList& tiles) const {
    std::vector<Word> set(sets_.words());
    add_tiles(set.data(), tiles);
    return set;
  }

  [[nodiscard]] TileList list_of(const Word* set) const {
    TileList tiles;
    sets_.for_each_tile(
        set, [&](std::size_t tile) HWY_ATTR { tiles.push_back(static_cast<TileId>(tile)); });
    return tiles;
  }

  /// Whether a map with this set in every cell has nothing to propagate.
  bool supports_itself(const Word* set) {
    for (const Direction side : rules_.sides()) {
      const Word* allowed = sets_.support(set, group_of(side)) + side % 4 * sets_.words();
      if (sets_.exceeds(set, allowed)) return false;
    }
    return sets_.count(set) > 0;
  }

  void charge_sweep(std::int64_t cells) {
    statistics_.work += 1 + cells * static_cast<std::int64_t>(3 + sets_.words()) / 32;
  }

  /// Drops the trail and the awake list, and leaves the candidates as they are.
  void forget() {
    std::fill(marks_.begin(), marks_.end(), kUnmarked);
    forget_decisions();
    trail_.shrink_to(settled_ = 0);
    awake_.clear();
  }

  void forget_decisions() {
    last_ = {};
    earlier_.clear();
  }

  HWY_INLINE void wake(Cell cell) {
    awake_.reserve(1);
    awake_.push_if(marks_[cell] & kAsleep, cell);
    marks_[cell] &= ~kAsleep;
  }

  /// Puts a cell on the trail before it is changed, unless it is there already.
  HWY_INLINE void save(Cell cell) {
    trail_.reserve(entry_words());
    record(cell, marks_[cell] / kUnsaved);
    marks_[cell] &= ~kUnsaved;
  }

  HWY_INLINE void record(std::size_t cell, std::size_t keeps) {
    *trail_.top() = cell;
    sets_.copy(at(cell), trail_.top() + 1);
    trail_.push(keeps * entry_words());
  }

  /// Has run(work) use up the work until the deadline, so little at a time that the room for all
  /// that it may push can be made beforehand.
  template <class Run>
  HWY_INLINE Stop in_stints(std::int64_t deadline, const Run& run) {
    constexpr std::size_t kPushes = (kStintSteps + 1) * (1 + kDirections.size());
    while (statistics_.work < deadline) {
      trail_.reserve(kPushes * entry_words());
      awake_.reserve(kPushes);
      const std::int64_t stint =
          std::min<std::int64_t>(deadline - statistics_.work, kStintSteps * sets_.cost(0));
      std::int64_t left = stint;
      const Stop stop = run(left);
      statistics_.work += stint - left;
      if (stop != Stop::kPaused) return stop;
    }
    return Stop::kPaused;
  }

  /// Narrows a cell to the tiles that are allowed. `changes` is 1 if it has any others, or else 0.
  HWY_INLINE void narrow(std::size_t cell, const Word* allowed, std::size_t changes) {
    const std::size_t marks = marks_[cell];
    record(cell, marks / kUnsaved & changes);
    const std::uint32_t left = sets_.intersect(at(cell), allowed);
    const std::size_t wakes = marks & changes & std::size_t{left <= reach_};
    awake_.push_if(wakes, static_cast<Cell>(cell));
    marks_[cell] = static_cast<Marks>(marks & ~(changes * kUnsaved + wakes));
  }

  /// Narrows the neighbours on `kSides` sides from `kFirst` to the sets that `allowed` holds.
  template <std::size_t kFirst, std::size_t kSides>
  HWY_INLINE void narrow_sides(Cell from, const Word* allowed) {
    const Links::Steps& steps = links_.steps(from);
    // Which neighbours change cannot be predicted. One word is narrowed sooner than it is asked
    // about, and for more, finding them all first costs one wrong guess, not four.
    std::uint32_t changing = 0;
    HWY_UNROLL(4)
    for (std::size_t side = 0; side < kSides; ++side) {
      const Cell cell = links_.neighbor(from, steps, kFirst + side);
      const std::uint32_t changes = sets_.exceeds(at(cell), allowed + side * sets_.words()) ? 1 : 0;
      if constexpr (Sets::kIsOneWord) {
        narrow(cell, allowed + side, changes);
      } else {
        changing |= changes << side;
      }
    }
    for (; changing != 0; changing &= changing - 1) {
      const std::size_t side = std::countr_zero(changing);
      narrow(from + steps[kFirst + side], allowed + side * sets_.words(), 1);
    }
  }

  template <class Support>
  HWY_INLINE void narrow_neighbors(Cell cell, const Support& support) {
    narrow_sides<kNorth, 4>(cell, support(kPlanar));
    if (layered_) narrow_sides<kUp, 2>(cell, support(kVertical));
  }

  HWY_INLINE Stop pass_on_changes(std::int64_t& work) {
    for (;;) {
      if (work <= 0) [[unlikely]]
        return Stop::kPaused;
      if (awake_.empty()) break;
      const Cell cell = awake_.pop();
      marks_[cell] |= kAsleep;
      const std::uint32_t count = sets_.count(at(cell));
      work -= sets_.cost(count);
      if (count == 0) [[unlikely]] {
        conflict_ = cell;
        return Stop::kConflict;
      }
      narrow_neighbors(cell,
                       [&](SideGroup group) HWY_ATTR { return sets_.support(at(cell), group); });
    }
    return Stop::kFinished;
  }

  [[nodiscard]] bool is_late(Cell cell) const { return late_.has(cell, at(cell)); }

  /// Moves the cells that changed to their new ranks, once however often each changed.
  HWY_INLINE void settle() {
    const auto requeue_all = [&](const auto& rank) HWY_ATTR {
      const Word* const end = trail_.top();
      for (const Word* entry = trail_.at(settled_); entry != end; entry += entry_words()) {
        const std::size_t cell = *entry;
        marks_[cell] = kUnmarked;
        queue_.move(cell, [&]() HWY_ATTR { return rank(cell); });
      }
    };
    if (!late_.are_possible()) [[likely]] {
      requeue_all([&](std::size_t cell) HWY_ATTR { return sets_.odds(at(cell)).rank; });
    } else {
      requeue_all([&](std::size_t cell) HWY_ATTR { return rank_of(cell); });
    }
    if (keep_trail_) {
      settled_ = trail_.size();
    } else {
      last_ = {};
      trail_.shrink_to(settled_ = 0);
    }
  }

  HWY_NOINLINE Rank rank_of(std::size_t cell) {
    return late_.place(cell, at(cell), sets_.odds(at(cell)).rank);
  }

  [[nodiscard]] HWY_INLINE bool is_decided(Cell cell) const { return sets_.count(at(cell)) == 1; }

  /// Takes the next cell to decide off the queue; the outside if there is none.
  HWY_INLINE Cell take_next(std::uint32_t random_bits) {
    if (order_ == Order::kScanline) {
      const Cell from = cursor_;
      while (is_decided(cursor_)) ++cursor_;
      statistics_.work += (cursor_ - from) / 16;
      return cursor_;
    }
    if (queue_.empty()) return links_.outside();
    while (!urgent_.empty() && sets_.count(at(urgent_.back())) <= 1) urgent_.pop_back();
    const Cell cell = urgent_.empty() ? queue_.pick(random_bits) : urgent_.back();
    queue_.take(cell);
    return cell;
  }

  HWY_NOINLINE TileId draw_biased(Cell cell) {
    drawable_.clear();
    sets_.for_each_tile(at(cell), [&](std::size_t tile)
                                      HWY_ATTR { drawable_.push_back(static_cast<TileId>(tile)); });
    const Cost* costs = &bias_->costs[bias_->first_cost[cell]];
    weigh(
        drawable_, [&](TileId tile) { return rules_.chance(tile); },
        [&](TileId tile) -> int { return costs[tile]; }, chances_);
    return draw_from(drawable_, chances_, random_);
  }

  HWY_INLINE bool decide_next() {
    const std::uint64_t bits = random_.next();
    const Cell cell = take_next(static_cast<std::uint32_t>(bits >> 32));
    if (cell == links_.outside()) return false;
    Word* set = at(cell);
    const TileId tile =
        bias_ == nullptr ? sets_.draw(set, static_cast<std::uint32_t>(bits)) : draw_biased(cell);

    if (last_.tile != kNoTile) earlier_.push_back(last_);
    last_ = {static_cast<std::uint32_t>(settled_), tile};
    record(cell, 1);
    settled_ += entry_words();
    sets_.assign(set, tile);
    ++statistics_.decisions;
    narrow_neighbors(
        cell, [&](SideGroup group) HWY_ATTR { return sets_.tile_support(set, tile, group); });
    return true;
  }

  void undo_to(std::size_t size) {
    while (!awake_.empty()) marks_[awake_.pop()] = kUnmarked;
    const auto changes = static_cast<std::int64_t>((trail_.size() - size) / entry_words());
    discarded_ += 1 + changes / 4;
    statistics_.work += 1 + changes / 2;
    for (std::size_t entry = trail_.size(); entry > size;) {
      entry -= entry_words();
      const auto cell = static_cast<Cell>(*trail_.at(entry));
      sets_.copy(trail_.at(entry) + 1, at(cell));
      marks_[cell] = kUnmarked;
      cursor_ = std::min(cursor_, cell);
      if (entry < settled_) queue_.move(cell, [&]() HWY_ATTR { return rank_of(cell); });
    }
    trail_.shrink_to(settled_ = size);
  }

  const Rules& rules_;
  const Grid& grid_;
  Statistics& statistics_;
  Sets sets_;
  Links links_;
  bool layered_;

  std::vector<Word> candidates_;
  std::vector<Marks> marks_;
  StartSets start_;

  CellFifo awake_;
  std::uint32_t reach_ = 1;

  Trail trail_;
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
  Cell conflict_ = 0;
  std::int64_t discarded_ = 0;
};

}  // namespace tileloom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
