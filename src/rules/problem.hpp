#pragma once

#include <memory>
#include <string>
#include <vector>

#include "grid.hpp"
#include "model.hpp"

namespace tileloom {

/// Limits some cells to some tiles, on behalf of a pin, a border, the ground or a painted cell.
struct Restriction {
  std::vector<Box> boxes;
  TileList tiles;
  std::string cause;        ///< How messages refer to it.
  bool is_pin = false;      ///< A pin may ask for tiles of weight 0.
  Direction side = kNorth;  ///< Where the border or the painted cell lies.

  bool is_constraint = false;  ///< The constraint that it comes from is verified by itself.

  /// Adds a cell to the last box if it follows on in the same row.
  void add(Coordinates at);
};

/// What a solver is given: rules, the grid to fill and the restrictions on it.
struct Problem {
  std::shared_ptr<const Model> model;
  Grid grid;  ///< For a sample, a cell is the top left pixel of a pattern.
  std::vector<Restriction> restrictions;
  Size map_size;
  Wrap wrap;
  TileId ground_pattern = 0;  ///< If a sample has ground.

  /// The entry that each cell of the map keeps, or kNoTile. Empty if nothing is painted.
  TileList painted{};
  /// In place of the model's. With painted cells they have one more tile, which stands in for
  /// those.
  std::shared_ptr<const Rules> own_rules{};
  std::vector<Constraint> constraints{};  ///< With their defaults filled in.
  /// What was done to the input to make it usable, for the user to know.
  std::vector<std::string> notes{};

  [[nodiscard]] const Rules& rules() const { return own_rules ? *own_rules : model->rules(); }
  [[nodiscard]] TileId kept_tile() const {
    return static_cast<TileId>(model->rules().tile_count());
  }
};

/// Compiles a recipe's rules, and lays its size, border and pins over them. Throws Error if they do
/// not suit one another. One-sided rules are kept, for the caller to refuse or report.
/// `model` spares compiling rules that are compiled already.
Problem pose_problem(const Recipe& recipe, std::shared_ptr<const Model> model = {});

/// The rules and the grid alone, to judge the size of a problem before memory is spent on it.
Problem bare_problem(const Recipe& recipe, std::shared_ptr<const Model> model = {});

/// How messages refer to a pin.
std::string pin_name(const Pin& pin);

/// The cell of the grid that gives a cell of the map, and where in its pattern that lies.
struct Source {
  Cell cell;
  Coordinates offset;
};

inline Source source_of(const Grid& grid, Coordinates at) {
  Coordinates offset{};
  for (int axis = 0; axis < 3; ++axis) {
    offset[axis] = std::max(0, at[axis] - grid.extent(axis) + 1);
    at[axis] -= offset[axis];
  }
  return {grid.cell(at), offset};
}

/// The map in which each cell that is not painted holds entry_of(its source).
template <class EntryOf>
Map map_from(const Problem& problem, const EntryOf& entry_of) {
  Map map{problem.map_size,      problem.wrap, {}, problem.model->palette(), {}, {},
          problem.model->tiled()};
  map.cells = problem.painted;
  map.cells.resize(Grid(map.size, {}).cell_count(), kNoTile);
  std::uint16_t* cell = map.cells.data();
  for (int z = 0; z < map.size.depth; ++z) {
    for (int y = 0; y < map.size.height; ++y) {
      for (int x = 0; x < map.size.width; ++x, ++cell) {
        if (*cell == kNoTile) *cell = entry_of(source_of(problem.grid, {x, y, z}));
      }
    }
  }
  return map;
}

/// The map that a tile for each cell of the grid stands for.
Map map_of(const Problem& problem, TileList tiles);

}  // namespace tileloom
