#include "tiled_tileset.hpp"

#include "formatted.hpp"
#include "loaders.hpp"
#include "memory_budget.hpp"
#include "paths.hpp"
#include "pixels.hpp"
#include "tiled_document.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

namespace fs = std::filesystem;

constexpr int kHighestId = 1 << 24;

std::string identity_of(const std::string& file) {
  std::error_code problem;
  return utf8_of(fs::weakly_canonical(fs::absolute(companion_path({}, file), problem), problem));
}

/// Some exporters give a path that begins with the name of the folder that they write to.
Image load_atlas(Json& tileset, const FileResolver& resolver) {
  const fs::path path = companion_path({}, tileset.at("image").get<std::string>());
  if (path.empty())
    fail("its picture is stored inside it, or not named; save the picture as a PNG file");
  const fs::path folder = fs::absolute(path).lexically_normal().parent_path();
  try {
    return load_companion({}, utf8_of(path), resolver);
  } catch (const Error&) {
    if (folder.filename() != folder.parent_path().filename()) throw;
  }
  tileset["image"] = utf8_of((path.parent_path() / ".." / path.filename()).lexically_normal());
  return load_companion({}, tileset["image"].get<std::string>(), resolver);
}

void apply_color_key(const Json& tileset, Image& image) {
  const std::optional<Color> key = parse_color(tileset.value("transparentcolor", ""));
  if (!key) return;
  image = painted(image.width(), image.height(), [&](int x, int y) {
    return image.at(x, y) == *key ? Color{0, 0, 0, 0} : image.at(x, y);
  });
}

}  // namespace

Tileset::Tileset(Json reference, const FileResolver& resolver)
    : source_(reference.value("source", "")), json_(std::move(reference)) {
  const fs::path path = companion_path({}, source_);
  const std::string bytes = source_.empty() ? "" : resolver(path);
  source_bytes_ = std::ssize(bytes);
  within(source_.empty() ? "tileset " + in_quotes(name()) : shown(path), [&] {
    if (!source_.empty()) {
      json_ = parse_tiled(bytes, path).value_or(Json());
      if (json_.is_null() || is_tiled_map(json_)) fail("this is not a tileset of Tiled's");
    }
    if (json_.contains("tiles") && json_["tiles"].is_object()) {
      // Before Tiled 1.2, JSON kept them by id.
      Json list = Json::array();
      for (const auto& [id, tile] : json_["tiles"].items())
        list.emplace_back(tile)["id"] = parse_json(id);
      json_["tiles"] = list;
    }
    for (const Json& tile : list_at(json_, "tiles"))
      tiles_[integer_at(tile, "id", 0, kHighestId)] = tile;
    if (json_.contains("image")) cut_atlas(resolver);
    load_collection(resolver);
  });
}

void Tileset::load_collection(const FileResolver& resolver) {
  std::int64_t pixels = 0;
  for (const auto& [id, tile] : tiles_) {
    span_ = std::max(span_, id + 1);
    if (columns_ > 0 || !tile.contains("image")) continue;
    const std::string file = tile["image"].get<std::string>();
    identity_ += formatted("{} {};", id, identity_of(file));
    if (images_.contains(file)) continue;
    pixels += std::ssize((images_[file] = load_companion({}, file, resolver)).pixels());
    if (pixels > limits::kInputPixels)
      fail("its pictures are past the limit of {} pixels", limits::kInputPixels);
  }
}

/// As Tiled does, this goes by the picture, whatever size and columns the file states.
void Tileset::cut_atlas(const FileResolver& resolver) {
  Image& atlas = images_[""] = load_atlas(json_, resolver);
  apply_color_key(json_, atlas);
  tile_size_ = {integer_at(json_, "tilewidth", 1, limits::kMapSide),
                integer_at(json_, "tileheight", 1, limits::kMapSide)};
  margin_ = integer_at(json_, "margin", 0, limits::kMapSide, 0);
  spacing_ = integer_at(json_, "spacing", 0, limits::kMapSide, 0);
  columns_ = (atlas.width() - margin_ + spacing_) / (tile_size_.width + spacing_);
  const int rows = (atlas.height() - margin_ + spacing_) / (tile_size_.height + spacing_);
  if (columns_ < 1 || rows < 1)
    fail("its picture is {}x{}, too small for one tile", atlas.width(), atlas.height());
  span_ = columns_ * rows;
  json_.update({{"columns", columns_},
                {"tilecount", span_},
                {"imagewidth", atlas.width()},
                {"imageheight", atlas.height()}});
  identity_ = formatted("{} {} {} {}", identity_of(json_["image"].get<std::string>()),
                        to_text(tile_size_), margin_, spacing_);
}

Json Tileset::reference(Gid first) const {
  Json reference{{"firstgid", first}};
  reference.update(source_.empty() ? json_ : Json{{"source", source_}});
  reference["firstgid"] = first;
  return reference;
}

Image Tileset::art(Gid id) const {
  if (const Json& frames = list_at(tile(id), "animation"); !frames.empty())
    id = integer_at(frames.front(), "tileid", 0, kHighestId);
  const Json& own = tile(id);
  const auto picture = images_.find(columns_ > 0 ? "" : own.value("image", "?"));
  if (picture != images_.end() && id < span_) {
    const Image& image = picture->second;
    const auto place = static_cast<int>(id);
    const auto given = [&](const char* key, int fallback) {
      return integer_at(own, key, 0, limits::kMapSide, fallback);
    };
    const auto [left, top, width, height] =
        columns_ > 0 ? std::array{margin_ + place % columns_ * (tile_size_.width + spacing_),
                                  margin_ + place / columns_ * (tile_size_.height + spacing_),
                                  tile_size_.width, tile_size_.height}
                     : std::array{given("x", 0), given("y", 0), given("width", image.width()),
                                  given("height", image.height())};
    if (width * std::int64_t{height} > 0 && left + width <= image.width() &&
        top + height <= image.height())
      return cropped(image, left, top, width, height);
  }
  fail("the tileset {} has no picture for tile {}", in_quotes(name()), id);
}

const Json& Tileset::tile(Gid id) const {
  static const Json kNothing = Json::object();
  const auto found = tiles_.find(id);
  return found != tiles_.end() ? found->second : kNothing;
}

std::string Tileset::class_of(Gid id) const {
  return tile(id).value("class", tile(id).value("type", ""));
}

std::int64_t Tileset::memory() const {
  constexpr int kParsedGrowth = 8;
  std::int64_t bytes = kParsedGrowth * source_bytes_;
  for (const auto& [file, image] : images_) bytes += memory_of(image);
  return bytes;
}

Position Tileset::offset() const {
  const Json offset = json_.value("tileoffset", Json::object());
  return {integer_at(offset, "x", -limits::kMapSide, limits::kMapSide, 0),
          integer_at(offset, "y", -limits::kMapSide, limits::kMapSide, 0)};
}

}  // namespace tileloom
