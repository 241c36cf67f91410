// The Wave, on bit sets. Highway includes this file once for each instruction set.
#if defined(TILELOOM_BIT_WAVE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILELOOM_BIT_WAVE_INL
#undef TILELOOM_BIT_WAVE_INL
#else
#define TILELOOM_BIT_WAVE_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <vector>

#include "cell_queue.hpp"
#include "links.hpp"
#include "start_sets.hpp"
#include "tile_sets-inl.hpp"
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
        marks_(links_.outside() + 1),
        awake_(new Cell[std::bit_ceil(marks_.size())]),
        awake_mask_(std::bit_ceil(links_.outside() + 1) - 1) {}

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

  void allow(const Box& box, const TileList& tiles) override {
    grid_.for_each_cell(box, [&](Cell cell) HWY_ATTR { add_tiles(at(cell), tiles); });
    grid_.for_each_cell(grid_.grown(box, 1), [&](Cell cell) HWY_ATTR { wake(cell); });
  }

  void restrict(const Box& box, const TileList& tiles) override {
    const std::vector<Word> allowed = set_of(tiles);
    std::vector<Word> before(sets_.words());
    grid_.for_each_cell(box, [&](Cell cell) HWY_ATTR {
      if (sets_.narrow(at(cell), allowed.data(), before.data())) wake(cell);
    });
    charge_sweep(box.volume());
  }

  void keep_as_start() override { start_ = StartSets(at(0), links_.outside(), sets_.words()); }

  void begin(Order order, bool keep_trail, Random random) override {
    forget();
    queue_.clear(links_.outside());
    order_ = order;
    keep_trail_ = keep_trail;
    random_ = random;
    cursor_ = 0;
    discarded_ = 0;
    urgent_.clear();
    start_.for_each(0, links_.outside(),
                    [&](Cell cell, const Word* set) HWY_ATTR { sets_.copy(set, at(cell)); });
    charge_sweep(links_.outside());
  }

  void admit(const Box& box) override {
    // Most cells are still alike, and a level costs more than a comparison.
    const Word* known = at(links_.outside());
    Level level = kDecided;
    grid_.for_each_cell(box, [&](Cell cell) HWY_ATTR {
      if (!sets_.equal(at(cell), known)) {
        known = at(cell);
        level = level_of(known);
      }
      queue_.admit(cell, level);
    });
    charge_sweep(box.volume());
  }

  void set_reach(int candidates) override { reach_ = std::max(candidates, 1); }

  Stop propagate(std::int64_t deadline) override { return pass_on_changes(deadline); }

  Stop search(std::int64_t deadline) override {
    for (;;) {
      if (const Stop stop = pass_on_changes(deadline); stop != Stop::kFinished) return stop;
      settle();
      if (trail_size_ > kTrailWords / sets_.words()) [[unlikely]] return Stop::kFull;
      if (!decide_next()) return Stop::kFinished;
    }
  }

  bool retract() override {
    if (decisions_.empty()) return false;
    const Decision decision = decisions_.back();
    decisions_.pop_back();
    undo_to(decision.trail_size);
    save(decision.cell);
    at(decision.cell)[decision.tile / 64] ^= Word{1} << decision.tile % 64;
    wake(decision.cell);
    return true;
  }

  void reopen(const Box& box) override {
    undo_to(0);
    decisions_.clear();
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
    restore(box, 1);
    // Undecided cells round the box may have lost candidates to tiles that are now gone.
    const Box halo = grid_.grown(box, 1);
    restore(halo, 2);
    const Box rim = grid_.grown(halo, 1);
    grid_.for_each_cell(rim, [&](Cell cell) HWY_ATTR {
      if (sets_.count(at(cell)) <= reach_) wake(cell);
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
    TileList tiles;
    sets_.for_each_tile(anywhere.data(),
                        [&](std::size_t tile) HWY_ATTR { tiles.push_back(static_cast<TileId>(tile)); });
    return tiles;
  }

  [[nodiscard]] TileList tiles() const override {
    TileList tiles(links_.outside());
    for (Cell cell = 0; cell < links_.outside(); ++cell) tiles[cell] = sets_.only_tile(at(cell));
    return tiles;
  }

 private:
  /// Flags of a cell: that it is on the awake list, and on the unsettled part of the trail.
  using Marks = std::uint16_t;
  static constexpr Marks kAwake = 1;
  static constexpr Marks kSaved = 2;

  static constexpr std::uint32_t kTrailWords = 1U << 26;

  struct Decision {
    Cell cell;
    TileId tile;
    std::uint32_t trail_size;
  };

  HWY_INLINE Word* at(Cell cell) { return &candidates_[cell * sets_.words()]; }
  [[nodiscard]] HWY_INLINE const Word* at(Cell cell) const {
    return &candidates_[cell * sets_.words()];
  }
  HWY_INLINE Word* saved(std::size_t entry) { return &trail_sets_[entry * sets_.words()]; }

  [[nodiscard]] std::vector<Word> set_of(const TileList& tiles) const {
    std::vector<Word> set(sets_.words());
    add_tiles(set.data(), tiles);
    return set;
  }

  /// Whether a map with this set in every cell has nothing to propagate.
  bool supports_itself(const Word* set) {
    for (const Direction side : rules_.sides()) {
      const Word* allowed = sets_.support(set, group_of(side)) + side % 4 * sets_.words();
      for (std::size_t i = 0; i < sets_.words(); ++i) {
        if ((set[i] & ~allowed[i]) != 0) return false;
      }
    }
    return sets_.count(set) > 0;
  }

  void charge_sweep(std::int64_t cells) {
    statistics_.work += 1 + cells * static_cast<std::int64_t>(3 + sets_.words()) / 32;
  }

  /// Drops the trail and the awake list, and leaves the candidates as they are.
  void forget() {
    std::fill(marks_.begin(), marks_.end(), 0);
    decisions_.clear();
    trail_size_ = settled_ = awake_head_ = awake_tail_ = 0;
  }

  HWY_INLINE void wake(Cell cell) {
    if ((marks_[cell] & kAwake) != 0) return;
    marks_[cell] |= kAwake;
    awake_[awake_tail_++ & awake_mask_] = cell;
  }

  HWY_INLINE void reserve_trail(std::uint32_t size) {
    if (size <= trail_capacity_) [[likely]] return;
    trail_capacity_ = size + size / 2 + 256;
    trail_cells_.resize(trail_capacity_);
    trail_sets_.resize(trail_capacity_ * sets_.words());
  }

  /// Puts a cell on the trail before it is changed.
  HWY_INLINE void save(Cell cell) {
    if ((marks_[cell] & kSaved) != 0) return;
    marks_[cell] |= kSaved;
    reserve_trail(trail_size_ + 1);
    trail_cells_[trail_size_] = cell;
    sets_.copy(at(cell), saved(trail_size_++));
  }

  HWY_INLINE Stop pass_on_changes(std::int64_t deadline) {
    // Locals, because the compiler must assume that any store could change a member.
    std::int64_t work = statistics_.work;
    std::uint32_t head = awake_head_;
    std::uint32_t tail = awake_tail_;
    std::uint32_t trail_size = trail_size_;
    const std::uint32_t reach = reach_;
    const std::uint32_t mask = awake_mask_;

    // Whether a neighbour changes is a coin toss, so this writes always and counts conditionally.
    const auto narrow = [&](Cell cell, const Word* allowed) HWY_ATTR {
      const std::uint32_t changed = sets_.narrow(at(cell), allowed, saved(trail_size));
      const std::uint32_t marks = marks_[cell];
      const std::uint32_t small = sets_.count(at(cell)) <= reach;
      const std::uint32_t wakes = changed & small & ~marks;
      trail_cells_[trail_size] = cell;
      trail_size += changed & ~(marks / kSaved);
      awake_[tail & mask] = cell;
      tail += wakes;
      marks_[cell] = static_cast<Marks>(marks | changed * kSaved | wakes);
    };

    Stop stop = Stop::kFinished;
    while (head != tail) {
      if (work >= deadline) [[unlikely]] {
        stop = Stop::kPaused;
        break;
      }
      const Cell cell = awake_[head++ & mask];
      marks_[cell] &= ~kAwake;
      const std::uint32_t count = sets_.count(at(cell));
      work += sets_.cost(count);
      if (count == 0) [[unlikely]] {
        conflict_ = cell;
        stop = Stop::kConflict;
        break;
      }
      reserve_trail(trail_size + 7);
      const Links::Steps& steps = links_.steps(cell);
      const Word* allowed = sets_.support(at(cell), kPlanar);
      HWY_UNROLL(4)
      for (std::size_t side = 0; side < 4; ++side) {
        narrow(links_.neighbor(cell, steps[side]), allowed + side * sets_.words());
      }
      if (layered_) {
        allowed = sets_.support(at(cell), kVertical);
        narrow(links_.neighbor(cell, steps[kUp]), allowed);
        narrow(links_.neighbor(cell, steps[kDown]), allowed + sets_.words());
      }
    }
    statistics_.work = work;
    trail_size_ = trail_size;
    // Starting the ring afresh keeps it in the cache.
    awake_head_ = head == tail ? 0 : head;
    awake_tail_ = head == tail ? 0 : tail;
    return stop;
  }

  [[nodiscard]] HWY_INLINE Level level_of(const Word* set) const {
    const std::uint32_t count = sets_.count(set);
    const Level level = order_ == Order::kFewest ? count_level(count) : entropy_level(sets_.mass(set));
    return level | (count == 1 ? kDecided : 0);
  }

  HWY_INLINE void requeue(Cell cell) {
    if (queue_.is_admitted(cell)) queue_.move(cell, level_of(at(cell)));
  }

  /// Moves the cells that changed to their new levels, once however often each changed.
  HWY_INLINE void settle() {
    const std::uint32_t end = trail_size_;
    for (std::uint32_t entry = settled_; entry < end; ++entry) {
      const Cell cell = trail_cells_[entry];
      marks_[cell] = 0;
      requeue(cell);
    }
    if (!keep_trail_) {
      decisions_.clear();
      trail_size_ = 0;
    }
    settled_ = trail_size_;
  }

  HWY_INLINE bool decide_next() {
    if (order_ == Order::kScanline) {
      const Cell from = cursor_;
      while (cursor_ < links_.outside() && sets_.count(at(cursor_)) == 1) ++cursor_;
      statistics_.work += (cursor_ - from) / 16;
      if (cursor_ == links_.outside()) return false;
    } else if (queue_.empty()) {
      return false;
    }
    const std::uint64_t bits = random_.next();
    while (!urgent_.empty() && sets_.count(at(urgent_.back())) == 1) urgent_.pop_back();
    const Cell cell = !urgent_.empty() ? urgent_.back() : order_ == Order::kScanline ? cursor_ : queue_.pick(bits >> 32);
    Word* set = at(cell);
    const std::uint32_t total = weight_of(sets_.mass(set));
    const TileId tile = sets_.tile_at(set, Random::scale(static_cast<std::uint32_t>(bits), total));

    decisions_.push_back({cell, tile, trail_size_});
    save(cell);
    sets_.assign(set, tile);
    wake(cell);
    ++statistics_.decisions;
    statistics_.work += 1;
    return true;
  }

  void undo_to(std::uint32_t size) {
    while (awake_head_ != awake_tail_) marks_[awake_[awake_head_++ & awake_mask_]] = 0;
    discarded_ += trail_size_ - size;
    statistics_.work += 1 + (trail_size_ - size) / 2;
    while (trail_size_ > size) {
      const Cell cell = trail_cells_[--trail_size_];
      sets_.copy(saved(trail_size_), at(cell));
      marks_[cell] = 0;
      cursor_ = std::min(cursor_, cell);
      if (trail_size_ < settled_) requeue(cell);
    }
    settled_ = trail_size_;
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

  /// A ring with room for every cell. It is left uninitialised, as little of it is ever touched.
  std::unique_ptr<Cell[]> awake_;
  std::uint32_t awake_mask_;
  std::uint32_t awake_head_ = 0;
  std::uint32_t awake_tail_ = 0;
  std::uint32_t reach_ = 1;

  /// Cells with the candidates that they had. The queue knows of the first `settled_` changes.
  std::vector<Cell> trail_cells_;
  std::vector<Word> trail_sets_;
  std::uint32_t trail_size_ = 0;
  std::uint32_t trail_capacity_ = 0;
  std::uint32_t settled_ = 0;
  std::vector<Decision> decisions_;
  bool keep_trail_ = false;

  Order order_ = Order::kEntropy;
  CellQueue queue_;
  Cell cursor_ = 0;  ///< In scanline order, every cell before this one is decided.
  std::vector<Cell> urgent_;  ///< Cells to decide before any other, from the back.
  Random random_;
  Cell conflict_ = 0;
  std::int64_t discarded_ = 0;
};

}  // namespace tileloom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
