#pragma once

#include <cstdint>

#include "codec.hpp"
#include "directions.hpp"
#include "formatted.hpp"

/// Codecs for the values that recipes and maps are made of.
namespace tileloom {

std::int64_t read_integer(const Json& json, std::int64_t least, std::int64_t most);

/// The number that `text` spells, or else the text, for a reader to complain about.
Json number_from_text(std::string_view text);

template <class Integer>
Codec<Integer> integer_codec(Integer least, Integer most) {
  return {[=](const Json& json, Document&) {
            return static_cast<Integer>(read_integer(json, least, most));
          },
          [](const Integer& value, Document&) { return Json(value); }, integer_schema(least, most),
          most <= 1000 ? formatted("{}..{}", least, most) : "N", number_from_text};
}

Codec<bool> switch_codec();
Codec<double> number_codec(double most);
/// A whole number is taken as its digits.
Codec<std::string> text_codec();
Codec<int> rotation_codec();
Codec<Color> color_codec();
Codec<Size> size_codec();
Codec<Position> position_codec();
/// As a position, but it may be negative.
Codec<Position> offset_codec();
Codec<WorldPosition> world_position_codec();
Codec<Wrap> wrap_codec();
Codec<Edge> edge_codec();
Codec<Image> art_codec();
Codec<Voxels> voxels_codec();
Codec<Sketch> sketch_codec();
Codec<Drawing> drawing_codec();
Codec<std::array<std::string, 4>> corners_codec();

/// An object with a key for each side that has a value.
template <class Value>
Codec<PerSide<Value>> sides_of(const Codec<Value>& codec) {
  std::vector<Key> keys;
  keys.reserve(kDirections.size());
  for (const Direction side : kDirections)
    keys.push_back({std::string(side_name(side)), codec.schema});
  return {[=](const Json& json, Document& document) {
            require_keys(json, keys);
            PerSide<Value> values;
            for (const Direction side : kDirections) {
              const std::string name(side_name(side));
              if (!json.contains(name)) continue;
              values[side] = within(name, [&] { return codec.read(json[name], document); });
            }
            return values;
          },
          [=](const PerSide<Value>& values, Document& document) {
            Json json = Json::object();
            for (const Direction side : kDirections) {
              if (values[side] == Value{}) continue;
              json[std::string(side_name(side))] = codec.write(values[side], document);
            }
            return json;
          },
          object_schema(keys)};
}

/// As sides_of(edge_codec()), or one edge for the four sides of the plane.
Codec<PerSide<Edge>> edges_codec();

}  // namespace tileloom
