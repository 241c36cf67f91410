#include "value_codecs.hpp"

#include <cmath>

#include "formatted.hpp"
#include "pixels.hpp"
#include "sketch.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

Schema triple_schema(std::int64_t least, std::int64_t most) {
  return extended(extended(list_schema(integer_schema(least, most)), "minItems", 2), "maxItems", 3);
}

Schema string_schema() { return schema_of(R"({"type": "string"})"); }

/// Reads two or three integers; the third is 0 if left out, unless that is too little.
template <class Integer>
std::array<Integer, 3> read_triple(const Json& json, Integer least, Integer most,
                                   std::string_view expected) {
  if (!json.is_array() || json.size() < 2 || json.size() > 3) fail_expecting(expected, json);
  std::array<Integer, 3> values{0, 0, std::max<Integer>(least, 0)};
  for (std::size_t i = 0; i < json.size(); ++i)
    values[i] = static_cast<Integer>(read_integer(json[i], least, most));
  return values;
}

template <class Place, class Integer>
Codec<Place> place_codec(Integer least, Integer most) {
  return {[=](const Json& json, Document&) {
            const auto [x, y, z] = read_triple(json, least, most, "[x, y] or [x, y, z]");
            return Place{x, y, z};
          },
          [](const Place& at, Document&) {
            return at.z == 0 ? Json{at.x, at.y} : Json{at.x, at.y, at.z};
          },
          triple_schema(least, most)};
}

Json size_from_text(std::string_view typed) {
  const std::string text = ascii_lower(typed);
  Json sides = Json::array();
  for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
    end = text.find('x', start);
    sides.push_back(number_from_text(text.substr(start, end - start)));
    if (!sides.back().is_number() || sides.size() > 3)
      fail_expecting("a size such as 64x48", typed);
  }
  if (sides.size() == 1) sides.push_back(Json(sides.front()));
  return sides;
}

struct ArtFile {
  std::string file;
  std::vector<int> rect;
};

[[noreturn]] void fail_without_source(const std::string& file) {
  fail("{} cannot be opened from here; `tileloom import` writes it into the recipe",
       in_quotes(file));
}

void take_pixels(std::int64_t count, Document& document) {
  document.pixels_taken += count;
  if (document.pixels_taken > limits::kInputPixels) {
    fail(R"(the art of all tiles is past the limit of {} pixels; is a "rect" missing?)",
         limits::kInputPixels);
  }
}

Image load_art(const ArtFile& art, Document& document) {
  if (!document.images) fail_without_source(art.file);
  Image& image = document.loaded[art.file];
  if (image.empty()) {
    image = document.images(art.file);
    document.budget.take(memory_of(image));
  }
  const std::vector<int> rect =
      art.rect.empty() ? std::vector{0, 0, image.width(), image.height()} : art.rect;
  if (rect.size() != 4 || rect[2] == 0 || rect[3] == 0 || rect[0] + rect[2] > image.width() ||
      rect[1] + rect[3] > image.height()) {
    fail_expecting(formatted("a rect of [x, y, width, height] inside the {}x{} picture",
                             image.width(), image.height()),
                   rect);
  }
  take_pixels(std::int64_t{rect[2]} * rect[3], document);
  return cropped(image, rect[0], rect[1], rect[2], rect[3]);
}

}  // namespace

std::int64_t read_integer(const Json& json, std::int64_t least, std::int64_t most) {
  const double value = json.is_number() ? json.get<double>() : NAN;
  if (value != std::floor(value) || value < static_cast<double>(least) ||
      value > static_cast<double>(most)) {
    fail_expecting(formatted("a whole number from {} to {}", least, most), json);
  }
  return json.get<std::int64_t>();
}

Json number_from_text(std::string_view text) {
  // JSON forbids the leading zeros that people type.
  while (text.size() > 1 && text[0] == '0' && text[1] != '.') text.remove_prefix(1);
  const Json number = Json::parse(text, nullptr, false);
  return number.is_number() ? number : Json(text);
}

Codec<bool> switch_codec() {
  return {[](const Json& json, Document&) {
            if (!json.is_boolean()) fail_expecting("true or false", json);
            return json.get<bool>();
          },
          [](const bool& value, Document&) { return Json(value); },
          schema_of(R"({"type": "boolean"})"), "",
          [](std::string_view text) {
            return text == "true" || text == "false" ? Json(text == "true") : Json(text);
          }};
}

Codec<double> number_codec(double most) {
  return {[=](const Json& json, Document&) {
            const double value = json.is_number() ? json.get<double>() : NAN;
            if (std::isnan(value) || value < 0 || value > most) {
              fail_expecting(formatted("a number from 0 to {:g}", most), json);
            }
            return value;
          },
          [](const double& value, Document&) {
            const bool whole = std::abs(value) < 1e15 && value == std::floor(value);
            return whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
          },
          extended(schema_of(R"({"type": "number", "minimum": 0})"), "maximum", most),
          formatted("0..{:g}", most), number_from_text};
}

Codec<std::string> text_codec() {
  static const Codec<std::string> kCodec{
      [](const Json& json, Document&) {
        if (json.is_number_integer()) return json.dump();
        if (!json.is_string()) fail_expecting("text in quotes", json);
        return json.get<std::string>();
      },
      [](const std::string& value, Document&) { return Json(value); },
      schema_of(R"({"type": ["string", "integer"]})"), "TEXT",
      [](std::string_view text) { return Json(text); }};
  return kCodec;
}

Codec<int> rotation_codec() {
  const Json angles{0, 90, 180, 270};
  return {[=](const Json& json, Document&) {
            if (std::find(angles.begin(), angles.end(), json) == angles.end()) {
              fail_expecting("0, 90, 180 or 270", json);
            }
            return json.get<int>();
          },
          [](const int& value, Document&) { return Json(value); },
          extended(schema_of("{}"), "enum", angles)};
}

Codec<Color> color_codec() {
  return {
      [](const Json& json, Document&) {
        const auto color = parse_color(json.is_string() ? json.get<std::string>() : "");
        if (!color) fail_expecting(R"(a colour such as "#3a7d44")", json);
        return *color;
      },
      [](const Color& value, Document&) { return Json(to_text(value)); },
      extended(string_schema(), "pattern", "^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$")};
}

Codec<Size> size_codec() {
  return {[](const Json& json, Document&) {
            const auto [width, height, depth] =
                read_triple(json, 1, limits::kMapSide, "[width, height] or [width, height, depth]");
            return Size{width, height, depth};
          },
          [](const Size& size, Document&) {
            return size.depth == 1 ? Json{size.width, size.height}
                                   : Json{size.width, size.height, size.depth};
          },
          triple_schema(1, limits::kMapSide), "WxH[xD]", size_from_text};
}

Codec<Position> position_codec() { return place_codec<Position>(0, limits::kMapSide); }

Codec<Position> offset_codec() {
  return place_codec<Position>(-limits::kMapSide, limits::kMapSide);
}

Codec<WorldPosition> world_position_codec() {
  return place_codec<WorldPosition>(-limits::kWorldReach, limits::kWorldReach);
}

Codec<Wrap> wrap_codec() {
  const auto axes = list_of(choice_of<int>({"x", "y", "z"}));
  const Codec<bool> both = switch_codec();
  return {[=](const Json& json, Document& document) {
            if (json.is_boolean()) return Wrap{json.get<bool>(), json.get<bool>()};
            if (!json.is_array()) fail_expecting(R"(true, false or a list such as ["x"])", json);
            std::array<bool, 3> wraps{};
            for (const int axis : axes.read(json, document)) wraps[axis] = true;
            return Wrap{wraps[0], wraps[1], wraps[2]};
          },
          [](const Wrap& wrap, Document&) {
            if (wrap.x == wrap.y && !wrap.z) return Json(wrap.x);
            Json names = Json::array();
            if (wrap.x) names.push_back("x");
            if (wrap.y) names.push_back("y");
            if (wrap.z) names.push_back("z");
            return names;
          },
          any_of({both.schema, axes.schema}), both.syntax, both.from_text};
}

Codec<Edge> edge_codec() {
  const Codec<std::string> label = text_codec();
  const Codec<Edge> labels = list_of(label);
  return {[=](const Json& json, Document& document) {
            if (json.empty()) fail_expecting("a label, or a list of labels", json);
            return json.is_array() ? labels.read(json, document) : Edge{label.read(json, document)};
          },
          [](const Edge& edge, Document&) { return edge.size() == 1 ? Json(edge[0]) : Json(edge); },
          any_of({label.schema, extended(labels.schema, "minItems", 1)})};
}

Codec<PerSide<Edge>> edges_codec() {
  const Codec<Edge> edge = edge_codec();
  const Codec<PerSide<Edge>> sides = sides_of(edge);
  return {[=](const Json& json, Document& document) {
            if (json.is_object()) return sides.read(json, document);
            // A list here is more likely meant as four sides than as one edge, so it is refused.
            if (json.is_array())
              fail_expecting("one label, or an object with a key for each side", json);
            const Edge all = edge.read(json, document);
            return PerSide<Edge>{all, all, all, all};
          },
          sides.write, any_of({text_codec().schema, sides.schema})};
}

Codec<std::array<std::string, 4>> corners_codec() {
  using Corners = std::array<std::string, 4>;
  const Codec<std::string> label = text_codec();
  std::vector<Key> keys;
  for (const char* key : {"northwest", "northeast", "southeast", "southwest"})
    keys.push_back({key, label.schema, kRequired});
  return {[=](const Json& json, Document& document) {
            if (json.is_structured()) require_keys(json, keys);
            Corners corners;
            for (std::size_t i = 0; i < keys.size(); ++i) {
              corners[i] = label.read(json.is_object() ? json[keys[i].key] : json, document);
              if (corners[i].empty()) fail_expecting("a label for each corner", json);
            }
            return corners;
          },
          [=](const Corners& corners, Document&) {
            Json json;
            for (std::size_t i = 0; i < keys.size() && corners != Corners{}; ++i)
              json[keys[i].key] = corners[i];
            return json;
          },
          any_of({label.schema, object_schema(keys)})};
}

Codec<Image> art_codec() {
  const auto rows = list_of(text_codec());
  const auto part = object_of<ArtFile>(
      {{"file", &ArtFile::file, text_codec(), "A PNG, relative to the recipe.", true},
       {"rect", &ArtFile::rect, list_of(integer_codec(0, limits::kMapSide)),
        "The part of it to use: [x, y, width, height]."}});
  return {[=](const Json& json, Document& document) {
            if (json.is_array()) return document.keys.read(rows.read(json, document));
            if (json.is_string()) return load_art({json.get<std::string>(), {}}, document);
            if (!json.is_object()) fail_expecting("a file name, or a list of rows", json);
            return load_art(part.read(json, document), document);
          },
          [](const Image& image, Document& document) { return Json(document.keys.write(image)); },
          any_of({string_schema(), rows.schema, part.schema})};
}

Codec<Voxels> voxels_codec() {
  const Codec<Voxels> slices = list_of(art_codec());
  return {[=](const Json& json, Document& document) {
            if (!json.is_string()) return slices.read(json, document);
            const std::string file = json.get<std::string>();
            if (!document.models) fail_without_source(file);
            Voxels voxels = document.models(file);
            for (const Image& slice : voxels) take_pixels(std::ssize(slice.pixels()), document);
            return voxels;
          },
          slices.write, any_of({string_schema(), slices.schema})};
}

Codec<Sketch> sketch_codec() {
  const auto rows = list_of(text_codec());
  const Codec<Image> art = art_codec();
  return {[=](const Json& json, Document& document) {
            if (!json.is_array()) return sketch_of(art.read(json, document));
            Sketch sketch = rows.read(json, document);
            size_of(sketch);
            return sketch;
          },
          rows.write, art.schema};
}

}  // namespace tileloom
