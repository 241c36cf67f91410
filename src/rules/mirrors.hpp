#pragma once

#include "model.hpp"

namespace tileloom {

/// For each palette entry, the one that is its mirror image along axis 0 or 1, or kNoTile. Each is
/// the image of its own image.
TileList mirrored_entries(const Model& model, int axis);

/// The same for the solver's tiles.
TileList mirrored_tiles(const Model& model, int axis);

}  // namespace tileloom
