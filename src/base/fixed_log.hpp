#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace tileloom {

/// Logarithms have this many bits after the binary point.
inline constexpr int kLogFractionBits = 12;

namespace fixed_log_detail {

inline constexpr int kTableBits = 10;

/// log2(1 + i / 1024), found a bit at a time by squaring.
inline constexpr auto kTable = [] {
  std::array<std::uint16_t, 1 << kTableBits> table{};
  for (std::uint64_t i = 0; i < table.size(); ++i) {
    std::uint64_t value = (table.size() + i) << (30 - kTableBits);
    for (int bit = kLogFractionBits - 1; bit >= 0; --bit) {
      value = (value * value) >> 30;
      const std::uint64_t carry = value >> 31;
      table[i] |= static_cast<std::uint16_t>(carry << bit);
      value >>= carry;
    }
  }
  return table;
}();

}  // namespace fixed_log_detail

/// log2 of a positive number, to within 0.002, and the same on every platform.
constexpr std::uint32_t fixed_log2(std::uint32_t value) {
  using fixed_log_detail::kTable;
  using fixed_log_detail::kTableBits;
  const int zeros = std::countl_zero(value | 1U);
  const std::uint32_t fraction = ((value << zeros) >> (31 - kTableBits)) % kTable.size();
  return (static_cast<std::uint32_t>(31 - zeros) << kLogFractionBits) + kTable[fraction];
}

}  // namespace tileloom
