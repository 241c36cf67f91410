#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string_view>
#include <vector>

#include "tileloom/image.hpp"

namespace tileloom {

/// Any kind of PNG, as the 8-bit values that are stored in it: no gamma is applied.
Image decode_png(std::string_view bytes);

struct PngLayout {
  int width = 0;
  int height = 0;
  /// Up to 256 colours, which rows then index; if empty, rows hold four bytes of RGBA a pixel.
  std::vector<Color> palette;
};

/// Returns the bytes of row y, which need last only until the next call.
using PngRows = std::function<const std::uint8_t*(int y)>;

/// Writes a PNG a row at a time, so that the picture need not fit in memory.
void encode_png(const PngLayout& layout, const PngRows& rows, std::ostream& out);

}  // namespace tileloom
