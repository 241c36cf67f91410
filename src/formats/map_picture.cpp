#include "map_picture.hpp"

#include <algorithm>
#include <cstring>

#include "blocks.hpp"
#include "fail.hpp"
#include "interner.hpp"
#include "isometric.hpp"
#include "pixels.hpp"
#include "rules.hpp"
#include "sprite_picture.hpp"
#include "stacked.hpp"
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
constexpr std::int64_t kLongestSide = limits::kPictureSide;
/// An isometric picture is held in memory, at about 10 bytes for each pixel at scale 1.
constexpr std::int64_t kIsometricPixels = std::int64_t{1} << 28;

bool has_art(const Palette& palette) {
  return std::any_of(palette.begin(), palette.end(),
                     [](const PaletteEntry& entry) { return !entry.art.empty(); });
}

Size cell_pixels(const Palette& palette) {
  for (const PaletteEntry& entry : palette) {
    if (!entry.art.empty()) return {entry.art.width(), entry.art.height()};
  }
  return {1, 1};
}

bool is_isometric(Size size, const Palette& palette, View view) {
  if (view != View::kAuto) return view == View::kIsometric;
  return has_voxels(palette) || (size.depth > 1 && !has_art(palette));
}

PictureSize unscaled_size(Size size, const Palette& palette, View view) {
  if (is_isometric(size, palette, view)) return isometric_size(size, palette);
  const Size cell = cell_pixels(palette);
  return {std::int64_t{size.width} * cell.width,
          std::int64_t{size.height} * size.depth * cell.height};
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

/// The map from above, with its layers one below another.
Picture flat_picture(const Map& map) {
  const Size cell = cell_pixels(*map.palette);
  const auto stamps = std::make_shared<const Stamps>(*map.palette, cell);
  const std::size_t run = (stamps->colors.empty() ? sizeof(Color) : 1) * cell.width;
  return {map.size.width * cell.width, map.size.height * map.size.depth * cell.height,
          stamps->colors,
          [&map, cell, stamps, run,
           row = std::vector<std::uint8_t>(run * map.size.width)](int y) mutable {
            const std::uint16_t* cells =
                &map.cells[static_cast<std::size_t>(y / cell.height) * map.size.width];
            const std::uint8_t* line = &stamps->bytes[y % cell.height * run];
            for (int x = 0; x < map.size.width; ++x)
              std::memcpy(&row[x * run], line + cells[x] * run * cell.height, run);
            return row.data();
          }};
}

Picture enlarged(Picture small, int scale) {
  if (scale == 1) return small;
  const PictureSize size{std::int64_t{small.width} * scale, std::int64_t{small.height} * scale};
  require_picture_size(size, limits::kOutputPixels);
  const std::size_t bytes = small.palette.empty() ? sizeof(Color) : 1;
  return {
      small.width * scale, small.height * scale, small.palette,
      [small, scale, bytes, row = std::vector<std::uint8_t>(size.width * bytes)](int y) mutable {
        if (y % scale != 0) return row.data();
        const std::uint8_t* line = small.row(y / scale);
        for (std::size_t pixel = 0; pixel < row.size() / bytes; ++pixel)
          std::memcpy(&row[pixel * bytes], line + pixel / scale * bytes, bytes);
        return row.data();
      }};
}

}  // namespace

int scale_for(Size size, const Palette& palette, const SaveOptions& options) {
  if (options.scale < 0 || options.scale > kLargestScale)
    fail("the scale must be from 1 to {}", kLargestScale);
  if (options.scale > 0) return options.scale;
  if (has_art(palette) && !is_isometric(size, palette, options.view)) return 1;
  const auto [width, height] = unscaled_size(size, palette, options.view);
  return static_cast<int>(std::clamp<std::int64_t>(
      kPlainPictureSide / std::max({width, height, std::int64_t{1}}), 1, kPlainSide));
}

void require_picture_size(PictureSize size, std::int64_t most) {
  if (std::max(size.width, size.height) > kLongestSide || size.width * size.height > most) {
    fail(
        "the picture would be {}x{}, past the limit of {} pixels or {} on a side; make the map "
        "smaller, or write it as .json",
        size.width, size.height, most, kLongestSide);
  }
}

PictureSize picture_size(Size size, const Palette& palette, const SaveOptions& options) {
  const int scale = scale_for(size, palette, options);
  const PictureSize unscaled = unscaled_size(size, palette, options.view);
  const std::int64_t width = unscaled.width * scale;
  const std::int64_t height = unscaled.height * scale;
  const std::int64_t most = is_isometric(size, palette, options.view)
                                ? std::min(kIsometricPixels * scale * scale, limits::kOutputPixels)
                                : limits::kOutputPixels;
  require_picture_size({width, height}, most);
  return {width, height};
}

Picture picture_of(const Map& map, const SaveOptions& options) {
  picture_size(map.size, *map.palette, options);
  const int scale = scale_for(map.size, *map.palette, options);
  if (is_isometric(map.size, *map.palette, options.view)) return isometric_picture(map, scale);
  return enlarged(
      map.tiled && !map.tiled->sprites.empty() ? sprite_picture(map) : flat_picture(map), scale);
}

Image thumbnail(const Map& map, int width) {
  require_whole(map);
  if (!map.passes.empty()) return thumbnail(stacked(map), width);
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
