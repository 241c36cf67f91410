// Seen along a diagonal, every voxel covers six triangles of one lattice. The world is drawn onto
// that lattice a tile at a time, once for the eye and once for the sun, and then turned into
// pixels.
#include "isometric.hpp"

#include <cstring>
#include <memory>

#include "blocks.hpp"
#include "pixels.hpp"
#include "voxels.hpp"

namespace tileloom {
namespace {

/// What one triangle shows.
struct Facet {
  std::uint32_t z = 0;
  Blocks::ColorNumber color = Blocks::kEmpty;
  std::uint8_t row = 0;     ///< Among its voxel's triangles: 0 on the top, 1 or 2 on a side.
  std::uint8_t column = 0;  ///< 0 on the south side, 1 on the east.
};

/// The triangles that a box of voxels covers, row by row.
class Lattice {
 public:
  explicit Lattice(Size box)
      : box_(box), columns_(box.width + box.height), rows_(columns_ + 2 * box.depth - 1) {}

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] Size box() const { return box_; }

  /// The first of the six triangles of a voxel.
  [[nodiscard]] int column_of(Coordinates at) const { return at[0] - at[1] + box_.height - 1; }
  [[nodiscard]] int row_of(Coordinates at) const {
    return at[0] + at[1] + 2 * (box_.depth - 1 - at[2]);
  }
  [[nodiscard]] std::size_t index(int column, int row) const {
    return static_cast<std::size_t>(row) * columns_ + column;
  }

  [[nodiscard]] Coordinates voxel_at(int column, int row, Facet facet) const {
    const auto z = static_cast<int>(facet.z);
    const int difference = column - facet.column - (box_.height - 1);
    const int sum = row - facet.row - 2 * (box_.depth - 1 - z);
    return {(sum + difference) / 2, (sum - difference) / 2, z};
  }

 private:
  Size box_;
  int columns_;
  int rows_;
};

Size world_size(Size cells, Size block) {
  return {cells.width * block.width, cells.height * block.height, cells.depth * block.depth};
}

/// The triangles of one tile that are not empty, each with its offset in the world's lattice.
using Sprite = std::vector<std::pair<std::size_t, Facet>>;

Sprite sprite_of(const Blocks& blocks, std::size_t entry, const Lattice& world, bool from_west) {
  const Lattice lattice(blocks.grid().size());
  std::vector<Facet> facets(lattice.index(0, lattice.rows()));
  // Of the voxels that cover a triangle, the nearest is the highest, and then the one drawn last.
  blocks.for_each_voxel(entry, [&](Coordinates at, Blocks::ColorNumber color) {
    if (from_west) at[0] = lattice.box().width - 1 - at[0];
    for (std::uint8_t row = 0; row < 3; ++row) {
      for (std::uint8_t column = 0; column < 2; ++column) {
        Facet& facet =
            facets[lattice.index(lattice.column_of(at) + column, lattice.row_of(at) + row)];
        const auto z = static_cast<std::uint32_t>(at[2]);
        if (facet.color == Blocks::kEmpty || z > facet.z || row < facet.row)
          facet = {z, color, row, column};
      }
    }
  });
  Sprite sprite;
  for (int row = 0; row < lattice.rows(); ++row) {
    for (int column = 0; column < lattice.columns(); ++column) {
      const Facet facet = facets[lattice.index(column, row)];
      if (facet.color != Blocks::kEmpty) sprite.emplace_back(world.index(column, row), facet);
    }
  }
  return sprite;
}

/// The world from the south-east, or its mirror image, which is the world from the south-west.
std::vector<Facet> project(const Map& map, const Blocks& blocks, const Lattice& world,
                           bool from_west) {
  std::vector<Sprite> sprites;
  sprites.reserve(blocks.count());
  for (std::size_t entry = 0; entry < blocks.count(); ++entry)
    sprites.push_back(sprite_of(blocks, entry, world, from_west));
  const Lattice tile(blocks.grid().size());
  const Size block = tile.box();
  const Grid cells(map.size, {});
  std::vector<Facet> facets(world.index(0, world.rows()));
  for (Cell cell = 0; cell < cells.cell_count(); ++cell) {
    const auto [x, y, z] = cells.coordinates(cell);
    const Coordinates corner{x * block.width, y * block.height, z * block.depth};
    Facet* origin = &facets[world.index(world.column_of(corner) - tile.column_of({}),
                                        world.row_of(corner) - tile.row_of({}))];
    for (auto [offset, facet] :
         sprites[map.cells[from_west ? cell + map.size.width - 1 - 2 * x : cell]]) {
      facet.z += corner[2];
      origin[offset] = facet;
    }
  }
  return facets;
}

/// The colour of each triangle, as a number.
class Shading {
 public:
  explicit Shading(const Map& map)
      : blocks_(*map.palette),
        lattice_(world_size(map.size, blocks_.grid().size())),
        seen_(project(map, blocks_, lattice_, false)),
        lit_(project(map, blocks_, lattice_, true)) {}

  [[nodiscard]] const Lattice& lattice() const { return lattice_; }

  /// Numbers the colours that are used, from 0 for the background.
  std::vector<std::uint32_t> shade(std::vector<Color>& colors) const {
    colors = {kNoVoxel};
    std::vector<std::uint32_t> numbers(blocks_.colors().size() * kLight.size());
    std::vector<std::uint32_t> shades(seen_.size());
    for (int row = 0; row < lattice_.rows(); ++row) {
      for (int column = 0; column < lattice_.columns(); ++column) {
        const Facet facet = seen_[lattice_.index(column, row)];
        if (facet.color == Blocks::kEmpty) continue;
        const std::size_t light = light_at(column, row, facet);
        std::uint32_t& number = numbers[facet.color * kLight.size() + light];
        if (number == 0) {
          number = static_cast<std::uint32_t>(colors.size());
          colors.push_back(dimmed(blocks_.colors()[facet.color], kLight[light]));
        }
        shades[lattice_.index(column, row)] = number;
      }
    }
    return shades;
  }

 private:
  /// For the top in full, half and no sun, the south side in sun and shadow, and the east side.
  static constexpr std::array kLight{256, 226, 196, 206, 164, 140};

  [[nodiscard]] std::size_t light_at(int column, int row, Facet facet) const {
    if (facet.row > 0 && facet.column == 1) return 5;
    Coordinates at = lattice_.voxel_at(column, row, facet);
    at[0] = lattice_.box().width - 1 - at[0];
    const auto in_shadow = [&](int sun_column, int sun_row) -> std::size_t {
      const Facet lit =
          lit_[lattice_.index(lattice_.column_of(at) + sun_column, lattice_.row_of(at) + sun_row)];
      return lit.z == facet.z && int{lit.row} == sun_row ? 0 : 1;
    };
    return facet.row == 0 ? in_shadow(0, 0) + in_shadow(1, 0)
                          : 3 + (in_shadow(0, 1) & in_shadow(0, 2));
  }

  Blocks blocks_;
  Lattice lattice_;
  std::vector<Facet> seen_;
  std::vector<Facet> lit_;
};

/// A column of triangles is two pixels wide at scale 1, and each row lies one lower.
class Rasterizer {
 public:
  Rasterizer(const Shading& shading, int scale)
      : lattice_(shading.lattice()), scale_(scale), shades_(shading.shade(colors_)) {
    row_.resize(width() * (is_indexed() ? 1 : sizeof(Color)));
  }

  [[nodiscard]] int width() const { return lattice_.columns() * 2 * scale_; }
  [[nodiscard]] int height() const { return (lattice_.rows() + 1) * scale_; }
  [[nodiscard]] std::vector<Color> palette() const {
    return is_indexed() ? colors_ : std::vector<Color>{};
  }

  const std::uint8_t* row(int y) {
    const int lower = y / scale_;
    const int lower_width = 2 * (y % scale_) + 1;
    for (int column = 0; column < lattice_.columns(); ++column) {
      // The row crosses the upper half of one triangle, and the lower half of the one before.
      const bool lower_on_right = (column + lower + lattice_.box().height) % 2 == 1;
      const int split = lower_on_right ? 2 * scale_ - lower_width : lower_width;
      fill(column * 2 * scale_, split, shade_at(column, lower - (lower_on_right ? 1 : 0)));
      fill(column * 2 * scale_ + split, 2 * scale_ - split,
           shade_at(column, lower - (lower_on_right ? 0 : 1)));
    }
    return row_.data();
  }

 private:
  [[nodiscard]] bool is_indexed() const { return colors_.size() <= kIndexedColors; }

  [[nodiscard]] std::uint32_t shade_at(int column, int row) const {
    return row < 0 || row == lattice_.rows() ? 0 : shades_[lattice_.index(column, row)];
  }

  void fill(std::size_t first, int count, std::uint32_t shade) {
    for (std::size_t x = first; x < first + count; ++x) {
      if (is_indexed()) {
        row_[x] = static_cast<std::uint8_t>(shade);
      } else {
        std::memcpy(&row_[x * sizeof(Color)], &colors_[shade], sizeof(Color));
      }
    }
  }

  Lattice lattice_;
  int scale_;
  std::vector<Color> colors_;
  std::vector<std::uint32_t> shades_;
  std::vector<std::uint8_t> row_;
};

}  // namespace

PictureSize isometric_size(Size size, const Palette& palette) {
  const Lattice lattice(world_size(size, block_size(palette)));
  return {std::int64_t{2} * lattice.columns(), lattice.rows() + 1};
}

Picture isometric_picture(const Map& map, int scale) {
  const auto rasterizer = std::make_shared<Rasterizer>(Shading(map), scale);
  return {rasterizer->width(), rasterizer->height(), rasterizer->palette(),
          [rasterizer](int y) { return rasterizer->row(y); }};
}

}  // namespace tileloom
