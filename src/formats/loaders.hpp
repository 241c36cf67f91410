#pragma once

#include <filesystem>
#include <string>

#include "tileloom/files.hpp"

namespace tileloom {

/// Reads a WaveFunctionCollapse tile set and its bitmaps.
Recipe load_xml_tile_set(const std::string& xml, const std::filesystem::path& path,
                         const LoadOptions& options);

/// Reads a sheet of 3x3 Wang tiles.
Recipe load_sheet(const Image& sheet);

/// Reads a picture that the file in `folder` names.
Image load_companion(const std::filesystem::path& folder, std::string name,
                     const FileResolver& resolver);

}  // namespace tileloom
