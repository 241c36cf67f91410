// Compiles the wave once for each instruction set, and picks one at run time.
#include "wave.hpp"

// AVX2 is the one step up that pays for its compile time and size.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wave.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "bit_wave-inl.hpp"
#include "supports-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tileloom::HWY_NAMESPACE {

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

}  // namespace tileloom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tileloom {

std::unique_ptr<Wave> make_wave(const Rules& rules, const Grid& grid, Statistics& statistics,
                                [[maybe_unused]] InstructionSet instructions) {
  // Highway's own dispatcher is in libhwy, which spends 5 ms calibrating a timer when it loads.
#if (HWY_TARGETS & HWY_AVX2) && HWY_STATIC_TARGET != HWY_AVX2
  if (instructions == InstructionSet::kBest && __builtin_cpu_supports("avx2") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma")) {
    return N_AVX2::make_bit_wave(rules, grid, statistics);
  }
#endif
  return HWY_STATIC_DISPATCH(make_bit_wave)(rules, grid, statistics);
}

}  // namespace tileloom
#endif
