#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "fixed_log.hpp"
#include "rules.hpp"

namespace tileloom {

/// How undecided a cell is, in steps. Cells of the lowest rank are decided first.
using Rank = std::uint32_t;
inline constexpr Rank kDecided = 63;

/// A weight w and w log2(w) in one number, so that one addition sums both.
using Mass = std::uint64_t;
inline constexpr int kWeightBits = 29;
static_assert(Rules::kTotalWeight <= 1U << (kWeightBits - 1));

constexpr std::uint32_t weight_of(Mass mass) { return mass % (Mass{1} << kWeightBits); }

constexpr Mass mass_of(std::uint32_t chance) {
  return (Mass{chance} * fixed_log2(chance)) >> kLogFractionBits << kWeightBits | chance;
}

namespace entropy_detail {

inline constexpr int kStepBits = 8;

/// Ranks by entropy in 256ths of a bit. They grow as its square root: a cell with one likely
/// tile and one rare one must still come before a cell with two rare ones.
inline constexpr auto kRanks = [] {
  std::array<std::uint8_t, 8 << kStepBits> ranks{};
  Rank rank = 0;
  for (std::uint32_t entropy = 0; entropy < ranks.size(); ++entropy) {
    while ((rank + 1) * (rank + 1) <= 2 * entropy && rank + 1 < kDecided) ++rank;
    ranks[entropy] = static_cast<std::uint8_t>(rank);
  }
  return ranks;
}();

}  // namespace entropy_detail

/// `entropy` is in bits, with kLogFractionBits after the point.
inline Rank rank_of_entropy(int entropy) {
  using entropy_detail::kRanks;
  using entropy_detail::kStepBits;
  return kRanks[std::clamp<int>(entropy >> (kLogFractionBits - kStepBits), 0, kRanks.size() - 1)];
}

/// The rank of a cell whose candidates have this mass: log2(W) - sum(w log2(w)) / W.
inline Rank entropy_rank(Mass mass) {
  const std::uint32_t total = weight_of(mass);
  const auto mean_log = static_cast<int>((mass >> kWeightBits << kLogFractionBits) / total);
  return rank_of_entropy(static_cast<int>(fixed_log2(total)) - mean_log);
}

/// The rank of a cell with this many candidates: exact up to 32, and coarser above.
inline Rank count_rank(std::uint32_t count) {
  if (count <= 32) return count;
  return 33 + ((fixed_log2(count) * 3) >> kLogFractionBits) - 15;
}

}  // namespace tileloom
