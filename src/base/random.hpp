#pragma once

#include <cstdint>
#include <string_view>

namespace tileloom {

/// A SplitMix64 stream. The standard distributions differ between platforms, so draws are our own.
class Random {
 public:
  Random() = default;
  explicit Random(std::string_view seed) {
    for (const char letter : seed) *this = fork(static_cast<unsigned char>(letter));
  }

  /// An independent stream for a stage, place or attempt.
  [[nodiscard]] Random fork(std::uint64_t key) const {
    Random branch;
    branch.state_ = mix(mix(state_ + kStep) + key);
    return branch;
  }

  std::uint64_t next() { return mix(state_ += kStep); }

  /// From 0 to `bound` - 1.
  std::uint32_t below(std::uint32_t bound) {
    return scale(static_cast<std::uint32_t>(next()), bound);
  }

  /// Brings 32 random bits into the range from 0 to `bound` - 1.
  static std::uint32_t scale(std::uint32_t bits, std::uint32_t bound) {
    return static_cast<std::uint32_t>((std::uint64_t{bits} * bound) >> 32);
  }

 private:
  static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15;

  static std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_ = 0;
};

}  // namespace tileloom
