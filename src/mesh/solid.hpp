#pragma once

#include <algorithm>

#include "fail.hpp"
#include "tileloom/mesh.hpp"

namespace tileloom {

inline bool has_solid_tag(const PaletteEntry& entry) {
  return std::find(entry.tags.begin(), entry.tags.end(), kSolidTag) != entry.tags.end();
}

/// Throws Error unless such a map has outlines and a mesh.
inline void require_meshable(Size size, const Palette& palette) {
  if (size.depth > 1 || std::none_of(palette.begin(), palette.end(), has_solid_tag)) {
    fail(R"(outlines and meshes need a cave, or a flat map whose walls have the tag "{}")",
         kSolidTag);
  }
}

}  // namespace tileloom
