// Faces are merged inside each tile once, and then between cells, so that no step visits every
// voxel of the world.
#include <algorithm>
#include <unordered_map>
#include <utility>

#include "blocks.hpp"
#include "fail.hpp"
#include "tileloom/limits.hpp"
#include "tileloom/mesh.hpp"
#include "whole_map.hpp"

namespace tileloom {
namespace {

using ColorNumber = Blocks::ColorNumber;

/// Faces of one colour in a plane, from `first` up to `end` on the plane's two axes.
struct Patch {
  std::array<int, 2> first;
  std::array<int, 2> end;
  ColorNumber color;
};

/// Joined patches that lie in one plane and face one way.
struct Sheet {
  int plane;
  std::vector<Patch> patches;
};

/// Covers the faces with rectangles, in reading order, and leaves them all empty.
std::vector<Patch> cover(std::vector<ColorNumber>& faces, int width) {
  const int height = static_cast<int>(faces.size()) / width;
  std::vector<Patch> patches;
  for (int index = 0; index < std::ssize(faces); ++index) {
    const ColorNumber color = faces[index];
    if (color == Blocks::kEmpty) continue;
    const auto differs = [&](ColorNumber other) { return other != color; };
    const int left = index % width;
    const int top = index / width;
    const auto start = faces.begin() + index;
    const auto length =
        static_cast<int>(std::find_if(start, start + (width - left), differs) - start);
    int bottom = top;
    for (; bottom < height; ++bottom) {
      const auto row = start + (bottom - top) * width;
      if (std::any_of(row, row + length, differs)) break;
      std::fill_n(row, length, Blocks::kEmpty);
    }
    patches.push_back({{left, top}, {left + length, bottom}, color});
  }
  return patches;
}

/// Joins patches that meet along a whole edge. They must come in rising order along `axis`.
/// `latest` is scratch, with room for every coordinate across it.
void join_along(int axis, std::vector<Patch>& patches, std::vector<std::uint32_t>& latest) {
  const int across = 1 - axis;
  std::uint32_t kept = 0;
  for (const Patch patch : patches) {
    std::uint32_t& slot = latest[patch.first[across]];
    Patch& before = patches[slot < kept ? slot : 0];
    if (slot < kept && before.end[axis] == patch.first[axis] && before.color == patch.color &&
        before.first[across] == patch.first[across] && before.end[across] == patch.end[across]) {
      before.end[axis] = patch.end[axis];
    } else {
      patches[slot = kept++] = patch;
    }
  }
  patches.resize(kept);
}

/// Finds the visible faces that point one way.
class SideMesher {
 public:
  SideMesher(const Map& map, const Blocks& blocks, Direction side)
      : map_(map),
        cells_(map.size, {}),
        blocks_(blocks),
        block_(blocks.grid()),
        sign_(sign_of(side)),
        normal_(axis_of(side)),
        axes_{normal_ == 0 ? 1 : 0, normal_ == 2 ? 1 : 2},
        outermost_(sign_ > 0 ? block_.extent(normal_) - 1 : 0),
        latest_(std::max(world_extent(axes_[0]), world_extent(axes_[1]))) {
    for (std::size_t entry = 0; entry < blocks.count(); ++entry) {
      for (int slice = 0; slice < block_.extent(normal_); ++slice) {
        const ColorNumber* own = voxels_of(entry, slice);
        own_.push_back(
            visible(own, slice == outermost_ ? nullptr : voxels_of(entry, slice + sign_)));
      }
    }
  }

  void find_sheets(std::int64_t& face_count) {
    for (int layer = 0; layer < cells_.extent(normal_); ++layer) {
      for (int slice = 0; slice < block_.extent(normal_); ++slice) {
        gather(layer, slice);
        join_along(0, patches_, latest_);
        join_along(1, patches_, latest_);
        face_count += std::ssize(patches_);
        if (face_count > limits::kVoxelFaces) {
          fail("the mesh is past the limit of {} faces; make the map smaller", limits::kVoxelFaces);
        }
        sheets_.push_back({layer * block_.extent(normal_) + slice + (sign_ > 0 ? 1 : 0), patches_});
      }
    }
  }

  void count_faces(std::vector<std::size_t>& by_color) const {
    for (const Sheet& sheet : sheets_) {
      for (const Patch& patch : sheet.patches) ++by_color[patch.color];
    }
  }

  void move_to(std::vector<ColoredSurface>& surfaces) {
    for (const auto& [plane, patches] : std::exchange(sheets_, {})) {
      for (const Patch& patch : patches) add_quad(patch, plane, surfaces[patch.color].surface);
    }
  }

 private:
  [[nodiscard]] int world_extent(int axis) const {
    return cells_.extent(axis) * block_.extent(axis);
  }

  [[nodiscard]] const ColorNumber* voxels_of(std::size_t entry, int slice) const {
    return blocks_.voxels(entry) + std::size_t{block_.stride(normal_)} * slice;
  }

  /// The faces of a slice that the one in front of it, if there is one, leaves open.
  std::vector<Patch> visible(const ColorNumber* slice, const ColorNumber* front) {
    faces_.clear();
    for (int row = 0; row < block_.extent(axes_[1]); ++row) {
      for (int column = 0; column < block_.extent(axes_[0]); ++column) {
        const Cell voxel = row * block_.stride(axes_[1]) + column * block_.stride(axes_[0]);
        const bool hidden = front != nullptr && front[voxel] != Blocks::kEmpty;
        faces_.push_back(hidden ? Blocks::kEmpty : slice[voxel]);
      }
    }
    return cover(faces_, block_.extent(axes_[0]));
  }

  const std::vector<Patch>& patches_of(Cell cell, int layer, int slice) {
    const std::uint32_t entry = map_.cells[cell];
    const std::vector<Patch>& alone = own_[entry * block_.extent(normal_) + slice];
    const bool has_neighbor = layer + sign_ >= 0 && layer + sign_ < cells_.extent(normal_);
    if (slice != outermost_ || !has_neighbor || alone.empty()) return alone;
    const std::uint32_t neighbor = map_.cells[cell + sign_ * cells_.stride(normal_)];
    const auto [pair, is_new] = between_.try_emplace(entry << 16 | neighbor);
    if (is_new) {
      pair->second =
          visible(voxels_of(entry, slice), voxels_of(neighbor, block_.extent(normal_) - 1 - slice));
    }
    return pair->second;
  }

  void gather(int layer, int slice) {
    patches_.clear();
    for (int row = 0; row < cells_.extent(axes_[1]); ++row) {
      for (int column = 0; column < cells_.extent(axes_[0]); ++column) {
        const Cell cell = layer * cells_.stride(normal_) + row * cells_.stride(axes_[1]) +
                          column * cells_.stride(axes_[0]);
        const int left = column * block_.extent(axes_[0]);
        const int top = row * block_.extent(axes_[1]);
        for (const auto& [first, end, color] : patches_of(cell, layer, slice))
          patches_.push_back(
              {{left + first[0], top + first[1]}, {left + end[0], top + end[1]}, color});
      }
    }
  }

  void add_quad(const Patch& patch, int plane, Surface& surface) const {
    // The mesh has y up, where the map has z.
    constexpr std::array kMeshAxis{0, 2, 1};
    const auto units = [&](int voxels) {
      return static_cast<float>(voxels) / static_cast<float>(block_.extent(0));
    };
    const auto first = static_cast<std::uint32_t>(surface.vertices.size());
    Vertex vertex{};
    vertex.normal[kMeshAxis[normal_]] = static_cast<float>(sign_);
    vertex.position[kMeshAxis[normal_]] = units(plane);
    for (const int corner : {0, 1, 3, 2}) {
      const float along = units((corner & 1) != 0 ? patch.end[0] : patch.first[0]);
      const float across = units((corner & 2) != 0 ? patch.end[1] : patch.first[1]);
      vertex.position[kMeshAxis[axes_[0]]] = along;
      vertex.position[kMeshAxis[axes_[1]]] = across;
      vertex.uv = {along, normal_ == 2 ? across : 0 - across};
      surface.vertices.push_back(vertex);
    }
    const std::uint32_t next = (sign_ > 0) == (normal_ == 1) ? 1 : 3;
    surface.indices.insert(surface.indices.end(),
                           {first, first + next, first + 2, first, first + 2, first + 4 - next});
  }

  const Map& map_;
  Grid cells_;
  const Blocks& blocks_;
  const Grid& block_;
  int sign_;
  int normal_;
  std::array<int, 2> axes_;
  int outermost_;
  std::vector<std::uint32_t> latest_;
  std::vector<std::vector<Patch>> own_;  ///< For each entry and slice, with no neighbour.
  std::unordered_map<std::uint32_t, std::vector<Patch>> between_;
  std::vector<ColorNumber> faces_;
  std::vector<Patch> patches_;
  std::vector<Sheet> sheets_;
};

}  // namespace

std::vector<ColoredSurface> voxel_mesh_of(const Map& map) {
  require_whole(map);
  const Blocks blocks(*map.palette);
  // All faces are counted first, since growing a large mesh costs more than finding it.
  std::vector<SideMesher> sides;
  sides.reserve(kDirections.size());
  std::vector<std::size_t> faces(blocks.colors().size());
  std::int64_t face_count = 0;
  for (const Direction side : kDirections) {
    sides.emplace_back(map, blocks, side).find_sheets(face_count);
    sides.back().count_faces(faces);
  }
  std::vector<ColoredSurface> surfaces(faces.size());
  for (std::size_t color = 0; color < faces.size(); ++color) {
    surfaces[color].color = blocks.colors()[color];
    surfaces[color].surface.vertices.reserve(4 * faces[color]);
    surfaces[color].surface.indices.reserve(6 * faces[color]);
  }
  for (SideMesher& side : sides) side.move_to(surfaces);
  std::erase_if(surfaces, [](const ColoredSurface& part) { return part.surface.indices.empty(); });
  return surfaces;
}

}  // namespace tileloom
