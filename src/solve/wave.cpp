// Compiles the wave once for each instruction set, and picks one at run time.
#include "wave.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wave.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "bit_wave-inl.hpp"
#include "supports-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tileloom::HWY_NAMESPACE {

namespace {

std::unique_ptr<Wave> make_bit_wave(const Rules& rules, const Grid& grid, Statistics& statistics) {
  switch (words_for(rules.tile_count())) {
    case 1:
      return std::make_unique<BitWave<ByteTableSets>>(rules, grid, statistics);
    case 2:
      return std::make_unique<BitWave<DenseRowSets<2>>>(rules, grid, statistics);
    case 4:
      return std::make_unique<BitWave<DenseRowSets<4>>>(rules, grid, statistics);
    case 8:
      return std::make_unique<BitWave<DenseRowSets<8>>>(rules, grid, statistics);
    default:
      return std::make_unique<BitWave<SparseRowSets>>(rules, grid, statistics);
  }
}

}  // namespace
}  // namespace tileloom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tileloom {

std::unique_ptr<Wave> make_wave(const Rules& rules, const Grid& grid, Statistics& statistics,
                                InstructionSet instructions) {
  return TILELOOM_DISPATCH(make_bit_wave, instructions)(rules, grid, statistics);
}

}  // namespace tileloom
#endif
