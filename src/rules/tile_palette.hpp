#pragma once

#include <vector>

#include "tileloom/map.hpp"
#include "variants.hpp"

namespace tileloom {

/// An entry for each variant. Throws Error if the tiles' art differs in size.
Palette palette_of(const std::vector<Tile>& tiles, const Variants& variants);

/// The entry for a colour of a sample: one pixel large, and named after the colour.
PaletteEntry entry_of(Color color);

/// The entry for each cell, by name or else by symbol, with kNoTile for a blank one. Throws Error
/// for a name that the palette lacks.
TileList entries_drawn(const Drawing& drawing, const Palette& palette);

}  // namespace tileloom
