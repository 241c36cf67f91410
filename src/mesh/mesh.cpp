#include "tileloom/mesh.hpp"

#include <algorithm>
#include <cmath>

#include "fail.hpp"
#include "solid.hpp"
#include "tileloom/limits.hpp"
#include "triangulation.hpp"
#include "whole_map.hpp"

namespace tileloom {
namespace {

/// Texture coordinates along a wall start again after this many cells, to keep their precision.
constexpr double kLongestTexturedRun = 1024;

BitGrid solid_cells(const Map& map) {
  require_whole(map);
  require_meshable(map.size, *map.palette);
  std::vector<BitGrid::Word> is_solid;
  for (const PaletteEntry& entry : *map.palette) is_solid.push_back(has_solid_tag(entry) ? 1 : 0);
  BitGrid solid(map.size.width, map.size.height, true);
  const std::uint16_t* cell = map.cells.data();
  for (int y = 0; y < solid.height(); ++y) {
    for (int i = 0; i < solid.words(); ++i) {
      BitGrid::Word bits = 0;
      for (int bit = 0; bit < std::min(64, solid.width() - i * 64); ++bit)
        bits |= is_solid[*cell++] << bit;
      solid.row(y)[i] = bits;
    }
    solid.seal(y);
  }
  return solid;
}

Point in_cells(HalfPoint point) {
  return {static_cast<float>(point.x) / 2, static_cast<float>(point.y) / 2};
}

Surface level_surface(const std::vector<HalfPoint>& points, std::size_t count, float height,
                      std::vector<std::uint32_t> indices) {
  Surface surface{{}, std::move(indices)};
  surface.vertices.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    const auto [x, z] = in_cells(points[i]);
    surface.vertices.push_back({{x, height, z}, {0, 1, 0}, {x, z}});
  }
  return surface;
}

/// A quad for each segment. Each has vertices of its own, so that corners stay sharp.
Surface extruded(const Contours& contours, float height) {
  Surface walls;
  walls.vertices.reserve(4 * contours.points.size());
  walls.indices.reserve(6 * contours.points.size());
  double along = 0;
  contours.for_each_segment([&](std::uint32_t from, std::uint32_t to) {
    const auto [x0, z0] = in_cells(contours.points[from]);
    const auto [x1, z1] = in_cells(contours.points[to]);
    const float length = std::sqrt((x1 - x0) * (x1 - x0) + (z1 - z0) * (z1 - z0));
    const std::array normal{(z0 - z1) / length, 0.0F, (x1 - x0) / length};
    const auto u0 = static_cast<float>(along);
    const float u1 = u0 + length;
    const auto first = static_cast<std::uint32_t>(walls.vertices.size());
    walls.vertices.insert(walls.vertices.end(), {{{x0, height, z0}, normal, {u0, 0}},
                                                 {{x0, 0, z0}, normal, {u0, height}},
                                                 {{x1, 0, z1}, normal, {u1, height}},
                                                 {{x1, height, z1}, normal, {u1, 0}}});
    walls.indices.insert(walls.indices.end(),
                         {first, first + 1, first + 2, first, first + 2, first + 3});
    along = to < from ? 0 : along + length;
    if (along >= kLongestTexturedRun) along = std::fmod(along, kLongestTexturedRun);
  });
  return walls;
}

}  // namespace

std::vector<Outline> outlines_of(const Map& map) {
  const Contours contours = trace_contours(solid_cells(map));
  std::vector<Outline> outlines;
  std::uint32_t first = 0;
  for (const std::uint32_t end : contours.ends) {
    Outline& outline = outlines.emplace_back(end - first);
    std::transform(contours.points.begin() + first, contours.points.begin() + end, outline.begin(),
                   in_cells);
    first = end;
  }
  return outlines;
}

Mesh mesh_of(const Map& map, const MeshOptions& options) {
  const float height = options.wall_height;
  if (!std::isfinite(height) || height <= 0) fail("the wall height must be a number above 0");
  Contours contours = trace_contours(solid_cells(map));
  const std::size_t outline_points = contours.points.size();
  if (outline_points > limits::kOutlinePoints) {
    fail(
        "the outlines have {} points, past the limit of {} for a mesh; make the map smaller or "
        "smoother",
        outline_points, limits::kOutlinePoints);
  }
  Mesh mesh;
  mesh.walls = extruded(contours, height);

  const int right = 2 * map.size.width + 1;
  const int bottom = 2 * map.size.height + 1;
  contours.points.insert(contours.points.end(),
                         {{-1, -1}, {right, -1}, {right, bottom}, {-1, bottom}});
  contours.ends.push_back(static_cast<std::uint32_t>(contours.points.size()));
  Triangulation triangles = triangulate(contours);
  mesh.floor = level_surface(contours.points, outline_points, 0, std::move(triangles.floor));
  mesh.top =
      level_surface(contours.points, contours.points.size(), height, std::move(triangles.solid));
  return mesh;
}

}  // namespace tileloom
