#include "map_tiled.hpp"

#include <charconv>
#include <cmath>
#include <map>
#include <ostream>

#include "gid.hpp"
#include "map_picture.hpp"
#include "paths.hpp"
#include "pixels.hpp"
#include "png_codec.hpp"
#include "sprite_picture.hpp"
#include "tiled_xml.hpp"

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

  [[nodiscard]] Json tileset(const fs::path& picture, PictureSize pixels) const {
    Json tileset{{"firstgid", 1},
                 {"name", "tiles"},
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

/// Objects are placed in pixels. On an isometric map, both axes count in the height of a cell.
Json level_layer(const Level& level, const Json& map) {
  const double height = map.value("tileheight", 1.0);
  const double width =
      map.value("orientation", "") == "isometric" ? height : map.value("tilewidth", 1.0);
  const double shift = level.on_corners ? -0.5 : 0;
  Json layer{{"type", "objectgroup"}, {"name", "Level"}, {"visible", true}, {"opacity", 1}};
  const auto add = [&](const std::string& name, const char* type, double x, double y,
                       const Json& shape) {
    layer["objects"]
        .emplace_back(Json{{"name", name},
                           {"type", type},
                           {"x", (x + shift) * width},
                           {"y", (y + shift) * height},
                           {"visible", true}})
        .update(shape);
  };
  for (const Room& room : level.rooms) {
    add(fmt::format("room {}", &room - level.rooms.data()), "room", room.corner.x, room.corner.y,
        {{"width", room.size.width * width}, {"height", room.size.height * height}});
  }
  add("start", "start", level.start.x + 0.5, level.start.y + 0.5, {{"point", true}});
  add("exit", "exit", level.exit.x + 0.5, level.exit.y + 0.5, {{"point", true}});
  return layer;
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
  for (const std::size_t kind : {0, 1}) {
    const char* key = kind == 0 ? "nextlayerid" : "nextobjectid";
    std::int64_t next = std::max(1, map.value(key, 1));
    for (const Json* part : parts[kind])
      next = std::max(next, part->value("id", 0) + std::int64_t{1});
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
    if (key == "data" && value.is_string()) {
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
  json.update({{"version", "1.8"},
               {"width", map.size.width},
               {"height", map.size.height},
               {"infinite", false}});
  json.erase("tiledversion");
  if (map.level) json["layers"].push_back(level_layer(*map.level, json));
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

}  // namespace

std::vector<OutputFile> tiled_files_of(const Map& map, const fs::path& path, MapFormat format,
                                       const SaveOptions& options) {
  if (map.tiled) {
    return {{path, [&map, path, format](std::ostream& out) {
               as_tiled([&] {
                 Json layout = parse_json(map.tiled->map);
                 save_paths_for(path.parent_path(), layout);
                 write_tiled(map, layout, layer_cells(map, layout), format, out);
               });
             }}};
  }
  const auto atlas = std::make_shared<const Atlas>(*map.palette);
  SaveOptions drawing{options.scale, {}, View::kLayers};
  drawing.scale = scale_for(map.size, *map.palette, drawing);
  const fs::path picture = fs::path(path).replace_extension(".tiles.png");
  const Json tileset =
      atlas->tileset(picture, picture_size(atlas->sheet.size, *atlas->sheet.palette, drawing));
  const auto write_atlas = [=](std::ostream& out) {
    encode_png(picture_of(atlas->sheet, drawing), out);
  };
  const auto write_cells = [=, &map](std::ostream& out) {
    Json layout{{"tilewidth", tileset["tilewidth"]},
                {"tileheight", tileset["tileheight"]},
                {"tilesets", Json::array({tileset})}};
    std::vector<std::vector<Gid>> cells(map.size.depth);
    const std::size_t area = map.cells.size() / cells.size();
    for (std::size_t z = 0; z < cells.size(); ++z) {
      layout["layers"].push_back(
          new_tile_layer(cells.size() > 1 ? fmt::format("Layer {}", z) : "Tiles"));
      for (const std::uint16_t entry : std::span(map.cells).subspan(z * area, area))
        cells[z].push_back(atlas->gids[entry]);
    }
    write_tiled(map, layout, cells, format, out);
  };
  return {{picture, write_atlas}, {path, write_cells}};
}

}  // namespace tileloom
