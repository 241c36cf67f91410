#pragma once

#include <filesystem>
#include <string>
#include <unordered_map>
#include <vector>

#include "tileloom/files.hpp"

namespace tileloom {

/// Whether GridReader takes a file with this extension as an example.
bool is_example_grid(const std::string& extension);

/// Reads text, CSV, pictures and voxel models as grids of names.
class GridReader {
 public:
  /// Cells of pictures and models are known by how they look, and new ones are added to `tiles`.
  /// `cell` is their size; with none, each pixel or voxel is a cell, named after its colour.
  GridReader(std::vector<Tile>& tiles, Size cell);

  /// With `clear_is_blank`, a cell of a picture that is wholly transparent is blank.
  Drawing read(const std::string& bytes, const std::filesystem::path& path,
               bool clear_is_blank = false);

 private:
  Drawing cut(const Voxels& whole, bool is_model, bool clear_is_blank);
  std::string name_for(Voxels look, bool is_model);

  std::vector<Tile>& tiles_;
  Size cell_;
  std::unordered_map<std::string, std::string> names_;
};

/// The file, and the other examples that the options name.
Recipe load_grid_examples(const std::string& bytes, const std::filesystem::path& path,
                          const LoadOptions& options);

}  // namespace tileloom
