#pragma once

#include "tileloom/cave.hpp"
#include "tileloom/geometry.hpp"
#include "tileloom/image.hpp"

namespace tileloom {

inline constexpr char kWallMark = '#';
inline constexpr char kFloorMark = '.';
inline constexpr char kFreeMark = '?';

/// Throws Error unless the sketch is a rectangle of the three marks.
Size size_of(const Sketch& sketch);

/// Black is wall and white is floor. Other colours, and what is transparent, are free.
Sketch sketch_of(const Image& image);

}  // namespace tileloom
