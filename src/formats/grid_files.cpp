#include "grid_files.hpp"

#include <algorithm>

#include "drawings.hpp"
#include "fail.hpp"
#include "grid.hpp"
#include "paths.hpp"
#include "pixels.hpp"
#include "png_codec.hpp"
#include "text_grids.hpp"
#include "vox_reader.hpp"
#include "voxels.hpp"

namespace tileloom {
namespace {

std::string key_of(const Voxels& look) {
  std::string key;
  for (const Image& slice : look) key += bytes_of(slice);
  return key;
}

/// Pictures go with pictures, models with models, and text with text or CSV.
std::string kind_of(const std::filesystem::path& path) {
  return extension_of(path) == ".csv" ? ".txt" : extension_of(path);
}

}  // namespace

bool is_example_grid(const std::string& extension) {
  return extension == ".png" || extension == ".txt" || extension == ".csv" || extension == ".vox";
}

GridReader::GridReader(std::vector<Tile>& tiles, Size cell) : tiles_(tiles), cell_(cell) {
  for (const Tile& tile : tiles)
    names_.emplace(tile.voxels.empty() ? std::string(bytes_of(tile.art)) : key_of(tile.voxels),
                   tile.name);
}

Drawing GridReader::read(const std::string& bytes, const std::filesystem::path& path,
                         bool clear_is_blank) {
  const std::string extension = extension_of(path);
  if (extension == ".png") return cut({decode_png(bytes)}, false, clear_is_blank);
  if (extension == ".vox") return cut(decode_vox(bytes), true, false);
  if (extension == ".csv") return parse_csv_grid(bytes);
  if (extension != ".txt")
    fail("a grid can be read from .json, .tmx, .tmj, .csv, .txt, .png or .vox");
  return parse_text_grid(bytes);
}

Drawing GridReader::cut(const Voxels& whole, bool is_model, bool clear_is_blank) {
  const Size size = size_of(whole);
  Size cell = cell_.width > 0 ? cell_ : Size{1, 1, 1};
  // A model's cells are cubes, unless their height is given.
  if (is_model && cell.depth == 1) cell.depth = std::min(cell.width, size.depth);
  if (cell.height < 1 || cell.depth < 1 ||
      size.width % cell.width + size.height % cell.height + size.depth % cell.depth != 0)
    fail("it is {}, which is not a whole number of tiles of {}; crop it to the grid", to_text(size),
         to_text(cell));
  const Grid grid({size.width / cell.width, size.height / cell.height, size.depth / cell.depth},
                  {});
  DrawingBuilder builder;
  std::string key;
  for (Cell index = 0; index < grid.cell_count(); ++index) {
    const auto [x, y, z] = grid.coordinates(index);
    const Position corner{x * cell.width, y * cell.height, z * cell.depth};
    key.clear();
    for (int row = 0; row < cell.height * cell.depth; ++row) {
      const std::size_t first =
          static_cast<std::size_t>(corner.y + row % cell.height) * size.width + corner.x;
      key += bytes_of(whole[corner.z + row / cell.height])
                 .substr(first * sizeof(Color), cell.width * sizeof(Color));
    }
    const auto [entry, is_new] = names_.try_emplace(key);
    if (is_new) {
      Voxels look = cropped(whole, corner, cell);
      if (!clear_is_blank || !is_blank(look.front()))
        entry->second = name_for(std::move(look), is_model);
    }
    if (entry->second.empty()) {
      builder.add_blank();
    } else {
      builder.add(entry->second);
    }
  }
  return builder.finish(grid.size());
}

std::string GridReader::name_for(Voxels look, bool is_model) {
  Tile& tile = tiles_.emplace_back();
  tile.name = size_of(look) == Size{1, 1, 1} ? to_text(look.front().at(0, 0))
                                             : formatted("t{}", tiles_.size() - 1);
  if (is_model) {
    tile.voxels = std::move(look);
  } else {
    tile.art = std::move(look.front());
  }
  return tile.name;
}

Recipe load_grid_examples(const std::string& bytes, const std::filesystem::path& path,
                          const LoadOptions& options) {
  Recipe recipe;
  const bool is_sample = extension_of(path) == ".png" && options.tile_size.width == 0;
  if (is_sample && options.more_examples.empty()) {
    recipe.sample = decode_png(bytes);
    return recipe;
  }
  GridReader reader(recipe.tiles, options.tile_size);
  recipe.examples = {reader.read(bytes, path)};
  for (const std::filesystem::path& other : options.more_examples) {
    const std::string more = options.resolver(other);
    within(shown(other), [&] {
      if (kind_of(other) != kind_of(path)) fail("examples must all be of one kind");
      recipe.examples.push_back(reader.read(more, other));
    });
  }
  if (extension_of(path) == ".vox") recipe.size = recipe.examples.front().size;
  if (is_sample) {
    recipe.pattern = 3;
    recipe.symmetry = 8;
    recipe.wrap_input = true;
  }
  return recipe;
}

}  // namespace tileloom
