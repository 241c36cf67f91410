#include "map_json.hpp"

#include <limits>
#include <ostream>

#include "formatted.hpp"
#include "map_text.hpp"
#include "pixels.hpp"
#include "tileloom/limits.hpp"
#include "value_codecs.hpp"
#include "whole_map.hpp"

namespace tileloom {
namespace {

Codec<Part> part_codec() {
  return object_of<Part>(
      {{"at", &Part::at, position_codec(), "", true}, {"of", &Part::of, size_codec(), "", true}});
}

Json entry_json(const PaletteEntry& entry) {
  Json json{{"name", entry.name},
            {"tile", entry.tile},
            {"rotation", entry.orientation.rotation},
            {"mirrored", entry.orientation.mirrored},
            {"color", to_text(entry.color)}};
  if (!entry.tags.empty()) json["tags"] = entry.tags;
  if (!entry.symbol.empty()) json["symbol"] = entry.symbol;
  if (entry.part != Part{}) {
    Document document;
    json["part"] = part_codec().write(entry.part, document);
  }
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
    if (json.contains("part")) entry.part = member(json, "part", part_codec());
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

/// Pieces follow from the cells, so they are written for the game, and never read.
Codec<Piece> piece_codec() {
  return {{},
          [at = position_codec().write, size = size_codec().write](const Piece& piece,
                                                                   Document& document) {
            return Json{{"tile", piece.tile},
                        {"rotation", piece.orientation.rotation},
                        {"mirrored", piece.orientation.mirrored},
                        {"corner", at(piece.area.corner, document)},
                        {"size", size(piece.area.size, document)}};
          },
          {}};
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

/// The members that a map and each of its passes have, with nothing after the last.
void write_layer(const Map& map, std::ostream& out) {
  Document document;
  if (!map.route.empty())
    out << "  \"route\": " << compact_json(list_of(position_codec()).write(map.route, document))
        << ",\n";
  if (const std::vector<Piece> pieces = pieces_of(map); !pieces.empty())
    write_list("pieces", pieces, piece_codec(), out);
  write_list("palette", *map.palette, entry_codec(), out);
  std::vector<std::string> numbers(map.palette->size());
  for (std::size_t index = 0; index < numbers.size(); ++index)
    numbers[index] = std::to_string(index);
  out << "  \"cells\": [\n    ";
  write_cells(map, numbers, {",", ",\n    ", ",\n\n    "}, out);
  out << "\n  ]";
}

void read_layer(const Json& json, Map& map) {
  constexpr int kMostEntries = std::numeric_limits<std::uint16_t>::max() + 1;
  map.palette =
      std::make_shared<Palette>(member(json, "palette", list_of(entry_codec(), kMostEntries)));
  const auto indices =
      list_of(integer_codec<std::uint16_t>(0, std::numeric_limits<std::uint16_t>::max()));
  map.cells = member(json, "cells", indices);
  map.beyond = member(json, "beyond", indices, map.beyond);
  map.route = member(json, "route", list_of(position_codec()), std::vector<Position>{});
}

}  // namespace

void write_map_json(const Map& map, std::ostream& out) {
  Document document;
  out << formatted("{{\n  \"version\": {},\n  \"size\": {},\n  \"seed\": {},\n  \"wrap\": {},\n",
                   kFormatVersion, compact_json(size_codec().write(map.size, document)),
                   compact_json(map.seed), compact_json(wrap_codec().write(map.wrap, document)));
  if (map.origin)
    out << "  \"origin\": " << compact_json(world_position_codec().write(*map.origin, document))
        << ",\n";
  if (!map.beyond.empty()) out << "  \"beyond\": " << compact_json(map.beyond) << ",\n";
  if (map.level) {
    const Codec<Position> position = position_codec();
    out << formatted("  \"start\": {},\n  \"exit\": {},\n",
                     compact_json(position.write(map.level->start, document)),
                     compact_json(position.write(map.level->exit, document)));
    write_list("rooms", map.level->rooms, room_codec(), out);
    write_list("passages", map.level->passages, passage_codec(), out);
  }
  write_layer(map, out);
  for (const Map& pass : map.passes)
    write_layer(pass, out << (&pass == map.passes.data() ? ",\n  \"passes\": [{\n" : "\n  }, {\n"));
  out << (map.passes.empty() ? "\n}\n" : "\n  }]\n}\n");
}

Map parse_map_json(std::string_view text) {
  const Json root = parse_json(text);
  require_known_version(root);
  if (!root.contains("cells")) fail(R"(this is not a map: it has no "cells")");
  Map map;
  map.size = member(root, "size", size_codec());
  map.wrap = member(root, "wrap", wrap_codec(), Wrap{});
  map.seed = member(root, "seed", text_codec(), "");
  map.origin = member(root, "origin", optional_of(world_position_codec()), map.origin);
  read_layer(root, map);
  const Json none = Json::array();
  const Json& passes = root.contains("passes") ? root["passes"] : none;
  if (passes.size() > limits::kPasses)
    fail("passes: there are {}, past the limit of {}", passes.size(), limits::kPasses);
  for (const Json& pass : passes)
    within("passes", [&] {
      read_layer(pass, map.passes.emplace_back(Map{map.size, map.wrap, {}, {}, {}, {}}));
    });
  if (root.contains("rooms")) {
    map.level = {member(root, "start", position_codec()), member(root, "exit", position_codec()),
                 member(root, "rooms", list_of(room_codec())),
                 member(root, "passages", list_of(passage_codec()))};
  }
  require_whole(map);
  return map;
}

}  // namespace tileloom
