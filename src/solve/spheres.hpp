#pragma once

#include <cstdint>
#include <vector>

#include "bias.hpp"
#include "grid.hpp"
#include "rules.hpp"

namespace tileloom {

/// For each tile, what placing it says about the tiles of the cells round it.
class Spheres {
 public:
  /// A distribution over the tiles, at one offset from the centre.
  struct Shell {
    std::uint32_t offset;  ///< An index into offsets().
    std::size_t first;     ///< Where its costs begin.
  };

  /// Throws Error if the spheres would take more memory than the limit. `radius` is in steps.
  Spheres(const Rules& rules, const Grid& grid, int radius);

  /// The costs in a distribution: one for each tile, and more to fill the last vector.
  static std::size_t width_for(const Rules& rules) { return (rules.tile_count() + 31) / 32 * 32; }

  [[nodiscard]] int radius() const { return radius_; }
  [[nodiscard]] const std::vector<Coordinates>& offsets() const { return offsets_; }
  /// Shells that favour no tile are left out.
  [[nodiscard]] const std::vector<Shell>& shells(TileId tile) const { return shells_[tile]; }
  [[nodiscard]] const Cost* costs(const Shell& shell) const { return &costs_[shell.first]; }

  /// Whether tiles that are placed far apart can usually be joined up. Those of a chessboard
  /// cannot.
  [[nodiscard]] bool fade_out() const { return fade_out_; }

 private:
  int radius_;
  bool fade_out_ = false;
  std::vector<Coordinates> offsets_;
  std::vector<std::vector<Shell>> shells_;
  std::vector<Cost> costs_;
};

}  // namespace tileloom
