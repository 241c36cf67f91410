#include "tiled_document.hpp"

#include <limits>

#include "paths.hpp"
#include "pixels.hpp"
#include "text.hpp"
#include "tiled_xml.hpp"
#include "value_codecs.hpp"
#include "xml.hpp"

namespace tileloom {
namespace {

namespace fs = std::filesystem;

void change_paths(Json& json, const std::function<fs::path(const std::string&)>& change) {
  const bool is_file_property = json.is_object() && json.contains("type") && json["type"] == "file";
  for (const auto& [key, value] : json.items()) {
    if (value.is_structured()) {
      if (key != "data" && key != "value") change_paths(value, change);
      continue;
    }
    const bool is_path = key == "image" || key == "source" || key == "template" ||
                         (is_file_property && key == "value");
    if (is_path && value.is_string() && !value.get_ref<std::string&>().empty())
      value = utf8_of(change(value.get<std::string>()));
  }
}

void gather_layers(Json& group, const TileLayer& outer, std::vector<TileLayer>& found) {
  if (!group.contains("layers")) return;
  for (Json& json : group["layers"]) {
    TileLayer layer{&json,
                    outer.visible && json.value("visible", true),
                    outer.opacity * std::clamp(json.value("opacity", 1.0), 0.0, 1.0),
                    outer.tint,
                    outer.offset_x + json.value("offsetx", 0.0),
                    outer.offset_y + json.value("offsety", 0.0)};
    // Tiled puts alpha first.
    std::string tint = json.value("tintcolor", "#ffffff");
    if (tint.size() == 9) std::rotate(tint.begin() + 1, tint.begin() + 3, tint.end());
    layer.tint = tinted(layer.tint, parse_color(tint).value_or(Color{255, 255, 255}));
    if (json.value("type", "") == "tilelayer") found.push_back(layer);
    gather_layers(json, layer, found);
  }
}

}  // namespace

std::optional<Json> parse_tiled(const std::string& bytes, const fs::path& path) {
  const std::string extension = extension_of(path);
  Json document;
  if (extension == ".tmx" || extension == ".tsx" || extension == ".xml") {
    const pugi::xml_document xml = parse_xml(bytes);
    const std::string_view root = xml.document_element().name();
    if (root == "map" || root == "tileset")
      document = as_tiled([&] { return tiled_json_of(xml.document_element()); });
  } else if (extension == ".tmj" || extension == ".tsj" ||
             (extension == ".json" && bytes.contains(R"("tilewidth")"))) {
    document = parse_json(bytes);
  } else {
    return std::nullopt;
  }
  if (!document.contains("tilewidth")) {
    if (extension == ".xml" || extension == ".json") return std::nullopt;
    fail("this is not a map or a tileset of Tiled's: it gives no tile width");
  }
  open_paths_from(path.parent_path(), document);
  return document;
}

void open_paths_from(const fs::path& folder, Json& document) {
  change_paths(document, [&](const std::string& name) { return companion_path(folder, name); });
}

void save_paths_for(const fs::path& folder, Json& document) {
  change_paths(document, [&](const std::string& name) {
    std::error_code problem;
    const fs::path file = fs::absolute(companion_path({}, name), problem);
    const fs::path relative = fs::proximate(file, fs::absolute(folder / ".", problem), problem);
    return problem ? file : relative;
  });
}

std::vector<TileLayer> tile_layers_of(Json& map) {
  std::vector<TileLayer> layers;
  gather_layers(map, {}, layers);
  return layers;
}

std::vector<TileLayer> layers_to_fill(Json& map) {
  std::vector<TileLayer> layers = tile_layers_of(map);
  std::erase_if(layers, [](const TileLayer& layer) { return layer.json->contains("data"); });
  return layers;
}

int integer_at(const Json& object, const std::string& key, int least, int most,
               std::optional<int> fallback) {
  if (!object.contains(key)) {
    if (!fallback) fail("{} is missing", in_quotes(key));
    return *fallback;
  }
  return within(key, [&] { return static_cast<int>(read_integer(object[key], least, most)); });
}

Gid read_gid(const Json& json) {
  return static_cast<Gid>(read_integer(json, 0, std::numeric_limits<Gid>::max()));
}

const Json& list_at(const Json& object, std::string_view key) {
  static const Json kNone = Json::array();
  if (!object.contains(key)) return kNone;
  if (!object[key].is_array())
    within(key, [&] { fail_expecting("a list in square brackets", object[key]); });
  return object[key];
}

}  // namespace tileloom
