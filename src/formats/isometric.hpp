#pragma once

#include "picture.hpp"
#include "tileloom/map.hpp"

namespace tileloom {

/// At scale 1, where a voxel is 4 pixels wide.
PictureSize isometric_size(Size size, const Palette& palette);

/// The world seen from above its south-east corner, lit from the south-west.
Picture isometric_picture(const Map& map, int scale);

}  // namespace tileloom
