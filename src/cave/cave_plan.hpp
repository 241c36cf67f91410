#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "life_rule.hpp"
#include "stencil.hpp"
#include "tileloom/map.hpp"
#include "tileloom/recipe.hpp"

namespace tileloom {

/// The entries of a cave's palette.
enum CaveTile : std::uint8_t { kFloorTile, kWallTile, kBorderTile };

/// Writes the tile of each cell of a row, and of those after it up to a multiple of 8.
void expand_row(const BitGrid& walls, int y, std::uint16_t* tiles);

/// A cave recipe, checked and made ready for any number of seeds.
struct CavePlan {
  /// The recipe must have a cave. Throws Error if it is not well formed.
  explicit CavePlan(const Recipe& recipe);

  /// Makes walls of the outermost cells, if the cave is closed, and then applies the mask.
  void force_cells(BitGrid& walls) const;

  /// The map of these walls, inside the border. The level is moved along with them.
  [[nodiscard]] Map map_of(const BitGrid& walls, std::optional<Level> level) const;

  Cave cave;
  Size size;
  Size map_size;  ///< With the border.
  std::vector<LifeRule> passes;
  std::optional<Stencil> from;
  std::optional<Stencil> mask;
  std::shared_ptr<const Palette> palette;
};

}  // namespace tileloom
