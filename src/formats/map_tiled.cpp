#include "map_tiled.hpp"

#include <charconv>
#include <cmath>
#include <limits>
#include <map>
#include <ostream>

#include "formatted.hpp"
#include "gid.hpp"
#include "map_picture.hpp"
#include "paths.hpp"
#include "pixels.hpp"
#include "png_codec.hpp"
#include "sprite_picture.hpp"
#include "stacked.hpp"
#include "tiled_xml.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

namespace fs = std::filesystem;

/// The tiles of a palette on one picture. One that is only a turn or mirror of another is left to
/// Tiled's flips.
struct Atlas {
  explicit Atlas(const Palette& palette) : gids(palette.size()) {
    std::map<std::string_view, std::size_t> upright;
    for (std::size_t index = 0; index < palette.size(); ++index) {
      if (palette[index].orientation == Orientation{}) upright.emplace(palette[index].tile, index);
    }
    const auto base_of = [&](std::size_t index) {
      const PaletteEntry& entry = palette[index];
      const auto base = upright.find(entry.tile);
      const bool is_copy = base != upright.end() && entry.orientation != Orientation{} &&
                           entry.voxels.empty() &&
                           entry.art == oriented(palette[base->second].art, entry.orientation) &&
                           (!entry.art.empty() || entry.color == palette[base->second].color);
      return is_copy ? base->second : index;
    };
    Palette drawn;
    for (std::size_t index = 0; index < palette.size(); ++index) {
      if (base_of(index) != index) continue;
      drawn.push_back(palette[index]);
      gids[index] = static_cast<Gid>(drawn.size());
    }
    for (std::size_t index = 0; index < palette.size(); ++index) {
      if (gids[index] == 0)
        gids[index] = oriented_gid(gids[base_of(index)], palette[index].orientation);
    }
    count = static_cast<int>(drawn.size());
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    sheet.size = {columns, (count + columns - 1) / columns};
    for (int cell = 0; cell < columns * sheet.size.height; ++cell)
      sheet.cells.push_back(static_cast<std::uint16_t>(std::min(cell, count)));
    drawn.emplace_back().color = {0, 0, 0, 0};
    sheet.palette = std::make_shared<Palette>(std::move(drawn));
  }

  [[nodiscard]] Json tileset(Gid first, const fs::path& picture, PictureSize pixels) const {
    Json tileset{{"firstgid", first},
                 {"name", utf8_of(picture.stem().extension()).substr(1)},
                 {"tilewidth", pixels.width / sheet.size.width},
                 {"tileheight", pixels.height / sheet.size.height},
                 {"margin", 0},
                 {"spacing", 0},
                 {"tilecount", sheet.cells.size()},
                 {"columns", sheet.size.width},
                 {"image", utf8_of(picture.filename())},
                 {"imagewidth", pixels.width},
                 {"imageheight", pixels.height}};
    for (int id = 0; id < count; ++id) {
      const PaletteEntry& entry = (*sheet.palette)[id];
      Json& tile = tileset["tiles"].emplace_back(Json{{"id", id}, {"type", entry.name}});
      for (const std::string& tag : entry.tags)
        tile["properties"].push_back({{"name", tag}, {"type", "bool"}, {"value", true}});
    }
    return tileset;
  }

  std::vector<Gid> gids;
  int count = 0;
  Map sheet;
};

/// What the maps know besides their cells, as objects. Those are placed in pixels, and on an
/// isometric map both axes count in the height of a cell.
Json objects_of(const Map& map, const Json& layout) {
  const double height = layout.value("tileheight", 1.0);
  const double width =
      layout.value("orientation", "") == "isometric" ? height : layout.value("tilewidth", 1.0);
  const double shift = map.level && map.level->on_corners ? -0.5 : 0;
  Json objects = Json::array();
  const auto add = [&](const std::string& name, const char* type, Position at, double inset,
                       const Json& shape) {
    objects
        .emplace_back(Json{{"name", name},
                           {"type", type},
                           {"x", (at.x + inset) * width},
                           {"y", (at.y + inset) * height},
                           {"visible", true}})
        .update(shape);
  };
  const auto box = [&](Size size) {
    return Json{{"width", size.width * width}, {"height", size.height * height}};
  };
  if (map.level) {
    for (const Room& room : map.level->rooms)
      add(formatted("room {}", objects.size()), "room", room.corner, shift, box(room.size));
    add("start", "start", map.level->start, shift + 0.5, {{"point", true}});
    add("exit", "exit", map.level->exit, shift + 0.5, {{"point", true}});
  }
  for (const Piece& piece : pieces_of(map))
    add(piece.tile, "piece", piece.area.corner, 0, box(piece.area.size));
  if (!map.route.empty()) {
    const Position start = map.route.front();
    Json line;
    for (const Position at : map.route)
      line.push_back({{"x", (at.x - start.x) * width}, {"y", (at.y - start.y) * height}});
    add("route", "route", start, 0.5, {{"polyline", line}});
    add("start", "start", start, 0.5, {{"point", true}});
    add("exit", "exit", map.route.back(), 0.5, {{"point", true}});
  }
  for (const Map& pass : map.passes) {
    for (Json& object : objects_of(pass, layout)) objects.push_back(std::move(object));
  }
  return objects;
}

/// Numbers the layers and objects that have no id yet, and says where the numbers go on.
void number_parts(Json& map) {
  std::array<std::vector<Json*>, 2> parts;
  const std::function<void(Json&)> gather = [&](Json& owner) {
    for (const std::size_t kind : {0, 1}) {
      const char* key = kind == 0 ? "layers" : "objects";
      if (!owner.contains(key)) continue;
      for (Json& part : owner[key]) {
        part.emplace("id", 0);
        parts[kind].push_back(&part);
        gather(part);
      }
    }
  };
  gather(map);
  constexpr int kHighest = std::numeric_limits<int>::max();
  for (const std::size_t kind : {0, 1}) {
    const char* key = kind == 0 ? "nextlayerid" : "nextobjectid";
    std::int64_t next = std::max(1, integer_at(map, key, 0, kHighest, 1));
    for (const Json* part : parts[kind])
      next = std::max(next, integer_at(*part, "id", 0, kHighest) + std::int64_t{1});
    for (Json* part : parts[kind]) {
      if ((*part)["id"] == 0) (*part)["id"] = next++;
    }
    map[key] = next;
  }
}

std::string csv_of(const std::vector<Gid>& cells, int width) {
  std::string text = "\n";
  std::array<char, 12> digits{};
  for (std::size_t first = 0; first < cells.size(); first += width) {
    for (const Gid gid : std::span(cells).subspan(first, width)) {
      char* end = std::to_chars(digits.data(), digits.data() + digits.size(), gid).ptr;
      *end++ = ',';
      text.append(digits.data(), end);
    }
    if (first + width == cells.size()) text.pop_back();
    text += '\n';
  }
  return text;
}

/// The cells of a layer are text already, and go out as a list.
void write_json(const Json& json, const std::string& indent, std::ostream& out) {
  out << '{';
  const char* separator = "\n";
  for (const auto& [key, value] : json.items()) {
    out << std::exchange(separator, ",\n") << indent << ' ' << compact_json(key) << ": ";
    if (key == "data" && json.value("type", "") == "tilelayer") {
      out << '[' << value.get_ref<const std::string&>() << indent << " ]";
    } else if (key == "layers") {
      out << '[';
      for (const Json& layer : value)
        write_json(layer, indent + " ", out << (&layer != &value.front() ? ", " : ""));
      out << ']';
    } else {
      out << compact_json(value);
    }
  }
  out << '\n' << indent << '}';
}

void write_tiled(const Map& map, const Json& layout, const std::vector<std::vector<Gid>>& cells,
                 MapFormat format, std::ostream& out) {
  Json json{{"type", "map"},
            {"version", "1.8"},
            {"orientation", "orthogonal"},
            {"renderorder", "right-down"}};
  json.update(layout);
  json.update({{"type", "map"},
               {"version", "1.8"},
               {"width", map.size.width},
               {"height", map.size.height},
               {"infinite", false}});
  json.erase("tiledversion");
  if (Json objects = objects_of(map, json); !objects.empty())
    json["layers"].push_back({{"type", "objectgroup"},
                              {"name", "Level"},
                              {"visible", true},
                              {"opacity", 1},
                              {"objects", std::move(objects)}});
  number_parts(json);
  std::vector<Json*> layers;
  for (const TileLayer& layer : tile_layers_of(json)) layers.push_back(layer.json);
  for (std::size_t index = 0; index < layers.size(); ++index) {
    layers[index]->update({{"width", map.size.width}, {"height", map.size.height}});
    (*layers[index])["data"] = csv_of(cells[index], map.size.width);
  }
  if (format == MapFormat::kTmx) {
    tiled_xml_of(json).save(out, " ");
  } else {
    write_json(json, "", out);
    out << '\n';
  }
}

/// A map for Tiled, put together a layer at a time.
struct Sheets {
  Json layout;
  std::vector<std::vector<Gid>> cells;
  Gid next_gid = 1;
  std::vector<OutputFile> atlases;

  /// Adds the layers of a map, with a tileset of its own whose tiles are `size` times `scale`
  /// pixels.
  void add(const Map& map, const std::string& name, const fs::path& picture, Size size, int scale) {
    const Atlas atlas(*map.palette);
    const auto sheet = std::make_shared<const Map>(stacked(atlas.sheet, size));
    const SaveOptions drawing{scale, {}, View::kLayers};
    const Json tileset =
        atlas.tileset(next_gid, picture, picture_size(sheet->size, *sheet->palette, drawing));
    atlases.push_back(
        {picture, [=](std::ostream& out) { encode_png(picture_of(*sheet, drawing), out); }});
    if (cells.empty())
      layout.update({{"tilewidth", tileset["tilewidth"]}, {"tileheight", tileset["tileheight"]}});
    layout["tilesets"].push_back(tileset);
    const std::size_t area = map.cells.size() / map.size.depth;
    for (int z = 0; z < map.size.depth; ++z) {
      layout["layers"].push_back(
          new_tile_layer(map.size.depth > 1 ? formatted("Layer {}", z) : name));
      std::vector<Gid>& gids = cells.emplace_back();
      for (const std::uint16_t entry : std::span(map.cells).subspan(z * area, area))
        gids.push_back(atlas.gids[entry] + next_gid - 1);
    }
    next_gid += static_cast<Gid>(sheet->cells.size());
  }
};

}  // namespace

std::vector<OutputFile> tiled_files_of(const Map& map, const fs::path& path, MapFormat format,
                                       const SaveOptions& options) {
  // The size of a tileset that a layout only names is not known here, so those of passes lie far
  // beyond.
  constexpr Gid kRoomForTileset = 1 << 20;
  const auto sheets = std::make_shared<Sheets>();
  Size size = largest_art(map);
  int scale = std::max(options.scale, 1);
  if (size.width == 0)
    scale = scale_for(map.size, *map.palette, {options.scale, {}, View::kLayers});
  const auto picture_for = [&](const std::string& kind) {
    return fs::path(path).replace_extension(formatted(".{}.png", kind));
  };
  if (map.tiled) {
    as_tiled([&] {
      Json& layout = sheets->layout = parse_json(map.tiled->map);
      save_paths_for(path.parent_path(), layout);
      sheets->cells = layer_cells(map, layout);
      for (const Json& tileset : list_at(layout, "tilesets"))
        sheets->next_gid = std::max(
            sheets->next_gid, integer_at(tileset, "firstgid", 1, kTileBits, 1) + kRoomForTileset);
      size = {integer_at(layout, "tilewidth", 1, limits::kMapSide),
              integer_at(layout, "tileheight", 1, limits::kMapSide)};
      scale = 1;
    });
  } else {
    sheets->add(map, "Tiles", picture_for("tiles"), size, scale);
  }
  for (std::size_t index = 1; index <= map.passes.size(); ++index)
    sheets->add(map.passes[index - 1], formatted("Pass {}", index),
                picture_for(formatted("pass{}", index)), size, scale);
  std::vector<OutputFile> files = sheets->atlases;
  files.push_back({path, [&map, sheets, format](std::ostream& out) {
                     as_tiled(
                         [&] { write_tiled(map, sheets->layout, sheets->cells, format, out); });
                   }});
  return files;
}

}  // namespace tileloom
