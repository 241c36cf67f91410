#pragma once

#include <vector>

#include "json.hpp"
#include "tileloom/geometry.hpp"
#include "tileloom/tiled.hpp"

namespace tileloom {

/// The cells of a Tiled map, in any encoding. An infinite map is cut to what is painted.
struct TiledCells {
  Position origin;  ///< Of the north-west cell, in the map's own coordinates.
  Size size;
  std::vector<std::vector<Gid>> layers;  ///< In the order of tile_layers_of().
  std::vector<bool> stored;              ///< False where an infinite map has no chunk.
};

/// Takes the cells out of the map's layers.
TiledCells take_cells(Json& map);

}  // namespace tileloom
