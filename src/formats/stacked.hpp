#pragma once

#include "tileloom/map.hpp"

namespace tileloom {

/// The size of the largest art in a map or its passes, or 0 by 0 if there is none.
Size largest_art(const Map& map);

/// A map and its passes as one layer, with an entry such as "grass+road" for each stack of tiles.
/// All its art is `size` pixels, as largest_art() gives them.
Map stacked(const Map& map, Size size);

inline Map stacked(const Map& map) { return stacked(map, largest_art(map)); }

}  // namespace tileloom
