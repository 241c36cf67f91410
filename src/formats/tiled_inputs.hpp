#pragma once

#include <filesystem>
#include <vector>

#include "json.hpp"
#include "tileloom/files.hpp"

/// Recipes from documents that parse_tiled() has read.
namespace tileloom {

/// The Wang set that the options name, or the only one, of a tileset or of a map's tilesets.
Recipe load_wang_set(const Json& document, const std::filesystem::path& path,
                     const LoadOptions& options);

/// The map, and the other examples that the options name, as examples to learn from.
Recipe load_tiled_examples(Json map, const LoadOptions& options);

/// The map's cells by the names of the recipe's tiles. The recipe gains the tiles that it lacks, at
/// weight 0, and takes the map's layout. With `blank_is_tile`, an empty cell is a tile too.
Drawing adopt_tiled_map(Json map, Recipe& recipe, bool blank_is_tile, const FileResolver& resolver);

}  // namespace tileloom
