#pragma once

#include <optional>
#include <string>
#include <vector>

#include "interner.hpp"
#include "rules.hpp"
#include "tileloom/image.hpp"

namespace tileloom {

/// The overlapping model: the distinct square windows of a sample, each of which acts as a tile.
/// A window is a string of colour numbers, row by row.
class Patterns {
 public:
  Patterns(const Image& sample, int side, int symmetry, bool wrap_input);

  [[nodiscard]] int side() const { return side_; }
  [[nodiscard]] TileId count() const { return static_cast<TileId>(windows_.size()); }
  [[nodiscard]] const std::vector<Color>& colors() const { return colors_; }

  [[nodiscard]] std::uint16_t color_at(TileId pattern, int x, int y) const {
    return windows_.keys()[pattern][y * side_ + x];
  }
  [[nodiscard]] std::optional<int> find(const std::u16string& window) const {
    return windows_.find(window);
  }

  /// Two patterns may touch if they agree where they overlap. Each weighs as often as it occurs.
  [[nodiscard]] Rules rules() const;

 private:
  std::u16string number_colors(const Image& sample);
  void count_window(const std::u16string& window, int symmetry, double occurrences);

  int side_;
  std::vector<Color> colors_;
  Interner<std::u16string> windows_;
  std::vector<double> occurrences_;
};

}  // namespace tileloom
