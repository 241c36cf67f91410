#pragma once

#include <cstdint>
#include <vector>

#include "grid.hpp"
#include "tileloom/map.hpp"

namespace tileloom {

bool has_voxels(const Palette& palette);

/// The size of each tile in voxels: 1 by 1 by 1 if none is a model.
Size block_size(const Palette& palette);

/// The tiles of a palette as voxels with numbered colours. A tile that is not a model is a block of
/// its own colour.
class Blocks {
 public:
  using ColorNumber = std::uint16_t;
  static constexpr ColorNumber kEmpty = 0;

  explicit Blocks(const Palette& palette);

  /// Indexes the voxels of one block.
  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] std::size_t count() const { return voxels_.size() / grid_.cell_count(); }
  [[nodiscard]] const std::vector<Color>& colors() const { return colors_; }
  [[nodiscard]] const ColorNumber* voxels(std::size_t entry) const {
    return &voxels_[entry * grid_.cell_count()];
  }

  /// Calls visit(coordinates, color) for each voxel that is not empty, in the order of the grid.
  template <class Visit>
  void for_each_voxel(std::size_t entry, const Visit& visit) const {
    const ColorNumber* color = voxels(entry);
    for (int z = 0; z < grid_.extent(2); ++z) {
      for (int y = 0; y < grid_.extent(1); ++y) {
        for (int x = 0; x < grid_.extent(0); ++x, ++color) {
          if (*color != kEmpty) visit(Coordinates{x, y, z}, *color);
        }
      }
    }
  }

 private:
  Grid grid_;
  std::vector<Color> colors_;
  std::vector<ColorNumber> voxels_;
};

}  // namespace tileloom
