// Sets of tiles as bits: comparing, narrowing, weighing and drawing from them.
// Highway includes this file once for each instruction set, hence the toggled guard.
#if defined(TILELOOM_TILE_SETS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILELOOM_TILE_SETS_INL
#undef TILELOOM_TILE_SETS_INL
#else
#define TILELOOM_TILE_SETS_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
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

/// For each byte of a set and each of its 256 values, the mass of those tiles.
inline std::vector<Mass> masses_by_byte(const std::vector<Mass>& masses, std::size_t words) {
  std::vector<Mass> sums(words * 8 * 256);
  for (std::size_t tile = 0; tile < masses.size(); ++tile) {
    Mass* table = &sums[tile / 8 * 256];
    const std::size_t bit = std::size_t{1} << tile % 8;
    for (std::size_t lower = 0; lower < bit; ++lower)
      table[bit + lower] = table[lower] + masses[tile];
  }
  return sums;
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
      : words_(words_for(rules.tile_count())), masses_(masses_of(rules)) {
    if constexpr (kWords > 0) byte_masses_ = masses_by_byte(masses_, kWords);
    for (std::size_t tile = 0; tile < masses_.size() && tile < 64; ++tile)
      first_weights_[tile] = weight_of(masses_[tile]);
  }

  static constexpr bool kIsOneWord = kWords == 1;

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

  HWY_INLINE void fill(const Word* set, Word* first, Word* end) const {
    if constexpr (kWords == 1) {
      std::fill(first, end, Word{*set});
    } else {
      for (; first != end; first += words()) copy(set, first);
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

  /// Returns the number of tiles left.
  HWY_INLINE std::uint32_t intersect(Word* set, const Word* allowed) const {
    int left = 0;
    for (std::size_t i = 0; i < words(); ++i) left += std::popcount(set[i] & allowed[i]);
    if constexpr (kWords == 1) {
      *set &= *allowed;
    } else {
      for (std::size_t i = 0; i < words(); i += hn::Lanes(kTag)) {
        hn::StoreU(hn::And(hn::LoadU(kTag, set + i), hn::LoadU(kTag, allowed + i)), kTag, set + i);
      }
    }
    return left;
  }

  template <class Visit>
  HWY_INLINE void for_each_tile(const Word* set, const Visit& visit) const {
    const auto visit_word = [&](std::size_t i) HWY_ATTR {
      Word bits = set[i];
      do visit(i * 64 + std::countr_zero(bits));
      while ((bits &= bits - 1) != 0);
    };
    // Which words are empty cannot be predicted, so those are found first.
    for (std::size_t first = 0; first < words(); first += 64) {
      Word filled = 0;
      for (std::size_t i = std::min<std::size_t>(words() - first, 64); i-- > 0;)
        filled = 2 * filled + Word{set[first + i] != 0};
      for (; filled != 0; filled &= filled - 1) visit_word(first + std::countr_zero(filled));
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
    if constexpr (kWords == 1) {
      // Most draws are among three tiles or fewer, and need no branch on the outcome.
      const Word from_second = *set & (*set - 1);
      const Word from_third = from_second & (from_second - 1);
      if ((from_third & (from_third - 1)) == 0) {
        const std::uint32_t first = first_weights_[std::countr_zero(*set)];
        const std::uint32_t second = first + first_weights_[std::countr_zero(from_second)];
        const Word from_chosen =
            (from_third | (from_second & -Word{point < second})) | (*set & -Word{point < first});
        return static_cast<TileId>(std::countr_zero(from_chosen));
      }
    }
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

  [[nodiscard]] HWY_NOINLINE Odds compute_odds(const Word* set) const {
    Mass mass = 0;
    if constexpr (kWords == 0) {
      for_each_tile(set, [&](std::size_t tile) HWY_ATTR { mass += masses_[tile]; });
    } else {
      // More sums than a loop over the tiles, but no branch to guess.
      static_assert(std::endian::native == std::endian::little);
      const auto* bytes = reinterpret_cast<const std::uint8_t*>(set);
      const Mass* tables = byte_masses_.data();
      for (std::size_t byte = 0; byte < 8 * words(); ++byte)
        mass += (tables + byte * 256)[bytes[byte]];
    }
    const std::uint32_t tiles = count(set);
    if (tiles == 1) return {weight_of(mass), kDecided};
    return {weight_of(mass), order_ == Order::kFewest ? count_rank(tiles) : entropy_rank(mass)};
  }

  std::size_t words_;
  Order order_ = Order::kEntropy;
  SetCache<kWords, Odds, kWords == 0 ? 0 : 14> odds_;
  std::vector<Mass> masses_;
  std::vector<Mass> byte_masses_;
  std::array<std::uint32_t, 65> first_weights_{};  ///< The last stands for no tile.
};

}  // namespace tileloom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
