#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "tileloom/mesh.hpp"

namespace tileloom {

/// The outlines as one path, at one unit to a cell, with marks at the start and the exit.
void write_map_svg(const Map& map, std::ostream& out);
void write_map_obj(const Map& map, const MeshOptions& options, std::ostream& out);
void write_map_glb(const Map& map, const MeshOptions& options, std::ostream& out);

/// Throws Error if the tiles have more colours than a .vox file holds.
void require_vox_colors(const Palette& palette);
void write_map_vox(const Map& map, std::ostream& out);

/// The colour of the first solid tile, or of the first other one.
Color color_of_first(const Palette& palette, bool solid);

/// Whether such a map is meshed as voxels, and not as floor and walls.
bool is_made_of_blocks(Size size, const Palette& palette);

struct MeshPart {
  std::string name;
  Color color;
  Surface surface;
};

/// The parts of a map's mesh that have any triangles.
std::vector<MeshPart> parts_of(const Map& map, const MeshOptions& options);

}  // namespace tileloom
