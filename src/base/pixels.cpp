#include "pixels.hpp"

#include <charconv>

#include "fail.hpp"
#include "random.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {

std::string to_text(Color color) {
  if (color.alpha == 255) return formatted("#{:06x}", packed(color) >> 8);
  return formatted("#{:08x}", packed(color));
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
  return unpacked(bits);
}

void require_input_picture(std::int64_t width, std::int64_t height) {
  if (std::max(width, height) > limits::kPictureSide || width * height > limits::kInputPixels) {
    fail("the picture is {}x{}, past the limit of {} pixels, or {} on a side", width, height,
         limits::kInputPixels, limits::kPictureSide);
  }
}

void require_art_pixels(std::int64_t pixels) {
  if (pixels > limits::kInputPixels)
    fail("the art of all tiles is past the limit of {} pixels; use smaller art",
         limits::kInputPixels);
}

Color color_of_name(std::string_view name) {
  Random random(name);
  Color color;
  for (std::uint8_t* channel : {&color.red, &color.green, &color.blue}) {
    *channel = static_cast<std::uint8_t>(40 + random.below(200));
  }
  return color;
}

Color ColorSum::mean() const {
  if (alpha_ == 0) return {0, 0, 0, 0};
  const auto mean = [](std::uint64_t sum, std::uint64_t count) {
    return static_cast<std::uint8_t>(sum / count);
  };
  return {mean(red_, alpha_), mean(green_, alpha_), mean(blue_, alpha_), mean(alpha_, weight_)};
}

Color mean_color(std::span<const Image> images) {
  ColorSum sum;
  for (const Image& image : images) {
    for (const Color pixel : image.pixels()) sum.add(pixel);
  }
  return sum.mean();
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
