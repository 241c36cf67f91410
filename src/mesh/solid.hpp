#pragma once

#include <algorithm>

#include "fail.hpp"
#include "tileloom/mesh.hpp"

namespace tileloom {

inline bool has_solid_tag(const PaletteEntry& entry) {
  return std::find(entry.tags.begin(), entry.tags.end(), kSolidTag) != entry.tags.end();
}

/// The colour of the first solid tile, or of the first other one.
Color color_of_first(const Palette& palette, bool solid);

/// Whether such a map is meshed as voxels, and not as floor and walls.
bool is_made_of_blocks(Size size, const Palette& palette);

/// Throws Error unless such a map has outlines and a mesh.
inline void require_meshable(Size size, const Palette& palette) {
  if (size.depth > 1 || std::none_of(palette.begin(), palette.end(), has_solid_tag)) {
    fail(R"(outlines and meshes need a cave, or a flat map whose walls have the tag "{}")",
         kSolidTag);
  }
}

}  // namespace tileloom
