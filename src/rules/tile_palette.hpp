#pragma once

#include <vector>

#include "patterns.hpp"
#include "tileloom/map.hpp"
#include "variants.hpp"

namespace tileloom {

/// An entry for each variant. Throws Error if the tiles' art differs in size.
Palette palette_of(const std::vector<Tile>& tiles, const Variants& variants);

/// The entry for a colour of a sample: one pixel large, and named after the colour.
PaletteEntry entry_of(Color color);

Palette palette_of(const Patterns& patterns);

}  // namespace tileloom
