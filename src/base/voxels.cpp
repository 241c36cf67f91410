#include "voxels.hpp"

#include <algorithm>

#include "directions.hpp"
#include "fail.hpp"
#include "pixels.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {

Size size_of(const Voxels& voxels) {
  if (voxels.empty()) return {0, 0, 0};
  return {voxels.front().width(), voxels.front().height(), static_cast<int>(voxels.size())};
}

void require_voxel_count(std::int64_t models, Size size) {
  if (models * size.width * size.height * size.depth > limits::kInputPixels) {
    fail("the tiles with their turns are past the limit of {} voxels; use fewer or smaller models",
         limits::kInputPixels);
  }
}

Voxels filled_voxels(Size size, Color color) {
  Voxels voxels(size.depth, Image(size.width, size.height, color));
  return voxels;
}

Voxels oriented(const Voxels& voxels, Orientation orientation) {
  if (orientation == Orientation{}) return voxels;
  Voxels turned;
  for (const Image& slice : voxels) turned.push_back(oriented(slice, orientation));
  return turned;
}

Voxels cropped(const Voxels& voxels, Position corner, Size size) {
  const Size whole = size_of(voxels);
  Voxels part = filled_voxels(size, kNoVoxel);
  for (int z = 0; z < std::min(size.depth, whole.depth - corner.z); ++z) {
    for (int y = std::max(0, -corner.y); y < std::min(size.height, whole.height - corner.y); ++y) {
      for (int x = 0; x < std::min(size.width, whole.width - corner.x); ++x)
        part[z].at(x, y) = voxels[corner.z + z].at(corner.x + x, corner.y + y);
    }
  }
  return part;
}

Image face_of(const Voxels& voxels, Direction side) {
  const auto [width, height, depth] = size_of(voxels);
  const bool far = sign_of(side) > 0;
  const auto voxel = [&, w = width, h = height](int along, int row) {
    if (axis_of(side) == 0) return voxels[row].at(far ? w - 1 : 0, along);
    if (axis_of(side) == 1) return voxels[row].at(along, far ? h - 1 : 0);
    return (far ? voxels.back() : voxels.front()).at(along, row);
  };
  return painted(axis_of(side) == 0 ? height : width, axis_of(side) == 2 ? height : depth,
                 [&](int along, int row) {
                   const Color color = voxel(along, row);
                   return is_filled(color) ? color : kNoVoxel;
                 });
}

bool is_full(const Image& slice) {
  return std::all_of(slice.pixels().begin(), slice.pixels().end(), is_filled);
}

bool is_blank(const Image& slice) {
  return std::none_of(slice.pixels().begin(), slice.pixels().end(), is_filled);
}

Image top_view(const Voxels& voxels) {
  const Size size = size_of(voxels);
  return painted(size.width, size.height, [&](int x, int y) {
    for (int z = size.depth - 1; z >= 0; --z) {
      if (is_filled(voxels[z].at(x, y)))
        return dimmed(voxels[z].at(x, y), 160 + 96 * (z + 1) / size.depth);
    }
    return kNoVoxel;
  });
}

}  // namespace tileloom
