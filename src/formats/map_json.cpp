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
  return {read, [](const PaletteEntry& entry, Document&) { return entry_json(entry); }, {}};
}

Codec<int> count_codec() { return integer_codec(0, std::numeric_limits<int>::max()); }

Codec<Room> room_codec() {
  return object_of<Room>({{"cells", &Room::cells, count_codec(), "", true},
                          {"center", &Room::center, position_codec(), "", true},
                          {"corner", &Room::corner, position_codec(), "", true},
                          {"size", &Room::size, size_codec(), "", true}});
}

Codec<Passage> passage_codec() {
  return object_of<Passage>({{"from_room", &Passage::from_room, count_codec(), "", true},
                             {"to_room", &Passage::to_room, count_codec(), "", true},
                             {"from", &Passage::from, position_codec(), "", true},
                             {"to", &Passage::to, position_codec(), "", true}});
}

/// A member of the map's object that is a list, with an item on each line.
template <class Value>
void write_list(std::string_view key, const std::vector<Value>& items, const Codec<Value>& codec,
                std::ostream& out) {
  Document document;
  out << "  \"" << key << "\": [";
  for (const Value& item : items) {
    out << (&item == items.data() ? "\n    " : ",\n    ")
        << compact_json(codec.write(item, document));
  }
  out << "\n  ],\n";
}

}  // namespace

void write_map_json(const Map& map, std::ostream& out) {
  Document document;
  out << fmt::format("{{\n  \"version\": {},\n  \"size\": {},\n  \"seed\": {},\n  \"wrap\": {},\n",
                     kFormatVersion, compact_json(size_codec().write(map.size, document)),
                     compact_json(map.seed), compact_json(wrap_codec().write(map.wrap, document)));
  if (map.level) {
    const Codec<Position> position = position_codec();
    out << fmt::format("  \"start\": {},\n  \"exit\": {},\n",
                       compact_json(position.write(map.level->start, document)),
                       compact_json(position.write(map.level->exit, document)));
    write_list("rooms", map.level->rooms, room_codec(), out);
    write_list("passages", map.level->passages, passage_codec(), out);
  }
  write_list("palette", *map.palette, entry_codec(), out);
  std::vector<std::string> numbers(map.palette->size());
  for (std::size_t index = 0; index < numbers.size(); ++index)
    numbers[index] = std::to_string(index);
  out << "  \"cells\": [\n    ";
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
  if (root.contains("rooms")) {
    map.level = {member(root, "start", position_codec()), member(root, "exit", position_codec()),
                 member(root, "rooms", list_of(room_codec())),
                 member(root, "passages", list_of(passage_codec()))};
  }
  require_whole(map);
  return map;
}

}  // namespace tileloom
