#pragma once

#include <iosfwd>

#include "tileloom/files.hpp"

namespace tileloom {

/// Throws Error if the GIF of such a map would be past the limit.
void require_animatable(Size size, const Palette& palette, const SaveOptions& options);

void write_map_gif(const Map& map, const SaveOptions& options, std::ostream& out);

}  // namespace tileloom
