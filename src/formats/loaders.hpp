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
Image load_companion(const std::filesystem::path& folder, const std::string& name,
                     const FileResolver& resolver);

Voxels load_model(const std::filesystem::path& path, const FileResolver& resolver);

/// Reads the MagicaVoxel tiles among the files of these names.
Recipe load_voxel_folder(const std::filesystem::path& folder,
                         const std::vector<std::filesystem::path>& names,
                         const FileResolver& resolver);

/// Gives the weight of tiles that are alike to the first of them. A choice between twins is no
/// choice, and counting it as entropy would change which cells are decided first.
void pool_twins(std::vector<Tile>& tiles);

}  // namespace tileloom
