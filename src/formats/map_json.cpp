#include "map_json.hpp"

#include <limits>
#include <ostream>

#include "map_text.hpp"
#include "pixels.hpp"
#include "value_codecs.hpp"
#include "whole_map.hpp"

namespace tileloom {
namespace {

Json entry_json(const PaletteEntry& entry) {
  Json json{{"name", entry.name},
            {"tile", entry.tile},
            {"rotation", entry.orientation.rotation},
            {"mirrored", entry.orientation.mirrored},
            {"color", to_text(entry.color)}};
  if (!entry.tags.empty()) json["tags"] = entry.tags;
  if (!entry.symbol.empty()) json["symbol"] = entry.symbol;
  return json;
}

/// Keys that are not asked for are let be, so that games may add their own to a map.
template <class Value>
Value member(const Json& object, const std::string& key, const Codec<Value>& codec,
             std::optional<std::type_identity_t<Value>> fallback = {}) {
  if (!object.contains(key)) {
    if (!fallback) fail("the key {} is missing", in_quotes(key));
    return *fallback;
  }
  Document document;
  return within(key, [&] { return codec.read(object[key], document); });
}

Codec<PaletteEntry> entry_codec() {
  const auto read = [text = text_codec(), words = list_of(text_codec()), turn = rotation_codec(),
                     flag = switch_codec(), color = color_codec()](const Json& json, Document&) {
    PaletteEntry entry;
    entry.name = member(json, "name", text);
    entry.tile = member(json, "tile", text, entry.name);
    entry.orientation = {member(json, "rotation", turn, 0), member(json, "mirrored", flag, false)};
    entry.color = member(json, "color", color, color_of_name(entry.tile));
    entry.tags = member(json, "tags", words, entry.tags);
    entry.symbol = member(json, "symbol", text, "");
    return entry;
  };
  return {read, {}, {}};
}

}  // namespace

void write_map_json(const Map& map, std::ostream& out) {
  Document document;
  out << fmt::format("{{\n  \"version\": {},\n  \"size\": {},\n  \"seed\": {},\n  \"wrap\": {},\n",
                     kFormatVersion, compact_json(size_codec().write(map.size, document)),
                     compact_json(map.seed), compact_json(wrap_codec().write(map.wrap, document)));
  out << "  \"palette\": [";
  std::vector<std::string> numbers;
  for (const PaletteEntry& entry : *map.palette) {
    out << (numbers.empty() ? "\n    " : ",\n    ") << compact_json(entry_json(entry));
    numbers.push_back(fmt::format("{}", numbers.size()));
  }
  out << "\n  ],\n  \"cells\": [\n    ";
  write_cells(map, numbers, {",", ",\n    ", ",\n\n    "}, out);
  out << "\n  ]\n}\n";
}

Map parse_map_json(std::string_view text) {
  const Json root = parse_json(text);
  require_known_version(root);
  if (!root.contains("cells")) fail(R"(this is not a map: it has no "cells")");
  Map map;
  map.size = member(root, "size", size_codec());
  map.wrap = member(root, "wrap", wrap_codec(), Wrap{});
  map.seed = member(root, "seed", text_codec(), "");
  map.palette = std::make_shared<Palette>(member(root, "palette", list_of(entry_codec())));
  map.cells =
      member(root, "cells",
             list_of(integer_codec<std::uint16_t>(0, std::numeric_limits<std::uint16_t>::max())));
  require_whole(map);
  return map;
}

}  // namespace tileloom
