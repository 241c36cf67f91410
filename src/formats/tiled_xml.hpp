#pragma once

#include <pugixml.hpp>

#include "json.hpp"

/// Tiled's XML and JSON say the same things, so the rest of the code knows only the JSON.
namespace tileloom {

/// A <map> or a <tileset>. The cells of a layer stay as text, with the "encoding" "csv" or
/// "base64".
Json tiled_json_of(const pugi::xml_node& root);

/// A map, whose layers have their "data" as comma-separated text.
pugi::xml_document tiled_xml_of(const Json& map);

}  // namespace tileloom
