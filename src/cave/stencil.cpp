#include "stencil.hpp"

#include "pixels.hpp"
#include "sketch.hpp"

namespace tileloom {

Stencil::Stencil(const Sketch& sketch, Size size)
    : forced_walls_(size.width, size.height, false), may_be_wall_(size.width, size.height, true) {
  const Size drawn = size_of(sketch);
  for (int y = 0; y < size.height; ++y) {
    const std::string& row = sketch[stretched(y, drawn.height, size.height)];
    for (int x = 0; x < size.width; ++x) {
      const char mark = row[stretched(x, drawn.width, size.width)];
      forced_walls_.set(x, y, mark == kWallMark);
      may_be_wall_.set(x, y, mark != kFloorMark);
    }
  }
}

void Stencil::apply(BitGrid& walls) const {
  for (int y = 0; y < walls.height(); ++y) {
    BitGrid::Word* row = walls.row(y);
    for (int i = 0; i < walls.words(); ++i) {
      row[i] = (row[i] | forced_walls_.row(y)[i]) & may_be_wall_.row(y)[i];
    }
  }
}

}  // namespace tileloom
