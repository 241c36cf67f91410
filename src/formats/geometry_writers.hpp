#pragma once

#include <iosfwd>
#include <string_view>
#include <vector>

#include "solid.hpp"
#include "tileloom/mesh.hpp"

namespace tileloom {

/// The outlines as one path, at one unit to a cell, with marks at the start and the exit.
void write_map_svg(const Map& map, std::ostream& out);
void write_map_obj(const Map& map, const MeshOptions& options, std::ostream& out);
void write_map_glb(const Map& map, const MeshOptions& options, std::ostream& out);

/// The colour of the first solid tile, or of the first other one.
inline Color color_of_first(const Palette& palette, bool solid) {
  for (const PaletteEntry& entry : palette) {
    if (has_solid_tag(entry) == solid) return entry.color;
  }
  return {};
}

struct NamedSurface {
  std::string_view name;
  const Surface* surface;
};

/// The surfaces that have any triangles. A map with no floor has only its top.
inline std::vector<NamedSurface> surfaces_of(const Mesh& mesh) {
  std::vector<NamedSurface> all{{"floor", &mesh.floor}, {"walls", &mesh.walls}, {"top", &mesh.top}};
  std::erase_if(all, [](const NamedSurface& named) { return named.surface->indices.empty(); });
  return all;
}

}  // namespace tileloom
