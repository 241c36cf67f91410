#pragma once

#include <string>
#include <utility>

#include "tileloom/geometry.hpp"

/// Read the values of flags as they are typed. All throw UsageError.
namespace tileloom::cli {

Size size_of(const std::string& flag, const std::string& text);
/// X,Y,WxH or X,Y,Z,WxHxD.
Area area_of(const std::string& text);
/// X,Y[,Z]=FILE.
std::pair<Position, std::string> neighbor_of(const std::string& text);
/// X,Y[,Z], and whether it has the Z.
std::pair<WorldPosition, bool> origin_of(const std::string& text);
/// NAME=TERRAIN.
std::pair<std::string, std::string> terrain_of(const std::string& text);

}  // namespace tileloom::cli
