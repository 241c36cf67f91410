#include "voxel_faces.hpp"

#include <algorithm>

#include "fail.hpp"
#include "pixels.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"
#include "variants.hpp"
#include "voxels.hpp"

namespace tileloom {
namespace {

void require_box(const Tile& tile) {
  const Size size = size_of(tile.voxels);
  for (const Image& slice : tile.voxels) {
    if (slice.empty() || slice.width() != size.width || slice.height() != size.height)
      fail("its slices differ in size; give them all the same");
  }
  if (std::max({size.width, size.height, size.depth}) > limits::kVoxelTileSide) {
    fail("it is {} voxels, past the limit of {} on a side", to_text(size), limits::kVoxelTileSide);
  }
  if (size.width != size.height && turns(tile.transforms)) {
    fail("it is {} voxels; it must be square from above to be turned", to_text(size));
  }
}

}  // namespace

void require_matching_voxels(const std::vector<Tile>& tiles) {
  const Tile* first = nullptr;
  std::int64_t copies = 0;
  for (const Tile& tile : tiles) {
    copies += std::ssize(orientations(tile.transforms));
    if (tile.voxels.empty()) continue;
    within("tile " + in_quotes(tile.name), [&] { require_box(tile); });
    if (first == nullptr) first = &tile;
    if (size_of(tile.voxels) != size_of(first->voxels)) {
      fail("{} is {} voxels, but {} is {}; give all tiles the same size", in_quotes(tile.name),
           to_text(size_of(tile.voxels)), in_quotes(first->name), to_text(size_of(first->voxels)));
    }
  }
  if (first != nullptr) require_voxel_count(copies, size_of(first->voxels));
}

void FaceLabels::fill_in(PerSide<Edge>& edges, const Voxels& voxels, const std::string& tile_name) {
  for (const Direction side : kDirections) {
    if (!edges[side].empty()) continue;
    const Image face = face_of(voxels, side);
    std::string& label = labels_[std::string(bytes_of(face))];
    if (label.empty()) {
      label = is_blank(face) ? "empty" : formatted("{} face of {}", side_name(side), tile_name);
    }
    edges[side] = {label};
  }
}

}  // namespace tileloom
