#include "grid.hpp"

#include "fail.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {

Grid::Grid(Size size, Wrap wrap)
    : extent_{size.width, size.height, size.depth}, wraps_{wrap.x, wrap.y, wrap.z} {
  for (const int extent : extent_) {
    if (extent < 1 || extent > limits::kMapSide) {
      fail("size {}: each side must be from 1 to {}", to_text(size), limits::kMapSide);
    }
  }
  if (whole().volume() > limits::kMapCells) {
    fail("size {} is past the limit of {} cells; make the map smaller", to_text(size),
         limits::kMapCells);
  }
}

Coordinates Grid::coordinates(Cell cell) const {
  const auto index = static_cast<int>(cell);
  const int row = index / extent_[0];
  return {index % extent_[0], row % extent_[1], row / extent_[1]};
}

Position Grid::position(Cell cell) const {
  const auto [x, y, z] = coordinates(cell);
  return {x, y, z};
}

bool Grid::contains(Position position) const {
  const auto inside = [&](int axis, int at) { return at >= 0 && at < extent_[axis]; };
  return inside(0, position.x) && inside(1, position.y) && inside(2, position.z);
}

std::optional<Position> Grid::find(WorldPosition position) const {
  const auto narrowed = [](std::int64_t at) {
    return static_cast<int>(std::clamp<std::int64_t>(at, -1, limits::kMapSide));
  };
  const Position near{narrowed(position.x), narrowed(position.y), narrowed(position.z)};
  return contains(near) ? std::optional(near) : std::nullopt;
}

Box Grid::face(Direction side) const {
  const int axis = axis_of(side);
  Box box = whole();
  box.first[axis] = sign_of(side) > 0 ? extent_[axis] - 1 : 0;
  box.extent[axis] = 1;
  return box;
}

Box Grid::grown(Box box, int margin) const {
  for (int axis = 0; axis < 3; ++axis) {
    const int size = extent_[axis];
    int first = box.first[axis] - margin;
    int end = box.first[axis] + box.extent[axis] + margin;
    if (!wraps_[axis]) {
      first = std::max(first, 0);
      end = std::min(end, size);
    } else if (end - first >= size) {
      first = 0;
      end = size;
    }
    box.first[axis] = first < 0 ? first + size : first;
    box.extent[axis] = end - first;
  }
  return box;
}

}  // namespace tileloom
