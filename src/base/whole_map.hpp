#pragma once

#include "tileloom/map.hpp"

namespace tileloom {

/// Throws Error unless the map has a cell for each position, each an index into its palette.
void require_whole(const Map& map);

}  // namespace tileloom
