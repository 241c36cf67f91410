#pragma once

#include <iosfwd>

#include "tileloom/map.hpp"

namespace tileloom {

/// Throws Error if the picture of such a map would be past the limits.
void require_drawable(Size size, const Palette& palette, int scale);

/// The layers of a 3D map are drawn one below another, the lowest first.
void write_map_png(const Map& map, int scale, std::ostream& out);

/// The map of a picture, with a palette entry for each colour.
Map map_of_pixels(const Image& image);

}  // namespace tileloom
