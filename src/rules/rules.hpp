#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "directions.hpp"

namespace tileloom {

using TileId = std::uint16_t;
using TileList = std::vector<TileId>;

/// Marks a cell that has no tile yet.
inline constexpr TileId kNoTile = 0xFFFF;

/// Tiles in rising order, each with a chance relative to the others'.
using Mix = std::vector<std::pair<TileId, std::uint32_t>>;

void sort_unique(TileList& list);

inline bool contains(const TileList& sorted, TileId tile) {
  return std::binary_search(sorted.begin(), sorted.end(), tile);
}

/// Sets the bit of each of these tiles.
inline void add_tiles(std::uint64_t* set, const TileList& tiles) {
  for (const TileId tile : tiles) set[tile / 64] |= std::uint64_t{1} << tile % 64;
}

/// Tiles that accept the same neighbours in some direction share a face there.
using FaceId = std::uint16_t;

/// Which tiles may touch along one axis.
struct AxisRules {
  /// For each tile, the face that it shows to the east, south or above.
  std::vector<FaceId> forward;
  /// For each tile, the face that it shows to the west, north or below.
  std::vector<FaceId> backward;
  /// The (forward, backward) faces that fit, each pair once.
  std::vector<std::pair<FaceId, FaceId>> fits;
};

/// The rules of an axis on which two sides fit if their keys are equal.
AxisRules matching_keys(const std::vector<std::u16string>& forward,
                        const std::vector<std::u16string>& backward);

/// The rules of an axis on which `allowed[tile]` is the sorted list of tiles that may follow it.
AxisRules listed_pairs(const std::vector<TileList>& allowed);

/// The one immutable form that every source of rules compiles to.
class Rules {
 public:
  /// Weights are whole numbers that add up to about this.
  static constexpr std::uint32_t kTotalWeight = 1U << 28;

  Rules() = default;
  /// `axes` holds x and y, and z for a layered tile set.
  Rules(const std::vector<double>& weights, const std::vector<AxisRules>& axes);

  [[nodiscard]] int tile_count() const { return static_cast<int>(weights_.size()); }
  [[nodiscard]] bool layered() const { return layered_; }
  [[nodiscard]] std::span<const Direction> sides() const { return directions(layered_); }

  /// 0 for a tile that appears only where it is pinned.
  [[nodiscard]] std::uint32_t weight(TileId tile) const { return weights_[tile]; }
  /// As weight(), but at least 1: where a pin asks for a tile, it must be possible to draw it.
  [[nodiscard]] std::uint32_t chance(TileId tile) const { return std::max(weights_[tile], 1U); }
  [[nodiscard]] TileList weighted_tiles() const {
    return tiles_where([&](TileId tile) { return weight(tile) > 0; });
  }
  [[nodiscard]] Mix mix_of(const TileList& tiles) const;

  [[nodiscard]] FaceId face(TileId tile, Direction side) const { return sides_[side].face[tile]; }
  [[nodiscard]] int face_count(Direction side) const {
    return static_cast<int>(sides_[side].beside.size());
  }

  /// The tiles that may lie on this side of a tile with this face, in rising order.
  [[nodiscard]] const TileList& beside_face(FaceId face, Direction side) const {
    return sides_[side].beside[face];
  }
  [[nodiscard]] const TileList& beside(TileId tile, Direction side) const {
    return beside_face(face(tile, side), side);
  }

  /// Ordered pairs of tiles that may touch, the second on `side` of the first.
  [[nodiscard]] std::int64_t pair_count(Direction side) const;

  /// Whether the set is flat, and has a tile for any faces on any three sides. Then a cell has
  /// nothing to tell its neighbours until it has just one left undecided.
  [[nodiscard]] bool is_loose() const { return loose_; }

  template <class Keep>
  [[nodiscard]] TileList tiles_where(const Keep& keep) const {
    TileList tiles;
    for (std::size_t tile = 0; tile < weights_.size(); ++tile) {
      if (keep(static_cast<TileId>(tile))) tiles.push_back(static_cast<TileId>(tile));
    }
    return tiles;
  }

  /// These rules with one more tile, of weight 0, that fits beside every tile.
  [[nodiscard]] Rules with_wildcard() const;

 private:
  struct Side {
    std::vector<FaceId> face;
    std::vector<TileList> beside;
  };

  void add_axis(Direction forward, const AxisRules& axis);
  [[nodiscard]] bool has_all_faces_without(Direction free) const;

  bool layered_ = false;
  bool loose_ = false;
  std::vector<std::uint32_t> weights_;
  PerSide<Side> sides_;
};

/// The tiles left after repeatedly removing any that has no partner on one of these sides.
std::vector<bool> live_tiles(const Rules& rules, std::span<const Direction> sides);

/// East, south and up: one direction for each axis.
inline constexpr std::array<Direction, 3> kForward{kEast, kSouth, kUp};

/// Throws Error if `count` is past the limit on tiles. `cure` says what to change.
void require_tile_count(std::size_t count, std::string_view things, std::string_view cure);

}  // namespace tileloom
