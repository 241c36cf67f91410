#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace tileloom {

/// Remembers a value for the tile sets seen most recently. The same few thousand sets come up
/// again and again, but over a whole map there are millions, so a newcomer takes over its slot.
template <int kWords, class Value, int kSlotBits>
class SetCache {
 public:
  void clear() { slots_.assign(std::size_t{1} << kSlotBits, {}); }

  /// The value for a set that is not empty; compute(value) fills it in if it is not known.
  template <class Compute>
  [[gnu::always_inline]] const Value& get(const std::uint64_t* set, const Compute& compute) {
    std::uint64_t hash = 0;
    for (int i = 0; i < kWords; ++i) hash += set[i] * kMultipliers[i];
    Slot& slot = slots_[hash >> (64 - kSlotBits)];
    std::uint64_t differences = 0;
    for (int i = 0; i < kWords; ++i) differences |= set[i] ^ slot.set[i];
    if (differences != 0) [[unlikely]] {
      for (int i = 0; i < kWords; ++i) slot.set[i] = set[i];
      compute(slot.value);
    }
    return slot.value;
  }

 private:
  static constexpr std::array<std::uint64_t, 8> kMultipliers{
      0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB, 0xD6E8FEB86659FD93,
      0xC2B2AE3D27D4EB4F, 0xFF51AFD7ED558CCD, 0xC4CEB9FE1A85EC53, 0xA0761D6478BD642F};

  struct Slot {
    std::array<std::uint64_t, kWords> set{};
    Value value{};
  };

  std::vector<Slot> slots_{std::size_t{1} << kSlotBits};
};

}  // namespace tileloom
