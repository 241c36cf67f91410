#pragma once

#include <memory>
#include <string>
#include <vector>

#include "grid.hpp"
#include "model.hpp"

namespace tileloom {

/// Limits some cells to some tiles, on behalf of a pin, a border or the ground.
struct Restriction {
  Box box;
  TileList tiles;
  std::string cause;        ///< How messages refer to it.
  bool is_pin = false;      ///< A pin may ask for tiles of weight 0.
  Direction side = kNorth;  ///< Where a border, the ground or the sky lies.
};

/// What a solver is given: rules, the grid to fill and the restrictions on it.
struct Problem {
  std::shared_ptr<const Model> model;
  Grid grid;  ///< For a sample, a cell is the top left pixel of a pattern.
  std::vector<Restriction> restrictions;
  Size map_size;
  Wrap wrap;

  [[nodiscard]] const Rules& rules() const { return model->rules(); }
};

/// Compiles a recipe's rules, and lays its size, border and pins over them. Throws Error if they do
/// not suit one another. One-sided rules are kept, for the caller to refuse or report.
Problem pose_problem(const Recipe& recipe);

/// For a sample: the cell whose pattern gives a pixel of the map, and where in it that pixel lies.
struct PatternPixel {
  Cell cell;
  int x;
  int y;
};

inline PatternPixel pattern_pixel(const Grid& grid, int x, int y) {
  const int left = std::min(x, grid.extent(0) - 1);
  const int top = std::min(y, grid.extent(1) - 1);
  return {grid.cell({left, top, 0}), x - left, y - top};
}

/// The map that a tile for each cell of the grid stands for.
Map map_of(const Problem& problem, TileList tiles);

}  // namespace tileloom
