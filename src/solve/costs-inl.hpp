// Arithmetic on distributions over tiles, a byte to each. Every sum is of integers, so every width
// of vector gives the same result. Highway includes this file once for each instruction set.
#if defined(TILELOOM_COSTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILELOOM_COSTS_INL
#undef TILELOOM_COSTS_INL
#else
#define TILELOOM_COSTS_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>

#include "entropy.hpp"
#include "spheres.hpp"

HWY_BEFORE_NAMESPACE();
namespace tileloom::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using CostTag = hn::CappedTag<Cost, 32>;
using ByteTable = std::array<std::uint8_t, 16>;

/// For a tile that is this many bits less likely than the best, its chance p and p times those
/// bits. An unlikely tile still counts for something, so that cells with no real choice come first.
alignas(16) inline constexpr ByteTable kChances{255, 128, 64, 32, 16, 8, 4, 2,
                                                1,   1,   1,  1,  1,  1, 1, 0};
alignas(16) inline constexpr ByteTable kSurprises{0, 128, 128, 96, 64, 40, 24, 14,
                                                  8, 7,   6,   5,  4,  3,  2,  0};

HWY_INLINE hn::Vec<CostTag> look_up(const ByteTable& table, hn::Vec<CostTag> indices) {
#if HWY_TARGET == HWY_SCALAR  // A vector of one byte cannot hold the table.
  return hn::Set(CostTag(), table[hn::GetLane(indices)]);
#else
  return hn::TableLookupBytes(hn::LoadDup128(CostTag(), table.data()), indices);
#endif
}

/// Sets `product` to the two distributions multiplied, with its best tile at cost 0, and returns
/// the rank of its entropy.
HWY_INLINE Rank multiply(const Cost* first, const Cost* second, std::size_t width, Cost* product) {
  constexpr CostTag kTag;
  constexpr std::size_t kLanes = hn::MaxLanes(kTag);
  const auto sum_at = [&](std::size_t i) HWY_ATTR {
    return hn::SaturatedAdd(hn::LoadU(kTag, first + i), hn::LoadU(kTag, second + i));
  };
  auto least = sum_at(0);
  for (std::size_t i = kLanes; i < width; i += kLanes) least = hn::Min(least, sum_at(i));
  std::array<Cost, kLanes> lanes;  // NOLINT(*-member-init)
  hn::StoreU(least, kTag, lanes.data());
  Cost lowest = kRuledOut;
  for (const Cost cost : lanes) lowest = std::min(lowest, cost);

  static_assert(kCostPerBit == 1 << 2);
  auto chances = hn::SumsOf8(hn::Zero(kTag));
  auto surprises = chances;
  for (std::size_t i = 0; i < width; i += kLanes) {
    const auto costs = hn::SaturatedSub(sum_at(i), hn::Set(kTag, lowest));
    hn::StoreU(costs, kTag, product + i);
    const auto bits = hn::Min(hn::ShiftRight<2>(costs), hn::Set(kTag, 15));
    chances = hn::Add(chances, hn::SumsOf8(look_up(kChances, bits)));
    surprises = hn::Add(surprises, hn::SumsOf8(look_up(kSurprises, bits)));
  }
  const std::uint64_t both = hn::GetLane(hn::SumOfLanes(
      hn::DFromV<decltype(chances)>(), hn::Or(chances, hn::ShiftLeft<32>(surprises))));
  const auto total = static_cast<std::uint32_t>(both);
  const auto mean_bits = static_cast<int>((both >> 32 << kLogFractionBits) / total);
  return rank_of_entropy(static_cast<int>(fixed_log2(total) - fixed_log2(kChances[0])) + mean_bits);
}

}  // namespace tileloom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
