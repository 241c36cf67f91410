#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tileloom {

/// Bit n of each says what happens to a cell with n walls among its 8 neighbours.
struct LifeRule {
  std::uint16_t birth = 0;     ///< Floor becomes wall.
  std::uint16_t survival = 0;  ///< Wall stays wall.
};

inline constexpr int kMostPasses = 1000;

/// The rule of each pass, from text such as "B678/S345678x4,B5678/S45678". A rule without a count
/// runs for `steps` passes. Throws Error for bad text.
std::vector<LifeRule> parse_passes(std::string_view text, int steps);

}  // namespace tileloom
