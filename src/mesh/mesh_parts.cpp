#include "blocks.hpp"
#include "formatted.hpp"
#include "pixels.hpp"
#include "solid.hpp"
#include "whole_map.hpp"

namespace tileloom {

Color color_of_first(const Palette& palette, bool solid) {
  for (const PaletteEntry& entry : palette) {
    if (has_solid_tag(entry) == solid) return entry.color;
  }
  return {};
}

bool is_made_of_blocks(Size size, const Palette& palette) {
  return size.depth > 1 || has_voxels(palette);
}

std::vector<MeshPart> mesh_parts_of(const Map& map, const MeshOptions& options) {
  require_whole(map);
  std::vector<MeshPart> parts;
  const auto add = [&](std::string name, Color color, Surface& surface) {
    if (!surface.indices.empty()) parts.push_back({std::move(name), color, std::move(surface)});
  };
  if (is_made_of_blocks(map.size, *map.palette)) {
    for (auto& [color, surface] : voxel_mesh_of(map))
      add(formatted("voxels_{}", to_text(color).substr(1)), color, surface);
    return parts;
  }
  Mesh mesh = mesh_of(map, options);
  const Color floor = color_of_first(*map.palette, false);
  const Color top = color_of_first(*map.palette, true);
  ColorSum walls;
  walls.add(floor);
  walls.add(top);
  add("floor", floor, mesh.floor);
  add("walls", walls.mean(), mesh.walls);
  add("top", top, mesh.top);
  return parts;
}

}  // namespace tileloom
