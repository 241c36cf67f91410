// Sets of tiles as bits: comparing, narrowing, weighing and drawing from them.
// Highway includes this file once for each instruction set, hence the toggled guard.
#if defined(TILELOOM_TILE_SETS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILELOOM_TILE_SETS_INL
#undef TILELOOM_TILE_SETS_INL
#else
#define TILELOOM_TILE_SETS_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <bit>
#include <vector>

#include "entropy.hpp"
#include "random.hpp"
#include "rules.hpp"
#include "set_cache.hpp"
#include "wave.hpp"

HWY_BEFORE_NAMESPACE();
namespace tileloom::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Word = std::uint64_t;

inline void add_tiles(Word* set, const TileList& tiles) {
  for (const TileId tile : tiles) set[tile / 64] |= Word{1} << tile % 64;
}

inline std::vector<Mass> masses_of(const Rules& rules) {
  std::vector<Mass> masses(rules.tile_count());
  for (std::size_t tile = 0; tile < masses.size(); ++tile) {
    masses[tile] = mass_of(rules.chance(static_cast<TileId>(tile)));
  }
  return masses;
}

/// What choosing needs to know of a set.
struct Odds {
  std::uint32_t total_weight;
  Rank rank;
};

/// Operations on sets of `kWords` words, or of a number given at run time if that is 0.
template <int kWords>
class SetsOfWidth {
 public:
  explicit SetsOfWidth(const Rules& rules)
      : words_(words_for(rules.tile_count())), masses_(masses_of(rules)) {}

  [[nodiscard]] HWY_INLINE std::size_t words() const { return kWords > 0 ? kWords : words_; }

  [[nodiscard]] HWY_INLINE std::uint32_t count(const Word* set) const {
    int count = 0;
    for (std::size_t i = 0; i < words(); ++i) count += std::popcount(set[i]);
    return count;
  }

  HWY_INLINE void copy(const Word* from, Word* to) const {
    // After memcpy, which may write anything, the compiler would read every member again.
    if constexpr (kWords == 1) {
      *to = *from;
    } else {
      for (std::size_t i = 0; i < words(); i += hn::Lanes(kTag))
        hn::StoreU(hn::LoadU(kTag, from + i), kTag, to + i);
    }
  }

  [[nodiscard]] HWY_INLINE bool equal(const Word* first, const Word* second) const {
    Word differences = 0;
    for (std::size_t i = 0; i < words(); ++i) differences |= first[i] ^ second[i];
    return differences == 0;
  }

  HWY_INLINE void assign(Word* set, TileId tile) const {
    for (std::size_t i = 0; i < words(); ++i)
      set[i] = static_cast<Word>(i == tile / 64U) << tile % 64;
  }

  [[nodiscard]] HWY_INLINE TileId only_tile(const Word* set) const {
    std::size_t word = 0;
    for (std::size_t i = 1; i < words(); ++i) word += set[i] != 0 ? i : 0;
    return static_cast<TileId>(word * 64 + std::countr_zero(set[word]));
  }

  /// Whether `set` has a tile that `allowed` lacks.
  [[nodiscard]] HWY_INLINE bool exceeds(const Word* set, const Word* allowed) const {
    if constexpr (kWords == 1) {
      return (*set & ~*allowed) != 0;
    } else {
      auto extra = hn::Zero(kTag);
      for (std::size_t i = 0; i < words(); i += hn::Lanes(kTag)) {
        extra = hn::Or(extra, hn::AndNot(hn::LoadU(kTag, allowed + i), hn::LoadU(kTag, set + i)));
      }
      return !hn::AllTrue(kTag, hn::Eq(extra, hn::Zero(kTag)));
    }
  }

  /// A bit for each of `kSides` sets, at these steps from `from`, that exceeds its own of `allowed`.
  template <std::size_t kSides>
  [[nodiscard]] HWY_INLINE std::uint32_t exceeding(const Word* from, const std::ptrdiff_t* steps,
                                                   const Word* allowed) const {
    std::uint32_t sides = 0;
    if constexpr (kWords == 1 && hn::MaxLanes(kQuad) == kSides) {
      const std::array<Word, 4> sets{from[steps[0]], from[steps[1]], from[steps[2]], from[steps[3]]};
      const auto extra = hn::AndNot(hn::LoadU(kQuad, allowed), hn::LoadU(kQuad, sets.data()));
      std::array<std::uint8_t, 8> fitting;  // NOLINT(*-member-init)
      hn::StoreMaskBits(kQuad, hn::Eq(extra, hn::Zero(kQuad)), fitting.data());
      sides = fitting[0] ^ 15U;
    } else {
      for (std::size_t side = 0; side < kSides; ++side) {
        const Word* set = from + steps[side] * static_cast<std::ptrdiff_t>(words());
        sides |= static_cast<std::uint32_t>(exceeds(set, allowed + side * words())) << side;
      }
    }
    return sides;
  }

  /// Returns the number of tiles left.
  HWY_INLINE std::uint32_t intersect(Word* set, const Word* allowed) const {
    if constexpr (kWords == 1) {
      *set &= *allowed;
    } else {
      for (std::size_t i = 0; i < words(); i += hn::Lanes(kTag)) {
        hn::StoreU(hn::And(hn::LoadU(kTag, set + i), hn::LoadU(kTag, allowed + i)), kTag, set + i);
      }
    }
    return count(set);
  }

  template <class Visit>
  HWY_INLINE void for_each_tile(const Word* set, const Visit& visit) const {
    for (std::size_t i = 0; i < words(); ++i) {
      for (Word bits = set[i]; bits != 0; bits &= bits - 1) visit(i * 64 + std::countr_zero(bits));
    }
  }

  void rank_by(Order order) {
    if ((order == Order::kFewest) != (order_ == Order::kFewest)) odds_.clear();
    order_ = order;
  }

  [[nodiscard]] HWY_INLINE Odds odds(const Word* set) {
    if constexpr (kWords == 0) {  // Hashing so long a set costs as much as weighing it.
      return compute_odds(set);
    } else {
      return odds_.get(set, [&](Odds& odds) HWY_ATTR { odds = compute_odds(set); });
    }
  }

  /// A tile of the set, by weight.
  [[nodiscard]] HWY_INLINE TileId draw(const Word* set, std::uint32_t random_bits) {
    const std::uint32_t point = Random::scale(random_bits, odds(set).total_weight);
    std::uint32_t passed = 0;
    for (std::size_t i = 0;; ++i) {
      for (Word bits = set[i]; bits != 0; bits &= bits - 1) {
        const std::size_t tile = i * 64 + std::countr_zero(bits);
        passed += weight_of(masses_[tile]);
        if (passed > point) return static_cast<TileId>(tile);
      }
    }
  }

 private:
  static constexpr hn::CappedTag<Word, kWords == 0 || kWords >= 4 ? 4 : kWords> kTag{};
  static constexpr hn::CappedTag<Word, 4> kQuad{};

  [[nodiscard]] HWY_NOINLINE Odds compute_odds(const Word* set) const {
    Mass mass = 0;
    for_each_tile(set, [&](std::size_t tile) HWY_ATTR { mass += masses_[tile]; });
    const std::uint32_t tiles = count(set);
    if (tiles == 1) return {weight_of(mass), kDecided};
    return {weight_of(mass), order_ == Order::kFewest ? count_rank(tiles) : entropy_rank(mass)};
  }

  std::size_t words_;
  Order order_ = Order::kEntropy;
  SetCache<kWords, Odds, kWords == 0 ? 0 : 13> odds_;
  std::vector<Mass> masses_;
};

}  // namespace tileloom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
