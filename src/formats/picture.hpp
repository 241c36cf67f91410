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

/// Throws Error if it has more pixels than `most`, or a side that programs will not open.
void require_picture_size(PictureSize size, std::int64_t most);

inline constexpr std::size_t kIndexedColors = 256;

}  // namespace tileloom
