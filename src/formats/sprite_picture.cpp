#include "sprite_picture.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <unordered_map>

#include "pixels.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

constexpr int kBandRows = 128;

std::int64_t whole_pixels(double offset) {
  return std::llround(std::clamp<double>(offset, -limits::kMapSide, limits::kMapSide));
}

/// Draws a band of rows at a time, so that the picture need not fit in memory.
class SpriteRows {
 public:
  explicit SpriteRows(const Map& map)
      : tiled_(map.tiled),
        size_(map.size),
        layout_(parse_json(map.tiled->map)),
        cell_{integer_at(layout_, "tilewidth", 1, limits::kMapSide),
              integer_at(layout_, "tileheight", 1, limits::kMapSide)},
        isometric_(layout_.value("orientation", "") == "isometric"),
        order_(layout_.value("renderorder", "right-down")),
        layers_(tile_layers_of(layout_)),
        cells_(layer_cells(map, layout_)) {
    for (const TiledSprite& sprite : tiled_->sprites) {
      sprites_[sprite.gid] = &sprite;
      reach_ = std::max(reach_, sprite.art.height() + std::abs(sprite.y));
    }
    // The picture grows to hold layers that are shifted.
    PictureSize beyond;
    for (const TileLayer& layer : layers_) {
      left_ = std::max(left_, -whole_pixels(layer.offset_x));
      top_ = std::max(top_, -whole_pixels(layer.offset_y));
      beyond = {std::max(beyond.width, whole_pixels(layer.offset_x)),
                std::max(beyond.height, whole_pixels(layer.offset_y))};
    }
    const std::int64_t across = isometric_ ? size_.width + size_.height : 2 * size_.width;
    const std::int64_t down = isometric_ ? size_.width + size_.height : 2 * size_.height;
    picture_ = {left_ + across * cell_.width / 2 + beyond.width,
                top_ + down * cell_.height / 2 + beyond.height};
    require_picture_size(picture_, limits::kOutputPixels);
  }

  [[nodiscard]] PictureSize size() const { return picture_; }

  const std::uint8_t* row(int y) {
    if (y % kBandRows == 0) {
      band_ = Image(static_cast<int>(picture_.width), kBandRows, {0, 0, 0, 0});
      for (std::size_t layer = 0; layer < layers_.size(); ++layer)
        draw_layer(layers_[layer], cells_[layer], y);
    }
    return reinterpret_cast<const std::uint8_t*>(&band_.at(0, y % kBandRows));
  }

 private:
  /// A line is a row of cells on the screen: on an isometric map, a diagonal.
  void draw_layer(const TileLayer& layer, const std::vector<Gid>& cells, int band_top) {
    const int lines = isometric_ ? size_.width + size_.height - 1 : size_.height;
    for (int step = 0; step < lines; ++step) {
      const int line = !isometric_ && order_.ends_with("up") ? lines - 1 - step : step;
      const std::int64_t bottom =
          top_ + whole_pixels(layer.offset_y) - band_top +
          (isometric_ ? line + 2 : 2 * line + 2) * std::int64_t{cell_.height} / 2;
      if (bottom + reach_ > 0 && bottom - reach_ < kBandRows) draw_line(layer, cells, line, bottom);
    }
  }

  void draw_line(const TileLayer& layer, const std::vector<Gid>& cells, int line,
                 std::int64_t bottom) {
    for (int step = 0; step < size_.width; ++step) {
      const int x = !isometric_ && order_.starts_with("left") ? size_.width - 1 - step : step;
      const int y = isometric_ ? line - x : line;
      if (y < 0 || y >= size_.height) continue;
      const auto sprite = sprites_.find(cells[static_cast<std::size_t>(y) * size_.width + x]);
      const std::int64_t left =
          (isometric_ ? x - y + size_.height - 1 : 2 * x) * std::int64_t{cell_.width} / 2;
      if (sprite != sprites_.end())
        draw_sprite(*sprite->second, layer, left_ + whole_pixels(layer.offset_x) + left, bottom,
                    band_);
    }
  }

  std::shared_ptr<const TiledLayout> tiled_;
  Size size_;
  Json layout_;
  Size cell_;
  bool isometric_;
  std::string order_;
  std::vector<TileLayer> layers_;
  std::vector<std::vector<Gid>> cells_;
  std::unordered_map<Gid, const TiledSprite*> sprites_;
  int reach_ = 0;  ///< How far above or below its cell's bottom a sprite may lie.
  std::int64_t left_ = 0;
  std::int64_t top_ = 0;
  PictureSize picture_;
  Image band_;
};

}  // namespace

void draw_sprite(const TiledSprite& sprite, const TileLayer& layer, std::int64_t left,
                 std::int64_t bottom, Image& canvas) {
  if (!layer.visible) return;
  const Image& art = sprite.art;
  left += sprite.x;
  const std::int64_t top = bottom + sprite.y - art.height();
  Color tint = layer.tint;
  tint.alpha = static_cast<std::uint8_t>(std::lround(tint.alpha * layer.opacity));
  const bool plain = tint == Color{255, 255, 255};
  for (auto y = static_cast<int>(std::max<std::int64_t>(0, -top));
       y < art.height() && top + y < canvas.height(); ++y) {
    for (auto x = static_cast<int>(std::max<std::int64_t>(0, -left));
         x < art.width() && left + x < canvas.width(); ++x) {
      const Color color = plain ? art.at(x, y) : tinted(art.at(x, y), tint);
      Color& pixel = canvas.at(static_cast<int>(left + x), static_cast<int>(top + y));
      if (color.alpha > 0) pixel = over(color, pixel);
    }
  }
}

std::vector<std::vector<Gid>> layer_cells(const Map& map, Json& layout) {
  if (map.size.depth > 1) fail("a map with layers of its own cannot have those of a Tiled map too");
  std::vector<std::vector<Gid>> all;
  std::size_t filled = 0;
  for (const TileLayer& layer : tile_layers_of(layout)) {
    std::vector<Gid>& cells = all.emplace_back(map.cells.size());
    if (layer.json->contains("data")) {
      const int width = integer_at(*layer.json, "width", 1, limits::kMapSide);
      const Json& data = list_at(*layer.json, "data");
      for (std::size_t index = 0; index < data.size(); ++index) {
        const std::size_t cell = index / width * map.size.width + index % width;
        if (std::cmp_less(index % width, map.size.width) && cell < cells.size())
          cells[cell] = read_gid(data[index]);
      }
      continue;
    }
    std::vector<Gid> of_entry;
    for (const PaletteEntry& entry : *map.palette) {
      if (entry.gids.size() <= filled)
        fail(R"(the tile {} needs "gids": one for each layer of "tiled")", in_quotes(entry.name));
      of_entry.push_back(entry.gids[filled]);
    }
    std::transform(map.cells.begin(), map.cells.end(), cells.begin(),
                   [&](std::uint16_t entry) { return of_entry[entry]; });
    ++filled;
  }
  return all;
}

Picture sprite_picture(const Map& map) {
  const auto rows = as_tiled([&] { return std::make_shared<SpriteRows>(map); });
  return {static_cast<int>(rows->size().width),
          static_cast<int>(rows->size().height),
          {},
          [rows](int y) { return rows->row(y); }};
}

}  // namespace tileloom
