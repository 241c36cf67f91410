#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "tileloom/recipe.hpp"

/// Rules that come from the voxels of tiles.
namespace tileloom {

/// Throws Error unless all the models are boxes of one size, within the limits.
void require_matching_voxels(const std::vector<Tile>& tiles);

/// Gives faces of the same colours the same label: "empty", or one that names the first such face.
class FaceLabels {
 public:
  /// Labels the sides that have no label yet.
  void fill_in(PerSide<Edge>& edges, const Voxels& voxels, const std::string& tile_name);

 private:
  std::unordered_map<std::string, std::string> labels_;
};

}  // namespace tileloom
