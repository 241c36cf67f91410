#include "patterns.hpp"

#include "fail.hpp"
#include "pixels.hpp"

namespace tileloom {
namespace {

void require_pattern_count(std::size_t count) {
  require_tile_count(count, "patterns in the sample",
                     "use a smaller pattern, less symmetry, or a picture with fewer colours");
}

template <class ColorAt>
std::u16string window_of(int width, int height, const ColorAt& color_at) {
  std::u16string window(static_cast<std::size_t>(width) * height, 0);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) window[y * width + x] = color_at(x, y);
  }
  return window;
}

}  // namespace

Patterns::Patterns(const Image& sample, int side, int symmetry, bool wrap_input) : side_(side) {
  const int width = sample.width();
  const int height = sample.height();
  const int margin = wrap_input ? 0 : side - 1;
  if (width <= margin || height <= margin) {
    fail("the sample is {}x{}, smaller than a pattern of {}; use a smaller pattern", width, height,
         side);
  }
  const std::u16string pixels = number_colors(sample);

  // Transforming only the distinct windows gives the same numbering for far less work.
  Interner<std::u16string> drawn;
  std::vector<double> occurrences;
  for (int top = 0; top < height - margin; ++top) {
    for (int left = 0; left < width - margin; ++left) {
      const int number = drawn.intern(window_of(side, side, [&](int x, int y) {
        return pixels[(top + y) % height * width + (left + x) % width];
      }));
      require_pattern_count(drawn.keys().size());
      occurrences.resize(drawn.size());
      ++occurrences[number];
    }
  }
  for (int i = 0; i < drawn.size(); ++i) count_window(drawn.keys()[i], symmetry, occurrences[i]);
}

std::u16string Patterns::number_colors(const Image& sample) {
  Interner<std::uint32_t> numbers;
  std::u16string pixels;
  for (const Color color : sample.pixels()) {
    pixels += static_cast<char16_t>(numbers.intern(packed(color)));
    if (pixels.back() == colors_.size()) colors_.push_back(color);
    require_tile_count(colors_.size(), "colours in the sample", "use a picture with fewer colours");
  }
  return pixels;
}

void Patterns::count_window(const std::u16string& window, int symmetry, double occurrences) {
  std::u16string turned = window;
  const auto at = [&](int x, int y) { return turned[y * side_ + x]; };
  const auto mirror = [&](int x, int y) { return at(side_ - 1 - x, y); };
  const auto turn_anticlockwise = [&](int x, int y) { return at(side_ - 1 - y, x); };
  for (int transform = 0; transform < symmetry; ++transform) {
    const bool mirrored = transform % 2 == 1;
    const int number = windows_.intern(mirrored ? window_of(side_, side_, mirror) : turned);
    require_pattern_count(windows_.keys().size());
    occurrences_.resize(windows_.size());
    occurrences_[number] += occurrences;
    if (mirrored) turned = window_of(side_, side_, turn_anticlockwise);
  }
}

Rules Patterns::rules() const {
  const auto overlaps = [&](int left, int top, int width, int height) {
    std::vector<std::u16string> keys;
    keys.reserve(count());
    for (TileId pattern = 0; pattern < count(); ++pattern) {
      keys.push_back(window_of(width, height,
                               [&](int x, int y) { return color_at(pattern, left + x, top + y); }));
    }
    return keys;
  };
  const int shared = side_ - 1;
  return {occurrences_,
          {matching_keys(overlaps(1, 0, shared, side_), overlaps(0, 0, shared, side_)),
           matching_keys(overlaps(0, 1, side_, shared), overlaps(0, 0, side_, shared))}};
}

}  // namespace tileloom
