#pragma once

#include <cstdint>
#include <optional>
#include <span>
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

constexpr Color unpacked(std::uint32_t bits) {
  const auto byte = [&](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
  return {byte(24), byte(16), byte(8), byte(0)};
}

inline std::string_view bytes_of(const Image& image) {
  return {reinterpret_cast<const char*>(image.pixels().data()),
          image.pixels().size() * sizeof(Color)};
}

/// "#rrggbb", or "#rrggbbaa" unless opaque.
std::string to_text(Color color);

/// Reads "#rgb", "#rrggbb" or "#rrggbbaa".
std::optional<Color> parse_color(std::string_view text);

/// Throws Error if a picture that is read is past the limits.
void require_input_picture(std::int64_t width, std::int64_t height);

/// A colour that always stands for this name.
Color color_of_name(std::string_view name);

/// A weighted mean of colours, in which what is transparent adds no tint.
class ColorSum {
 public:
  void add(Color color, std::uint64_t weight = 1) {
    const std::uint64_t cover = weight * color.alpha;
    red_ += cover * color.red;
    green_ += cover * color.green;
    blue_ += cover * color.blue;
    alpha_ += cover;
    weight_ += weight;
  }

  [[nodiscard]] Color mean() const;

 private:
  std::uint64_t red_ = 0;
  std::uint64_t green_ = 0;
  std::uint64_t blue_ = 0;
  std::uint64_t alpha_ = 0;
  std::uint64_t weight_ = 0;
};

Color mean_color(std::span<const Image> images);

/// `color` with `light` 256ths of its brightness.
constexpr Color dimmed(Color color, int light) {
  const auto channel = [&](int value) { return static_cast<std::uint8_t>(value * light / 256); };
  return {channel(color.red), channel(color.green), channel(color.blue), color.alpha};
}

/// One colour laid over another.
constexpr Color over(Color front, Color back) {
  if (front.alpha == 255 || back.alpha == 0) return front;
  const int front_cover = 255 * front.alpha;
  const int back_cover = back.alpha * (255 - front.alpha);
  const int cover = front_cover + back_cover;
  const auto mixed = [&](int first, int second) {
    return static_cast<std::uint8_t>((first * front_cover + second * back_cover + cover / 2) /
                                     cover);
  };
  return {mixed(front.red, back.red), mixed(front.green, back.green), mixed(front.blue, back.blue),
          static_cast<std::uint8_t>((cover + 127) / 255)};
}

/// Each channel multiplied by the tint's.
constexpr Color tinted(Color color, Color tint) {
  const auto channel = [](int first, int second) {
    return static_cast<std::uint8_t>((first * second + 127) / 255);
  };
  return {channel(color.red, tint.red), channel(color.green, tint.green),
          channel(color.blue, tint.blue), channel(color.alpha, tint.alpha)};
}

/// Throws Error if the art of a tile set would have more pixels than the limit.
void require_art_pixels(std::int64_t pixels);

template <class ColorAt>
Image painted(int width, int height, const ColorAt& color_at) {
  Image image(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) image.at(x, y) = color_at(x, y);
  }
  return image;
}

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
