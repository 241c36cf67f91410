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

/// Lays a recipe's size, border and pins over its model. Throws Error if they do not suit it.
Problem pose_problem(std::shared_ptr<const Model> model, const Recipe& recipe);

/// The map that a tile for each cell of the grid stands for.
Map map_of(const Problem& problem, TileList tiles, std::string seed);

}  // namespace tileloom
