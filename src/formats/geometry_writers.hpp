#pragma once

#include <iosfwd>

#include "solid.hpp"

namespace tileloom {

/// The outlines as one path, at one unit to a cell, with marks at the start and the exit.
void write_map_svg(const Map& map, std::ostream& out);
void write_map_obj(const Map& map, const MeshOptions& options, std::ostream& out);
void write_map_glb(const Map& map, const MeshOptions& options, std::ostream& out);

/// Throws Error if the tiles have more colours than a .vox file holds.
void require_vox_colors(const Palette& palette);
void write_map_vox(const Map& map, std::ostream& out);

}  // namespace tileloom
