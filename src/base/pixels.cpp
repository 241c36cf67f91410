#include "pixels.hpp"

#include <fmt/core.h>

#include <charconv>

#include "random.hpp"

namespace tileloom {
namespace {

template <class ColorAt>
Image painted(int width, int height, const ColorAt& color_at) {
  Image image(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) image.at(x, y) = color_at(x, y);
  }
  return image;
}

}  // namespace

std::string to_text(Color color) {
  if (color.alpha == 255) return fmt::format("#{:06x}", packed(color) >> 8);
  return fmt::format("#{:08x}", packed(color));
}

std::optional<Color> parse_color(std::string_view text) {
  if (!text.starts_with('#')) return std::nullopt;
  std::string digits(text.substr(1));
  if (digits.size() == 3) digits = {text[1], text[1], text[2], text[2], text[3], text[3]};
  if (digits.size() == 6) digits += "ff";
  std::uint32_t bits = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 8 || std::from_chars(digits.data(), end, bits, 16).ptr != end) {
    return std::nullopt;
  }
  const auto byte = [&](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
  return Color{byte(24), byte(16), byte(8), byte(0)};
}

Color color_of_name(std::string_view name) {
  Random random(name);
  Color color;
  for (std::uint8_t* channel : {&color.red, &color.green, &color.blue}) {
    *channel = static_cast<std::uint8_t>(40 + random.below(200));
  }
  return color;
}

Color mean_color(const Image& image) {
  std::uint64_t red = 0;
  std::uint64_t green = 0;
  std::uint64_t blue = 0;
  std::uint64_t alpha = 0;
  for (const Color pixel : image.pixels()) {
    red += std::uint64_t{pixel.red} * pixel.alpha;
    green += std::uint64_t{pixel.green} * pixel.alpha;
    blue += std::uint64_t{pixel.blue} * pixel.alpha;
    alpha += pixel.alpha;
  }
  if (alpha == 0) return {0, 0, 0, 0};
  const auto mean = [](std::uint64_t sum, std::uint64_t count) {
    return static_cast<std::uint8_t>(sum / count);
  };
  return {mean(red, alpha), mean(green, alpha), mean(blue, alpha),
          mean(alpha, image.pixels().size())};
}

Image oriented(const Image& image, Orientation orientation) {
  const int turns = orientation.rotation / 90;
  const bool sideways = turns % 2 == 1;
  const bool flip_x = orientation.mirrored != (turns >= 2);
  const bool flip_y = turns == 1 || turns == 2;
  return painted(sideways ? image.height() : image.width(),
                 sideways ? image.width() : image.height(), [&](int x, int y) {
                   if (sideways) std::swap(x, y);
                   return image.at(flip_x ? image.width() - 1 - x : x,
                                   flip_y ? image.height() - 1 - y : y);
                 });
}

Image cropped(const Image& image, int left, int top, int width, int height) {
  return painted(width, height, [&](int x, int y) { return image.at(left + x, top + y); });
}

Image resized(const Image& image, int width, int height) {
  return painted(width, height, [&](int x, int y) {
    return image.at(stretched(x, image.width(), width), stretched(y, image.height(), height));
  });
}

}  // namespace tileloom
