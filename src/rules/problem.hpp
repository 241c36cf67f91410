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
  std::string cause;    ///< How messages refer to it.
  bool is_pin = false;  ///< A pin may ask for tiles of weight 0.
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

/// The map that a tile for each cell of the grid stands for.
Map map_of(const Problem& problem, TileList tiles);

}  // namespace tileloom
