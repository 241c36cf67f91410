#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "tileloom/image.hpp"

namespace tileloom {

/// A picture that is drawn a row at a time, so that it need not fit in memory.
struct Picture {
  int width = 0;
  int height = 0;
  /// Up to 256 colours, which rows then index; if empty, rows hold four bytes of RGBA a pixel.
  std::vector<Color> palette;
  /// The bytes of row y, which last until the next call. Ask for the rows in order.
  std::function<const std::uint8_t*(int y)> row;
};

struct PictureSize {
  std::int64_t width = 0;
  std::int64_t height = 0;
};

inline constexpr std::size_t kIndexedColors = 256;

}  // namespace tileloom
