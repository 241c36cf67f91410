#include "map_picture.hpp"

#include <algorithm>
#include <cstring>

#include "fail.hpp"
#include "interner.hpp"
#include "pixels.hpp"
#include "png_codec.hpp"
#include "rules.hpp"
#include "text.hpp"
#include "tile_palette.hpp"
#include "tileloom/files.hpp"
#include "tileloom/limits.hpp"
#include "whole_map.hpp"

namespace tileloom {
namespace {

/// By default, cells of plain colour have this many pixels a side, or fewer to fit this many in
/// all.
constexpr int kPlainSide = 8;
constexpr int kPlainPictureSide = 1024;
constexpr int kLargestScale = 64;
/// libpng, and so most programs, will not open a picture with a longer side.
constexpr std::int64_t kLongestSide = 1'000'000;
constexpr std::size_t kIndexedColors = 256;

Size cell_pixels(const Palette& palette) {
  for (const PaletteEntry& entry : palette) {
    if (!entry.art.empty()) return {entry.art.width(), entry.art.height()};
  }
  return {1, 1};
}

/// The scale that SaveOptions describes.
int scale_for(Size size, const Palette& palette, int scale) {
  if (scale < 0 || scale > kLargestScale) fail("the scale must be from 1 to {}", kLargestScale);
  if (scale > 0) return scale;
  const bool plain = std::all_of(palette.begin(), palette.end(),
                                 [](const PaletteEntry& entry) { return entry.art.empty(); });
  return plain
             ? std::clamp(kPlainPictureSide / std::max({size.width, size.height, 1}), 1, kPlainSide)
             : 1;
}

Image art_of(const PaletteEntry& entry, Size size) {
  return entry.art.empty() ? Image(size.width, size.height, entry.color)
                           : resized(entry.art, size.width, size.height);
}

/// Each tile's pixels as the bytes that a PNG stores: indices if few colours are used, else RGBA.
struct Stamps {
  Stamps(const Palette& palette, Size size) {
    Interner<std::uint32_t> indices;
    for (const PaletteEntry& entry : palette) {
      const Image art = art_of(entry, size);
      for (const Color color : art.pixels()) {
        bytes.insert(bytes.end(), {color.red, color.green, color.blue, color.alpha});
        if (colors.size() > kIndexedColors) continue;
        const std::size_t index = indices.intern(packed(color));
        if (index == colors.size()) colors.push_back(color);
        indexed_.push_back(static_cast<std::uint8_t>(index));
      }
    }
    if (colors.size() > kIndexedColors) colors.clear();
    if (!colors.empty()) bytes = std::move(indexed_);
  }

  std::vector<Color> colors;
  std::vector<std::uint8_t> bytes;

 private:
  std::vector<std::uint8_t> indexed_;
};

}  // namespace

void require_drawable(Size size, const Palette& palette, int scale) {
  scale = scale_for(size, palette, scale);
  const Size cell = cell_pixels(palette);
  const std::int64_t width = std::int64_t{size.width} * cell.width * scale;
  const std::int64_t height = std::int64_t{size.height} * size.depth * cell.height * scale;
  if (std::max(width, height) > kLongestSide || width * height > limits::kOutputPixels) {
    fail(
        "the picture would be {}x{}, past the limit of {} pixels or {} on a side; make the map "
        "smaller, or write it as .json",
        width, height, limits::kOutputPixels, kLongestSide);
  }
}

void write_map_png(const Map& map, int scale, std::ostream& out) {
  require_drawable(map.size, *map.palette, scale);
  scale = scale_for(map.size, *map.palette, scale);
  const Size cell = cell_pixels(*map.palette);
  const Stamps stamps(*map.palette, cell);
  const std::size_t pixel_bytes = stamps.colors.empty() ? sizeof(Color) : 1;
  const std::size_t run = pixel_bytes * cell.width;
  std::vector<std::uint8_t> row(run * map.size.width);
  std::vector<std::uint8_t> enlarged(scale > 1 ? row.size() * scale : 0);

  const auto draw_row = [&](int y) {
    const std::uint16_t* cells =
        &map.cells[static_cast<std::size_t>(y / cell.height) * map.size.width];
    const std::uint8_t* line = &stamps.bytes[y % cell.height * run];
    for (int x = 0; x < map.size.width; ++x) {
      std::memcpy(&row[x * run], line + cells[x] * run * cell.height, run);
    }
    for (std::size_t pixel = 0; pixel < enlarged.size() / pixel_bytes; ++pixel) {
      std::memcpy(&enlarged[pixel * pixel_bytes], &row[pixel / scale * pixel_bytes], pixel_bytes);
    }
  };
  encode_png(
      {map.size.width * cell.width * scale, map.size.height * map.size.depth * cell.height * scale,
       stamps.colors},
      [&](int y) {
        if (y % scale == 0) draw_row(y / scale);
        return scale > 1 ? enlarged.data() : row.data();
      },
      out);
}

Image thumbnail(const Map& map, int width) {
  require_whole(map);
  width = std::max(width, 1);
  const int rows = map.size.height * map.size.depth;
  const int side = std::clamp(width / map.size.width, 1, cell_pixels(*map.palette).width);
  const int cells_per_pixel = (map.size.width + width - 1) / width;
  std::vector<Image> stamps;
  for (const PaletteEntry& entry : *map.palette) {
    stamps.push_back(side == 1 ? Image(1, 1, entry.color) : art_of(entry, {side, side}));
  }
  const auto pixels = [&](int cells) {
    return (cells * side + cells_per_pixel - 1) / cells_per_pixel;
  };
  Image image(pixels(map.size.width), pixels(rows));
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const std::size_t cell =
          y * cells_per_pixel / side * map.size.width + x * cells_per_pixel / side;
      image.at(x, y) = stamps[map.cells[cell]].at(x % side, y % side);
    }
  }
  return image;
}

Map map_of_pixels(const Image& image) {
  Map map;
  map.size = {image.width(), image.height()};
  Palette palette;
  Interner<std::uint32_t> numbers;
  for (const Color color : image.pixels()) {
    map.cells.push_back(static_cast<std::uint16_t>(numbers.intern(packed(color))));
    if (map.cells.back() < palette.size()) continue;
    palette.push_back(entry_of(color));
    require_tile_count(palette.size(), "colours in the picture", "it is not a map of a sample");
  }
  map.palette = std::make_shared<Palette>(std::move(palette));
  return map;
}

}  // namespace tileloom
