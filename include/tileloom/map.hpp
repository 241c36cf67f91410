#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "tileloom/geometry.hpp"
#include "tileloom/image.hpp"

namespace tileloom {

/// A tile in one orientation, or one colour of a sample.
struct PaletteEntry {
  std::string name;  ///< Unique, such as "bend@90".
  std::string tile;  ///< The source tile, such as "bend".
  Orientation orientation;
  std::vector<std::string> tags;
  std::string symbol;
  Color color;  ///< The tile's own colour, or else the mean of its art.
  Image art;    ///< Already oriented. Empty for a plain colour.
};

using Palette = std::vector<PaletteEntry>;

struct Map {
  Size size;
  Wrap wrap;
  std::string seed;
  std::shared_ptr<const Palette> palette;
  std::vector<std::uint16_t> cells;  ///< Indices into the palette: x fastest, then y, then z.

  [[nodiscard]] const PaletteEntry& at(int x, int y, int z = 0) const {
    return (*palette)[cells[(static_cast<std::size_t>(z) * size.height + y) * size.width + x]];
  }
};

}  // namespace tileloom
