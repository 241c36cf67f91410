#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tileloom/geometry.hpp"
#include "tileloom/image.hpp"

namespace tileloom {

/// 0xRRGGBBAA.
constexpr std::uint32_t packed(Color color) {
  return std::uint32_t{color.red} << 24 | std::uint32_t{color.green} << 16 |
         std::uint32_t{color.blue} << 8 | color.alpha;
}

/// "#rrggbb", or "#rrggbbaa" unless opaque.
std::string to_text(Color color);

/// Reads "#rgb", "#rrggbb" or "#rrggbbaa".
std::optional<Color> parse_color(std::string_view text);

/// A colour that always stands for this name.
Color color_of_name(std::string_view name);

Color mean_color(const Image& image);

Image oriented(const Image& image, Orientation orientation);

/// The part of `image` that starts at (left, top); it must lie inside.
Image cropped(const Image& image, int left, int top, int width, int height);

/// Of `from` pixels in a line, the one that shows at position `at` when they are stretched to `to`.
constexpr int stretched(std::int64_t at, int from, int to) {
  return static_cast<int>((2 * at + 1) * from / (2 * std::int64_t{to}));
}

/// `image` stretched or shrunk, without smoothing.
Image resized(const Image& image, int width, int height);

}  // namespace tileloom
