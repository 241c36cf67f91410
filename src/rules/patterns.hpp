#pragma once

#include <array>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "grid.hpp"
#include "interner.hpp"
#include "rules.hpp"

namespace tileloom {

/// A grid of palette entries to learn from. kNoTile marks a cell that is not known.
struct Example {
  Size size;
  TileList cells;
};

/// A turn or mirror of the examples, and what it makes of each palette entry.
struct Symmetry {
  Orientation move;
  TileList entries;
};

/// The first `count` of: as drawn, mirrored, a quarter turn anticlockwise, that mirrored, and so
/// on.
std::vector<Orientation> symmetry_moves(int count);

/// The overlapping model: the distinct windows of some examples, each of which acts as a tile. A
/// window is a string of palette entries, in the order of a grid. Windows of one cell have no
/// overlap, so they may touch only where the examples show them touching.
class Patterns {
 public:
  /// Windows are cubes if any example has layers. Examples never wrap from top to bottom.
  Patterns(const std::vector<Example>& examples, int side, const std::vector<Symmetry>& symmetries,
           bool wrap_input);

  [[nodiscard]] int side() const { return window_.extent(0); }
  /// Indexes the cells of a window.
  [[nodiscard]] const Grid& window() const { return window_; }
  [[nodiscard]] TileId count() const { return static_cast<TileId>(windows_.size()); }
  [[nodiscard]] bool wraps_input() const { return wrap_input_; }

  [[nodiscard]] const std::u16string& entries(TileId pattern) const {
    return windows_.keys()[pattern];
  }
  [[nodiscard]] TileId entry_at(TileId pattern, Coordinates at) const {
    return windows_.keys()[pattern][window_.cell(at)];
  }
  [[nodiscard]] std::optional<int> find(const std::u16string& window) const {
    return windows_.find(window);
  }

  [[nodiscard]] std::u16string moved(const std::u16string& window, const Symmetry& symmetry) const;

  /// A pattern weighs as often as it occurs, times the weight of its first entry.
  [[nodiscard]] Rules rules(const std::vector<double>& entry_weights) const;

 private:
  void count_windows(const Example& example, Interner<std::u16string>& drawn,
                     std::vector<double>& occurrences) const;
  void add_window(const std::u16string& window, const Symmetry& symmetry, double occurrences);
  void find_pairs(const Example& example, const std::vector<Symmetry>& symmetries);
  [[nodiscard]] AxisRules axis_rules(int axis) const;

  bool layered_;
  bool wrap_input_;
  Grid window_;
  Interner<std::u16string> windows_;
  std::vector<double> occurrences_;
  /// For windows of one cell, the entries seen side by side on each axis, the first in the high
  /// half.
  std::array<std::unordered_set<std::uint32_t>, 3> pairs_;
};

}  // namespace tileloom
