// The automaton on whole vectors of cells: neighbours are counted by adders made of bit operations.
// Highway compiles this file once for each instruction set.
#include <array>

#include "automaton.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simultaneous_step.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tileloom::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Word = BitGrid::Word;
constexpr hn::CappedTag<Word, BitGrid::kWordsPerVector> kTag{};
using Bits = hn::Vec<hn::CappedTag<Word, BitGrid::kWordsPerVector>>;

/// For each cell, a number from 0 to 3.
struct Sum {
  Bits ones;
  Bits twos;
};

/// What a rule makes of the cells with some count of neighbours.
struct Outcomes {
  Bits floor_becomes;
  Bits wall_differs;
};

HWY_INLINE Sum add(Bits a, Bits b) { return {hn::Xor(a, b), hn::And(a, b)}; }

HWY_INLINE Sum add(Bits a, Bits b, Bits c) {
  const Sum first = add(a, b);
  const Sum second = add(first.ones, c);
  return {second.ones, hn::Or(first.twos, second.twos)};
}

HWY_INLINE Bits select(Bits condition, Bits if_set, Bits if_clear) {
  return hn::Or(hn::And(condition, if_set), hn::AndNot(condition, if_clear));
}

HWY_INLINE Bits here(const Word* words) { return hn::LoadU(kTag, words); }
HWY_INLINE Bits west(const Word* words) {
  return hn::Or(hn::ShiftLeft<1>(here(words)), hn::ShiftRight<63>(here(words - 1)));
}
HWY_INLINE Bits east(const Word* words) {
  return hn::Or(hn::ShiftRight<1>(here(words)), hn::ShiftLeft<63>(here(words + 1)));
}

HWY_INLINE Bits every_cell(int bit) { return hn::Set(kTag, (bit & 1) != 0 ? BitGrid::kAllSet : 0); }

void step_rows(const BitGrid& walls, LifeRule rule, BitGrid& next) {
  std::array<Outcomes, 9> by_count{};
  for (int count = 0; count < 9; ++count) {
    by_count[count] = {every_cell(rule.birth >> count),
                       every_cell((rule.birth ^ rule.survival) >> count)};
  }
  const std::size_t words = walls.words();
  for (int y = 0; y < walls.height(); ++y) {
    const Word* above = walls.row(y - 1);
    const Word* middle = walls.row(y);
    const Word* below = walls.row(y + 1);
    Word* out = next.row(y);
    for (std::size_t i = 0; i < words; i += hn::Lanes(kTag)) {
      const Sum north = add(west(above + i), here(above + i), east(above + i));
      const Sum south = add(west(below + i), here(below + i), east(below + i));
      const Sum sides = add(west(middle + i), east(middle + i));
      const Sum low = add(north.ones, south.ones, sides.ones);
      const Sum pairs = add(north.twos, south.twos, sides.twos);
      const Sum mid = add(pairs.ones, low.twos);
      const Sum high = add(pairs.twos, mid.twos);

      const Bits self = here(middle + i);
      const auto at = [&](int count) HWY_ATTR {
        return hn::Xor(by_count[count].floor_becomes, hn::And(self, by_count[count].wall_differs));
      };
      const auto at_or_up_to_3_above = [&](int count) HWY_ATTR {
        return select(mid.ones, select(low.ones, at(count + 3), at(count + 2)),
                      select(low.ones, at(count + 1), at(count)));
      };
      const Bits below_8 = select(high.ones, at_or_up_to_3_above(4), at_or_up_to_3_above(0));
      hn::StoreU(select(high.twos, at(8), below_8), kTag, out + i);
    }
    next.seal(y);
  }
}

}  // namespace
}  // namespace tileloom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tileloom {

void step_simultaneously(const BitGrid& walls, LifeRule rule, BitGrid& next,
                         InstructionSet instructions) {
  TILELOOM_DISPATCH(step_rows, instructions)(walls, rule, next);
}

}  // namespace tileloom
#endif
