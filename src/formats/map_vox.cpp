// A MagicaVoxel file: a model for each box of whole cells, and a scene that puts them in place.
#include <algorithm>
#include <bit>
#include <limits>
#include <ostream>

#include "blocks.hpp"
#include "fail.hpp"
#include "geometry_writers.hpp"

namespace tileloom {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr int kModelSide = 256;
constexpr std::size_t kVoxColors = 255;
constexpr std::int64_t kChunkHeaderBytes = 12;

std::string numbers(std::initializer_list<std::int64_t> values) {
  std::string bytes;
  for (const std::int64_t value : values) {
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(value >> shift);
  }
  return bytes;
}

std::string chunk(std::string name, const std::string& content) {
  return name.append(numbers({std::ssize(content), 0})).append(content);
}

std::string transform_node(std::int64_t id, std::int64_t layer, const std::string& position) {
  std::string content = numbers({id, 0, id + 1, -1, layer, 1, 1, 2});
  return chunk("nTRN",
               content.append("_t").append(numbers({std::ssize(position)})).append(position));
}

/// Four bytes: x, y running north, z and the colour.
using PackedVoxel = std::uint32_t;

constexpr PackedVoxel pack(int x, int y, int z, std::uint32_t color = 0) {
  return static_cast<PackedVoxel>(x | y << 8 | z << 16) | color << 24;
}

class VoxWriter {
 public:
  explicit VoxWriter(const Map& map)
      : map_(map), cells_(map.size, {}), blocks_(*map.palette), block_(blocks_.grid()) {
    for (std::size_t entry = 0; entry < blocks_.count(); ++entry) {
      std::vector<PackedVoxel>& voxels = voxels_.emplace_back();
      blocks_.for_each_voxel(entry, [&](Coordinates at, Blocks::ColorNumber color) {
        voxels.push_back(pack(at[0], block_.extent(1) - 1 - at[1], at[2], color));
      });
    }
    Coordinates step{};
    Coordinates counts{};
    for (int axis = 0; axis < 3; ++axis) {
      step[axis] = kModelSide / block_.extent(axis);
      counts[axis] = (cells_.extent(axis) + step[axis] - 1) / step[axis];
    }
    const Grid boxes({counts[0], counts[1], counts[2]}, {});
    for (Cell index = 0; index < boxes.cell_count(); ++index) {
      Model model{{boxes.coordinates(index)}};
      for (int axis = 0; axis < 3; ++axis) {
        model.box.first[axis] *= step[axis];
        model.box.extent[axis] = std::min(step[axis], cells_.extent(axis) - model.box.first[axis]);
      }
      cells_.for_each_cell(
          model.box, [&](Cell cell) { model.voxels += std::ssize(voxels_[map.cells[cell]]); });
      if (model.voxels > 0 || index == 0) models_.push_back(model);
    }
  }

  void write(std::ostream& out) const {
    const std::string tail = scene() + palette();
    std::int64_t length = std::ssize(tail);
    for (const Model& model : models_) length += 2 * kChunkHeaderBytes + 16 + 4 * model.voxels;
    if (length > std::numeric_limits<std::int32_t>::max())
      fail("the world would take {} MB, and a .vox file holds 2048; make the map smaller",
           length >> 20);
    out << "VOX " << numbers({150}) << "MAIN" << numbers({0, length});
    for (const Model& model : models_) write_model(model, out);
    out << tail;
  }

 private:
  struct Model {
    Box box;
    std::int64_t voxels = 0;
  };

  [[nodiscard]] int side(const Box& box, int axis) const {
    return box.extent[axis] * block_.extent(axis);
  }

  void write_model(const Model& model, std::ostream& out) const {
    const Box& box = model.box;
    out << chunk("SIZE", numbers({side(box, 0), side(box, 1), side(box, 2)})) << "XYZI"
        << numbers({4 + 4 * model.voxels, 0, model.voxels});
    std::vector<PackedVoxel> row;
    cells_.for_each_run(box, [&](Cell first, Cell count) {
      if (!out) return;
      const Coordinates at = cells_.coordinates(first);
      PackedVoxel corner = pack(0, (box.first[1] + box.extent[1] - 1 - at[1]) * block_.extent(1),
                                (at[2] - box.first[2]) * block_.extent(2));
      row.clear();
      for (Cell cell = first; cell < first + count; ++cell, corner += block_.extent(0)) {
        const std::vector<PackedVoxel>& voxels = voxels_[map_.cells[cell]];
        const auto added = row.insert(row.end(), voxels.begin(), voxels.end());
        std::for_each(added, row.end(), [corner](PackedVoxel& voxel) { voxel += corner; });
      }
      out.write(reinterpret_cast<const char*>(row.data()), 4 * std::ssize(row));
    });
  }

  /// A transform gives a model's centre. The world is centred too, since MagicaVoxel's is bounded.
  [[nodiscard]] std::string scene() const {
    const Box whole = cells_.whole();
    std::string group = numbers({1, 0, std::ssize(models_)});
    std::string nodes;
    for (std::int64_t index = 0; index < std::ssize(models_); ++index) {
      const Box& box = models_[index].box;
      const int west = box.first[0] * block_.extent(0) - side(whole, 0) / 2;
      const int south =
          (whole.extent[1] - box.first[1] - box.extent[1]) * block_.extent(1) - side(whole, 1) / 2;
      const int bottom = box.first[2] * block_.extent(2);
      const std::int64_t id = 2 + 2 * index;
      group += numbers({id});
      nodes += transform_node(id, 0,
                              formatted("{} {} {}", west + side(box, 0) / 2,
                                        south + side(box, 1) / 2, bottom + side(box, 2) / 2));
      nodes += chunk("nSHP", numbers({id + 1, 0, 1, index, 0}));
    }
    return transform_node(0, -1, "0 0 0") + chunk("nGRP", group) + nodes +
           chunk("LAYR", numbers({0, 0, -1}));
  }

  [[nodiscard]] std::string palette() const {
    std::vector<Color> colors(blocks_.colors().begin() + 1, blocks_.colors().end());
    colors.resize(kVoxColors + 1);
    return chunk("RGBA",
                 {reinterpret_cast<const char*>(colors.data()), colors.size() * sizeof(Color)});
  }

  const Map& map_;
  Grid cells_;
  Blocks blocks_;
  const Grid& block_;
  std::vector<std::vector<PackedVoxel>> voxels_;  ///< For each entry of the palette.
  std::vector<Model> models_;
};

}  // namespace

void require_vox_colors(const Palette& palette) {
  if (const std::size_t colors = Blocks(palette).colors().size() - 1; colors > kVoxColors) {
    fail("the tiles have {} colours, and a .vox file holds {}; use fewer, or write a .glb", colors,
         kVoxColors);
  }
}

void write_map_vox(const Map& map, std::ostream& out) {
  require_vox_colors(*map.palette);
  VoxWriter(map).write(out);
}

}  // namespace tileloom
