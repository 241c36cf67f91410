// The candidates of every cell: passing changes on, and taking them back. Highway includes this
// file once for each instruction set.
#if defined(TILELOOM_PROPAGATOR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILELOOM_PROPAGATOR_INL
#undef TILELOOM_PROPAGATOR_INL
#else
#define TILELOOM_PROPAGATOR_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <vector>

#include "cell_fifo.hpp"
#include "links.hpp"
#include "supports-inl.hpp"
#include "trail.hpp"
#include "wave.hpp"

HWY_BEFORE_NAMESPACE();
namespace tileloom::HWY_NAMESPACE {

template <class Sets>
class Propagator {
 public:
  Propagator(const Rules& rules, const Grid& grid)
      : sets_(rules),
        links_(grid),
        layered_(rules.layered()),
        // The outside has no candidates, so nothing ever changes it.
        candidates_((std::size_t{links_.outside()} + 1) * sets_.words()),
        marks_(links_.outside() + 1, kUnmarked) {}

  HWY_INLINE Sets& sets() { return sets_; }
  [[nodiscard]] HWY_INLINE const Sets& sets() const { return sets_; }
  [[nodiscard]] HWY_INLINE const Links& links() const { return links_; }
  HWY_INLINE Word* at(std::size_t cell) { return &candidates_[cell * sets_.words()]; }
  [[nodiscard]] HWY_INLINE const Word* at(std::size_t cell) const {
    return &candidates_[cell * sets_.words()];
  }
  [[nodiscard]] HWY_INLINE std::size_t entry_words() const { return 1 + sets_.words(); }

  /// Only cells that are left with this many candidates or fewer pass a change on.
  [[nodiscard]] std::uint32_t reach() const { return reach_; }
  void set_reach(std::uint32_t candidates) { reach_ = candidates; }

  [[nodiscard]] HWY_INLINE std::size_t trail_size() const { return trail_.size(); }
  [[nodiscard]] Cell cell_on_trail(std::size_t entry) const {
    return static_cast<Cell>(*trail_.at(entry));
  }
  [[nodiscard]] bool is_saved(Cell cell) const { return (marks_[cell] & kUnsaved) == 0; }
  HWY_INLINE void drop_trail() { trail_.shrink_to(0); }

  /// Drops the trail and the awake list, and leaves the candidates as they are.
  void forget() {
    std::fill(marks_.begin(), marks_.end(), kUnmarked);
    drop_trail();
    awake_.clear();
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

  /// Must come before decide() and pass_on_changes(), which check for no room. A step is one cell
  /// decided, or passing a change on.
  HWY_INLINE void make_room(std::size_t steps) {
    const std::size_t pushes = steps * (1 + kDirections.size());
    trail_.reserve(pushes * entry_words());
    awake_.reserve(pushes);
  }

  HWY_INLINE void decide(Cell cell, TileId tile) {
    Word* set = at(cell);
    record(cell, 1);
    sets_.assign(set, tile);
    narrow_neighbors(
        cell, [&](SideGroup group) HWY_ATTR { return sets_.tile_support(set, tile, group); });
  }

  /// As decide() on a flat map, and then settle_from() for its neighbours but any that is left
  /// empty. That is quicker only if they seldom pass a change on.
  template <class Visit>
  HWY_INLINE void decide_and_settle(Cell cell, TileId tile, const Visit& visit) {
    record(cell, 1);
    sets_.assign(at(cell), tile);
    const Word* allowed = sets_.tile_support(at(cell), tile, kPlanar);
    const Links::Steps& steps = links_.steps(cell);
    for (std::uint32_t sides = changing_sides<kNorth, 4>(cell, allowed); sides != 0;
         sides &= sides - 1) {
      const std::size_t side = std::countr_zero(sides);
      const Cell neighbor = cell + steps[side];
      record(neighbor, 1);
      const std::uint32_t left = sets_.intersect(at(neighbor), allowed + side * sets_.words());
      if (left <= reach_) [[unlikely]] {
        wake(neighbor);
        if (left == 0) continue;
      }
      visit(neighbor);
    }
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

  [[nodiscard]] Cell conflict() const { return conflict_; }

  /// Calls visit(cell) for the trail from `first` on. These cells will be saved anew if they
  /// change.
  template <class Visit>
  HWY_INLINE void settle_from(std::size_t first, const Visit& visit) {
    const Word* const end = trail_.top();
    for (const Word* entry = trail_.at(first); entry != end; entry += entry_words()) {
      const std::size_t cell = *entry;
      marks_[cell] = kUnmarked;
      visit(cell);
    }
  }

  /// Calls visit(cell, entry) for each cell that is put back, the latest first.
  template <class Visit>
  HWY_INLINE void undo_to(std::size_t size, const Visit& visit) {
    while (!awake_.empty()) marks_[awake_.pop()] = kUnmarked;
    for (std::size_t entry = trail_.size(); entry > size;) {
      entry -= entry_words();
      const Cell cell = cell_on_trail(entry);
      sets_.copy(trail_.at(entry) + 1, at(cell));
      marks_[cell] = kUnmarked;
      visit(cell, entry);
    }
    trail_.shrink_to(size);
  }

 private:
  /// Flags of a cell: that it is not on the awake list, and not on the unsettled part of the trail.
  using Marks = std::uint16_t;
  static constexpr Marks kAsleep = 1;
  static constexpr Marks kUnsaved = 2;
  static constexpr Marks kUnmarked = kAsleep | kUnsaved;

  HWY_INLINE void record(std::size_t cell, std::size_t keeps) {
    *trail_.top() = cell;
    sets_.copy(at(cell), trail_.top() + 1);
    trail_.push(keeps * entry_words());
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

  /// A bit for each of `kSides` sides from `kFirst` whose neighbour has tiles that are not allowed.
  /// Which they are cannot be predicted, and finding them all first costs one wrong guess, not
  /// four.
  template <std::size_t kFirst, std::size_t kSides>
  HWY_INLINE std::uint32_t changing_sides(Cell from, const Word* allowed) const {
    const Links::Steps& steps = links_.steps(from);
    std::uint32_t sides = 0;
    HWY_UNROLL(4)
    for (std::size_t side = 0; side < kSides; ++side) {
      const Word* set = at(links_.neighbor(from, steps, kFirst + side));
      sides |= std::uint32_t{sets_.exceeds(set, allowed + side * sets_.words())} << side;
    }
    return sides;
  }

  /// Narrows the neighbours on those sides to the sets that `allowed` holds.
  template <std::size_t kFirst, std::size_t kSides>
  HWY_INLINE void narrow_sides(Cell from, const Word* allowed) {
    const Links::Steps& steps = links_.steps(from);
    if constexpr (Sets::kIsOneWord) {  // One word is narrowed sooner than it is asked about.
      HWY_UNROLL(4)
      for (std::size_t side = 0; side < kSides; ++side) {
        const std::size_t cell = links_.neighbor(from, steps, kFirst + side);
        narrow(cell, allowed + side, sets_.exceeds(at(cell), allowed + side) ? 1 : 0);
      }
    } else {
      for (std::uint32_t sides = changing_sides<kFirst, kSides>(from, allowed); sides != 0;
           sides &= sides - 1) {
        const std::size_t side = std::countr_zero(sides);
        narrow(from + steps[kFirst + side], allowed + side * sets_.words(), 1);
      }
    }
  }

  template <class Support>
  HWY_INLINE void narrow_neighbors(Cell cell, const Support& support) {
    narrow_sides<kNorth, 4>(cell, support(kPlanar));
    if (layered_) narrow_sides<kUp, 2>(cell, support(kVertical));
  }

  Sets sets_;
  Links links_;
  bool layered_;
  std::vector<Word> candidates_;
  std::vector<Marks> marks_;
  CellFifo awake_;
  std::uint32_t reach_ = 1;
  Trail trail_;
  Cell conflict_ = 0;
};

}  // namespace tileloom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
