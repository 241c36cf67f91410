#include "tiled_xml.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "fail.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"
#include "xml.hpp"

namespace tileloom {
namespace {

/// Elements that JSON keeps in a list, some of which XML wraps in an element of the list's name.
struct ListKind {
  const char* element;
  const char* key;
  const char* wrapper = nullptr;
};

/// In the order in which they are written.
constexpr std::array<ListKind, 11> kLists{{{"property", "properties", "properties"},
                                           {"tileset", "tilesets"},
                                           {"terrain", "terrains", "terraintypes"},
                                           {"tile", "tiles"},
                                           {"frame", "animation", "animation"},
                                           {"wangset", "wangsets", "wangsets"},
                                           {"wangcolor", "colors"},
                                           {"wangedgecolor", "edgecolors"},
                                           {"wangcornercolor", "cornercolors"},
                                           {"wangtile", "wangtiles"},
                                           {"object", "objects"}}};

template <std::size_t kCount>
bool has(const std::array<const char*, kCount>& keys, std::string_view key) {
  return std::find(keys.begin(), keys.end(), key) != keys.end();
}

constexpr std::array kNumbers{
    "columns",         "compressionlevel", "duration",  "firstgid",  "gid",
    "height",          "hexsidelength",    "id",        "margin",    "nextlayerid",
    "nextobjectid",    "offsetx",          "offsety",   "opacity",   "parallaxoriginx",
    "parallaxoriginy", "parallaxx",        "parallaxy", "pixelsize", "probability",
    "rotation",        "spacing",          "tile",      "tilecount", "tileheight",
    "tileid",          "tilewidth",        "width",     "x",         "y"};
constexpr std::array kSwitches{"bold",      "dflip",   "hflip",   "infinite",
                               "italic",    "kerning", "locked",  "preferuntransformed",
                               "repeatx",   "repeaty", "rotate",  "strikeout",
                               "underline", "vflip",   "visible", "wrap"};
constexpr std::array kTexts{
    "backgroundcolor", "class",  "color",       "draworder",       "fillmode",    "fontfamily",
    "halign",          "mode",   "name",        "objectalignment", "orientation", "propertytype",
    "renderorder",     "source", "staggeraxis", "staggerindex",    "template",    "tilerendersize",
    "tintcolor",       "type",   "valign",      "version"};
constexpr std::array kSingles{"grid", "objectgroup", "text", "tileoffset", "transformations"};
constexpr std::array kShapes{"capsule", "ellipse", "point"};
constexpr std::array kLayers{"group", "imagelayer", "layer", "objectgroup"};

Json number_of(std::string_view name, std::string_view text) {
  const std::optional<double> number = parse_number(text);
  if (!number) fail("{}={} is not a number written with a dot", name, in_quotes(text));
  const bool whole = std::abs(*number) < 1e15 && *number == std::floor(*number);
  return whole ? Json(static_cast<std::int64_t>(*number)) : Json(*number);
}

/// A number that is left out is -1.
Json numbers_of(std::string_view name, const std::string& text) {
  Json numbers = Json::array();
  std::istringstream parts(text + ",");
  for (std::string part; std::getline(parts, part, ',');)
    numbers.push_back(part.empty() ? Json(-1) : number_of(name, part));
  return numbers;
}

/// Before Tiled 1.5 it was eight hexadecimal digits, of which the last is the top slot.
Json wang_id_of(const std::string& text) {
  if (text.contains(',')) return numbers_of("wangid", text);
  std::istringstream digits(text);
  std::uint32_t bits = 0;
  if (!(digits >> std::hex >> bits) || !digits.eof())
    fail("wangid={} cannot be read", in_quotes(text));
  Json slots = Json::array();
  for (int slot = 0; slot < 8; ++slot) slots.push_back(bits >> 4 * slot & 15);
  return slots;
}

Json points_of(const char* text) {
  Json points = Json::array();
  std::istringstream pairs(text);
  for (std::string pair; pairs >> pair;) {
    const Json numbers = numbers_of("points", pair);
    points.push_back({{"x", numbers.at(0)}, {"y", numbers.at(1)}});
  }
  return points;
}

void require_xml_depth(int depth) {
  if (depth > limits::kXmlDepth)
    fail("the XML is nested more than {} deep, which is the limit", limits::kXmlDepth);
}

Json value_of(const pugi::xml_node& property, int depth) {
  require_xml_depth(depth);
  const std::string type = property.attribute("type").value();
  std::string text = property.attribute("value").as_string(property.child_value());
  if (type == "bool") return text == "true";
  if (type == "int" || type == "float" || type == "object") return number_of("value", text);
  if (type != "class") return text;
  Json members = Json::object();
  for (const pugi::xml_node& member : property.child("properties").children("property"))
    members[member.attribute("name").value()] = value_of(member, depth + 1);
  return members;
}

Json attributes_of(const pugi::xml_node& node) {
  Json json = Json::object();
  for (const pugi::xml_attribute& attribute : node.attributes()) {
    const std::string name = attribute.name();
    if (has(kNumbers, name)) json[name] = number_of(name, attribute.value());
    if (has(kSwitches, name)) json[name] = attribute.as_bool();
    if (has(kTexts, name)) json[name] = attribute.value();
    if (name == "wangid") json[name] = wang_id_of(attribute.value());
    if (name == "terrain") json[name] = numbers_of(name, attribute.value());
  }
  return json;
}

void read_image(const pugi::xml_node& image, Json& owner) {
  const Json json = attributes_of(image);
  owner["image"] = json.value("source", "");
  if (json.contains("width")) owner["imagewidth"] = json["width"];
  if (json.contains("height")) owner["imageheight"] = json["height"];
  if (const std::string key = image.attribute("trans").value(); !key.empty())
    owner["transparentcolor"] = key.starts_with('#') ? key : formatted("#{}", key);
}

void read_data(const pugi::xml_node& data, Json& layer) {
  const auto cells_of = [&](const pugi::xml_node& node) {
    std::string text = node.child_value();
    for (const pugi::xml_node& tile : node.children("tile"))
      text.append(tile.attribute("gid").as_string("0")) += ',';
    return text;
  };
  layer["encoding"] = data.attribute("encoding").as_string("csv");
  layer["compression"] = data.attribute("compression").value();
  for (const pugi::xml_node& chunk : data.children("chunk"))
    layer["chunks"].emplace_back(attributes_of(chunk))["data"] = cells_of(chunk);
  if (!layer.contains("chunks")) layer["data"] = cells_of(data);
}

Json element_of(const pugi::xml_node& node, int depth);

void read_child(const pugi::xml_node& child, Json& owner, int depth) {
  const std::string name = child.name();
  if (has(kLayers, name) && std::string_view(child.parent().name()) != "tile") {
    owner["layers"].push_back(element_of(child, depth));
  } else if (has(kSingles, name)) {
    owner[name] = element_of(child, depth);
  } else if (has(kShapes, name)) {
    owner[name] = true;
  } else if (name == "polygon" || name == "polyline") {
    owner[name] = points_of(child.attribute("points").value());
  } else if (name == "image") {
    read_image(child, owner);
  } else if (name == "data") {
    read_data(child, owner);
  }
  for (const ListKind& list : kLists) {
    if (list.wrapper == nullptr && name == list.element)
      owner[list.key].push_back(element_of(child, depth));
    if (list.wrapper == nullptr || name != list.wrapper) continue;
    for (const pugi::xml_node& item : child.children(list.element))
      owner[list.key].push_back(element_of(item, depth));
  }
}

Json element_of(const pugi::xml_node& node, int depth) {
  require_xml_depth(depth);
  const std::string name = node.name();
  Json json = attributes_of(node);
  if (name == "property") {
    json.emplace("type", "string");
    json["value"] = value_of(node, depth);
    return json;
  }
  for (const pugi::xml_node& child : node.children()) read_child(child, json, depth + 1);
  if (name == "text") json["text"] = node.child_value();
  // JSON has no defaults for these.
  if (name == "object") json.emplace("visible", true);
  if (has(kLayers, name)) {
    json["type"] = name == "layer" ? "tilelayer" : name;
    json.emplace("visible", true);
    json.emplace("opacity", 1);
  }
  return json;
}

std::string text_of(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_array()) return compact_json(value);
  std::string text;
  for (const Json& number : value) text.append(number == -1 ? "" : compact_json(number)) += ',';
  return text.substr(0, text.size() - 1);
}

void set(pugi::xml_node node, const std::string& name, const Json& value) {
  node.append_attribute(name.c_str()) = xml_text(text_of(value)).c_str();
}

void write_value(pugi::xml_node property, const Json& value) {
  if (!value.is_object()) {
    set(property, "value", value);
    return;
  }
  pugi::xml_node members = property.append_child("properties");
  for (const auto& [name, member] : value.items()) {
    const pugi::xml_node node = members.append_child("property");
    set(node, "name", name);
    if (member.is_boolean()) set(node, "type", "bool");
    if (member.is_number()) set(node, "type", member.is_number_float() ? "float" : "int");
    if (member.is_object()) set(node, "type", "class");
    write_value(node, member);
  }
}

void write_image(pugi::xml_node image, const Json& owner) {
  set(image, "source", owner["image"]);
  if (const std::string key = owner.value("transparentcolor", ""); !key.empty())
    set(image, "trans", key.substr(1));
  if (owner.contains("imagewidth")) set(image, "width", owner["imagewidth"]);
  if (owner.contains("imageheight")) set(image, "height", owner["imageheight"]);
}

void write_element(pugi::xml_node node, const Json& json);

void write_member(pugi::xml_node node, const std::string& key, const Json& value) {
  const std::string_view name = node.name();
  if (key == "type" && (name == "map" || name == "tileset" || has(kLayers, name))) return;
  if (has(kSwitches, key)) {
    set(node, key, value == true ? 1 : 0);
  } else if (has(kNumbers, key) || has(kTexts, key) || key == "wangid" || key == "terrain") {
    set(node, key, value);
  } else if (key == "value") {
    write_value(node, value);
  } else if (key == "text" && value.is_string()) {
    node.text() = xml_text(text_of(value)).c_str();
  } else if (has(kSingles, key)) {
    write_element(node.append_child(key.c_str()), value);
  } else if (has(kShapes, key) && value == true) {
    node.append_child(key.c_str());
  } else if (key == "polygon" || key == "polyline") {
    std::string points;
    for (const Json& point : value)
      points += formatted("{}{},{}", points.empty() ? "" : " ", text_of(point.at("x")),
                          text_of(point.at("y")));
    set(node.append_child(key.c_str()), "points", points);
  } else if (key == "data" && name == "layer") {
    const pugi::xml_node data = node.append_child("data");
    set(data, "encoding", "csv");
    data.text() = value.get_ref<const std::string&>().c_str();
  }
}

void write_element(pugi::xml_node node, const Json& json) {
  for (const auto& [key, value] : json.items()) write_member(node, key, value);
  if (json.contains("image")) write_image(node.append_child("image"), json);
  for (const ListKind& list : kLists) {
    if (!json.contains(list.key) || !json[list.key].is_array() || json[list.key].empty()) continue;
    pugi::xml_node parent = list.wrapper != nullptr ? node.append_child(list.wrapper) : node;
    for (const Json& item : json[list.key]) write_element(parent.append_child(list.element), item);
  }
  if (!json.contains("layers")) return;
  for (const Json& layer : json["layers"]) {
    const std::string type = layer.value("type", "");
    write_element(node.append_child(has(kLayers, type) ? type.c_str() : "layer"), layer);
  }
}

}  // namespace

Json tiled_json_of(const pugi::xml_node& root) {
  Json json = element_of(root, 0);
  json["type"] = root.name();
  return json;
}

pugi::xml_document tiled_xml_of(const Json& map) {
  pugi::xml_document document;
  const pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  set(declaration, "version", "1.0");
  set(declaration, "encoding", "UTF-8");
  write_element(document.append_child("map"), map);
  return document;
}

}  // namespace tileloom
