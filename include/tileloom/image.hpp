#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tileloom {

/// sRGB, with alpha not multiplied in.
struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;
  bool operator==(const Color&) const = default;
};

/// Pixels, row by row from the top left.
class Image {
 public:
  Image() = default;
  Image(int width, int height, Color fill = {})
      : width_(width), height_(height), pixels_(offset(0, height), fill) {}

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] bool empty() const { return pixels_.empty(); }
  [[nodiscard]] const std::vector<Color>& pixels() const { return pixels_; }
  [[nodiscard]] Color at(int x, int y) const { return pixels_[offset(x, y)]; }
  Color& at(int x, int y) { return pixels_[offset(x, y)]; }
  bool operator==(const Image&) const = default;

 private:
  [[nodiscard]] std::size_t offset(int x, int y) const {
    return static_cast<std::size_t>(y) * width_ + x;
  }

  int width_ = 0;
  int height_ = 0;
  std::vector<Color> pixels_;
};

/// A model as horizontal slices of one size, from the bottom up, each with north at the top. What
/// is wholly transparent is empty, and everything else is opaque.
using Voxels = std::vector<Image>;

}  // namespace tileloom
