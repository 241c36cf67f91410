#pragma once

#include <iosfwd>
#include <string_view>

#include "tileloom/map.hpp"

namespace tileloom {

void write_map_json(const Map& map, std::ostream& out);

Map parse_map_json(std::string_view text);

}  // namespace tileloom
