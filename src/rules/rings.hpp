#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "interner.hpp"
#include "model.hpp"

namespace tileloom {

/// Labels count from 1. A point that the tiles do not label holds 0.
using Label = std::uint8_t;
/// A label for each side and corner of a cell, clockwise from the top.
using Ring = std::uint64_t;

/// Where those points lie, in halves of a cell.
inline constexpr std::array<std::array<int, 2>, 8> kRingPoints{
    {{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};

constexpr Label label_at(Ring ring, int slot) { return static_cast<Label>(ring >> 8 * slot); }

/// In rising order, each once.
std::vector<Label> labels_in(Ring ring);

/// The tiles of weight above 0 of a Wang set, by their rings.
class RingIndex {
 public:
  /// Whether the tiles are flat, and all label their sides, their corners or both, with 255 labels
  /// at most.
  static bool suits(const Model& model);

  explicit RingIndex(const Model& model);

  [[nodiscard]] bool has_sides() const { return parts_ != 2; }
  [[nodiscard]] bool has_corners() const { return parts_ != 1; }
  [[nodiscard]] const std::map<Ring, TileList>& tiles() const { return tiles_; }
  [[nodiscard]] const std::vector<std::string>& labels() const { return labels_.keys(); }

  /// Throws Error if no tile has it.
  [[nodiscard]] Label label_named(const std::string& name) const;

 private:
  Ring ring_of(const PerSide<Edge>& edges);

  std::size_t parts_ = 0;
  Interner<std::string> labels_;
  std::map<Ring, TileList> tiles_;
};

}  // namespace tileloom
