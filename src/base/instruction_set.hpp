#pragma once

#include <cstdint>

// Include this before Highway. AVX2 is the one step up that pays for its compile time and size.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)

/// The version of a function that Highway compiled for this InstructionSet. Highway's own
/// dispatcher is in libhwy, which spends 5 ms calibrating a timer when it loads.
#define TILELOOM_DISPATCH(function, instructions)                     \
  tileloom::choose_version<decltype(&HWY_STATIC_DISPATCH(function))>( \
      instructions, HWY_CHOOSE_AVX2(function), &HWY_STATIC_DISPATCH(function))

namespace tileloom {

/// Tests ask for the portable code, to show that it gives the same results.
enum class InstructionSet : std::uint8_t { kBest, kPortable };

bool has_avx2();

template <class Function>
Function choose_version(InstructionSet instructions, Function avx2, Function portable) {
  return instructions == InstructionSet::kBest && avx2 != nullptr && has_avx2() ? avx2 : portable;
}

}  // namespace tileloom
