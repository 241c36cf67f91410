#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tileloom {

/// Whether a pass of the automaton reads the grid as it was, or as it is being rewritten.
enum class Update : std::uint8_t { kSimultaneous, kInPlace };

/// Rows of '#' for wall, '.' for floor and '?' for a cell that is left to the generator.
using Sketch = std::vector<std::string>;

/// The settings of a cave. docs/recipe-reference.md gives the range of each.
struct Cave {
  double fill = 45;  ///< The percentage of cells that start as wall.
  int steps = 5;
  /// The numbers of walls, of 8 neighbours, at which a wall is born and at which one survives.
  /// Several rules run in turn, each for `steps` passes or its own count:
  /// "B678/S345678x4,B5678/S45678".
  std::string rule = "B5678/S45678";
  Update update = Update::kSimultaneous;
  Sketch from{};       ///< In place of the random fill. It must be of the map's size.
  Sketch mask{};       ///< Cells that no stage may change. It is stretched to the map's size.
  bool closed = true;  ///< The outermost cells are walls.
  int border = 0;      ///< Rings of a third tile that are added round the map.

  bool raw = false;   ///< Runs the automaton alone, and so ignores everything below.
  int min_wall = 50;  ///< Free-standing walls of fewer cells are removed.
  int min_room = 50;  ///< Rooms of fewer cells are filled, unless no room is larger.
  bool join = true;
  int passage_radius = 1;  ///< Passages are twice this, plus one, cells wide.
  int loops = 0;           ///< The percentage of spare short passages that are dug too.
  int agent_radius = 0;    ///< A disc of this radius, in cells, can reach every room.

  bool operator==(const Cave&) const = default;
};

}  // namespace tileloom
