#pragma once

#include "picture.hpp"
#include "tiled_document.hpp"
#include "tileloom/map.hpp"

namespace tileloom {

/// Draws a tile whose cell has its bottom left corner at (left, bottom).
void draw_sprite(const TiledSprite& sprite, const TileLayer& layer, std::int64_t left,
                 std::int64_t bottom, Image& canvas);

/// The cells of each tile layer of `layout`: from the map where it has none of its own.
std::vector<std::vector<Gid>> layer_cells(const Map& map, Json& layout);

/// A map with sprites, as Tiled draws it. Its rows have four bytes to a pixel.
Picture sprite_picture(const Map& map);

}  // namespace tileloom
