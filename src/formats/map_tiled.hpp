#pragma once

#include <vector>

#include "tileloom/files.hpp"

namespace tileloom {

/// A TMX or Tiled JSON map, after its atlas if the map's tiles did not come from Tiled.
std::vector<OutputFile> tiled_files_of(const Map& map, const std::filesystem::path& path,
                                       MapFormat format, const SaveOptions& options);

}  // namespace tileloom
