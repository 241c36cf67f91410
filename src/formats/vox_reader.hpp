#pragma once

#include <string_view>

#include "tileloom/image.hpp"

namespace tileloom {

/// The visible models of a MagicaVoxel file, put together as its scene says, in the box that holds
/// them. Of an animation, the first frame. The file's y runs north.
Voxels decode_vox(std::string_view bytes);

}  // namespace tileloom
