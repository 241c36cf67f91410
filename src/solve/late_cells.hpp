#pragma once

#include <cstdint>
#include <vector>

#include "bias.hpp"
#include "entropy.hpp"

namespace tileloom {

/// Puts off the cells that can no longer have a tile that a bias wants there.
class LateCells {
 public:
  LateCells() = default;
  /// `bias` must outlive this. Sets of tiles have this many words.
  LateCells(const Bias& bias, std::size_t words)
      : wanted_at_(bias.wanted_at.empty() ? nullptr : bias.wanted_at.data()),
        words_(words),
        wanted_(bias.wanted.size() * words) {
    for (std::size_t row = 0; row < bias.wanted.size(); ++row)
      add_tiles(&wanted_[row * words], bias.wanted[row]);
  }

  [[nodiscard]] bool are_possible() const { return wanted_at_ != nullptr; }

  [[nodiscard]] bool has(std::size_t cell, const std::uint64_t* candidates) const {
    if (!are_possible()) return false;
    std::uint64_t both = 0;
    for (std::size_t i = 0; i < words_; ++i)
      both |= candidates[i] & wanted_[wanted_at_[cell] * words_ + i];
    return both == 0;
  }

  /// Late cells take the upper half of the ranks, and the others the lower.
  [[nodiscard]] Rank place(std::size_t cell, const std::uint64_t* candidates, Rank rank) const {
    if (!are_possible() || rank == kDecided) return rank;
    return rank * 30 / (kDecided - 1) + (has(cell, candidates) ? 32 : 0);
  }

 private:
  const std::uint32_t* wanted_at_ = nullptr;
  std::size_t words_ = 0;
  std::vector<std::uint64_t> wanted_;
};

}  // namespace tileloom
