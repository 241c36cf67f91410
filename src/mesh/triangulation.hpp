#pragma once

#include <cstdint>
#include <vector>

#include "contours.hpp"

namespace tileloom {

/// Indices of points, three to a triangle, anticlockwise with north up.
struct Triangulation {
  std::vector<std::uint32_t> floor;
  std::vector<std::uint32_t> solid;
};

/// Fills both sides of the contours with triangles that use no other points. One contour must
/// enclose the rest, with solid just inside it, and no two may touch.
Triangulation triangulate(const Contours& contours);

}  // namespace tileloom
