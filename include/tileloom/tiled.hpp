#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tileloom/image.hpp"

namespace tileloom {

/// A tile as Tiled numbers it, with its flips in the top three bits. 0 is no tile.
using Gid = std::uint32_t;

/// How a tile is drawn that is larger than its cell, or lies off it.
struct TiledSprite {
  Gid gid = 0;
  int x = 0;  ///< How far its bottom left corner is from that of the cell, in pixels.
  int y = 0;
  Image art;  ///< Already flipped.
  bool operator==(const TiledSprite&) const = default;
};

/// What it takes to write a map for Tiled with the tilesets and layers that its rules came from.
struct TiledLayout {
  /// A map in Tiled's JSON. Its tile layers that have no "data" are the ones to fill, in order.
  std::string map;
  /// Empty if the art of each cell shows all there is to see.
  std::vector<TiledSprite> sprites;
  bool operator==(const TiledLayout&) const = default;
};

}  // namespace tileloom
