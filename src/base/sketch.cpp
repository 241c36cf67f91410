#include "sketch.hpp"

#include <algorithm>

#include "fail.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"
#include "utf8.hpp"

namespace tileloom {

Size size_of(const Sketch& sketch) {
  if (sketch.empty() || sketch.front().empty()) fail("the grid is empty");
  const std::size_t width = sketch.front().size();
  if (std::max(width, sketch.size()) > limits::kMapSide) {
    fail("the grid is past the limit of {} cells on a side", limits::kMapSide);
  }
  const auto is_mark = [](char mark) {
    return mark == kWallMark || mark == kFloorMark || mark == kFreeMark;
  };
  for (std::size_t y = 0; y < sketch.size(); ++y) {
    const std::string& row = sketch[y];
    const std::size_t x = std::find_if_not(row.begin(), row.end(), is_mark) - row.begin();
    if (x < row.size()) {
      fail("row {}, column {}: {} is not # (wall), . (floor) or ? (free)", y + 1, x + 1,
           in_quotes(characters(std::string_view(row).substr(x, 4)).front()));
    }
    if (row.size() != width)
      fail("row {} has {} cells, but the first has {}", y + 1, row.size(), width);
  }
  return {static_cast<int>(width), static_cast<int>(sketch.size())};
}

Sketch sketch_of(const Image& image) {
  Sketch sketch(image.height(), std::string(image.width(), kFreeMark));
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const Color color = image.at(x, y);
      const auto [darkest, lightest] = std::minmax({color.red, color.green, color.blue});
      if (color.alpha < 128) continue;
      if (lightest < 64) sketch[y][x] = kWallMark;
      if (darkest >= 192) sketch[y][x] = kFloorMark;
    }
  }
  return sketch;
}

}  // namespace tileloom
