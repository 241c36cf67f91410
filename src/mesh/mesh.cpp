#include "tileloom/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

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
  const auto [width, height, depth] = map.size;
  const int more = map.beyond.empty() ? 0 : 1;
  BitGrid solid(width + more, height + more, true);
  for (int y = 0; y < solid.height(); ++y) {
    const std::uint16_t* cell =
        y < height ? &map.cells[static_cast<std::size_t>(y) * width] : &map.beyond[height + 1];
    for (int i = 0; i < solid.words(); ++i) {
      BitGrid::Word bits = 0;
      for (int bit = 0; bit < std::min(64, width - i * 64); ++bit) bits |= is_solid[*cell++] << bit;
      solid.row(y)[i] = bits;
    }
    solid.seal(y);
    if (more > 0) solid.set(width, y, is_solid[map.beyond[y]] != 0);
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

/// Whether a segment runs along the cut round a window of this size.
bool is_on_cut(HalfPoint from, HalfPoint to, Size window) {
  return (from.x == to.x && (from.x == 1 || from.x == 2 * window.width + 1)) ||
         (from.y == to.y && (from.y == 1 || from.y == 2 * window.height + 1));
}

/// A quad for each segment. Each has vertices of its own, so that corners stay sharp.
Surface extruded(const Contours& contours, float height, std::optional<Size> window) {
  Surface walls;
  walls.vertices.reserve(4 * contours.points.size());
  walls.indices.reserve(6 * contours.points.size());
  double along = 0;
  contours.for_each_segment([&](std::uint32_t from, std::uint32_t to) {
    if (window && is_on_cut(contours.points[from], contours.points[to], *window)) return;
    const auto [x0, z0] = in_cells(contours.points[from]);
    const auto [x1, z1] = in_cells(contours.points[to]);
    const float length = std::sqrt((x1 - x0) * (x1 - x0) + (z1 - z0) * (z1 - z0));
    const std::array normal{(z0 - z1) / length, 0.0F, (x1 - x0) / length};
    auto u0 = static_cast<float>(along);
    float u1 = u0 + length;
    // A window cannot know how long a wall has been, so its texture follows an axis.
    if (window) std::tie(u0, u1) = x0 != x1 ? std::pair(x0, x1) : std::pair(z0, z1);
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

void require_few_points(const Contours& contours) {
  if (contours.points.size() > limits::kOutlinePoints) {
    fail(
        "the outlines have {} points, past the limit of {} for a mesh; make the map smaller or "
        "smoother",
        contours.points.size(), limits::kOutlinePoints);
  }
}

/// Adds a frame half a cell outside the map, and fills both sides of the contours.
Triangulation frame_and_fill(Contours& contours, const BitGrid& solid) {
  const int right = 2 * solid.width() + 1;
  const int bottom = 2 * solid.height() + 1;
  contours.points.insert(contours.points.end(),
                         {{-1, -1}, {right, -1}, {right, bottom}, {-1, bottom}});
  contours.ends.push_back(static_cast<std::uint32_t>(contours.points.size()));
  return triangulate(contours);
}

}  // namespace

std::vector<Outline> outlines_of(const Map& map) {
  const bool is_window = !map.beyond.empty();
  const BitGrid solid = solid_cells(map);
  const Contours contours = is_window ? trace_cut_contours(solid, true) : trace_contours(solid);
  std::vector<Outline> outlines;
  std::uint32_t first = 0;
  for (const std::uint32_t end : contours.ends) {
    Outline& outline = outlines.emplace_back(end - first);
    std::transform(contours.points.begin() + first, contours.points.begin() + end, outline.begin(),
                   in_cells);
    if (is_window) std::reverse(outline.begin(), outline.end());
    first = end;
  }
  return outlines;
}

Mesh mesh_of(const Map& map, const MeshOptions& options) {
  const float height = options.wall_height;
  if (!std::isfinite(height) || height <= 0) fail("the wall height must be a number above 0");
  const bool is_window = !map.beyond.empty();
  const BitGrid solid = solid_cells(map);
  Contours contours = is_window ? trace_cut_contours(solid, false) : trace_contours(solid);
  require_few_points(contours);
  const std::size_t floor_points = contours.points.size();
  Mesh mesh;
  mesh.walls = extruded(contours, height, is_window ? std::optional(map.size) : std::nullopt);
  Triangulation triangles = frame_and_fill(contours, solid);
  mesh.floor = level_surface(contours.points, floor_points, 0, std::move(triangles.floor));
  if (!is_window) {
    mesh.top =
        level_surface(contours.points, contours.points.size(), height, std::move(triangles.solid));
    return mesh;
  }
  // The walls too are cut off, and so are filled as the floor is.
  contours = trace_cut_contours(solid, true);
  const std::size_t top_points = contours.points.size();
  triangles = frame_and_fill(contours, solid);
  mesh.top = level_surface(contours.points, top_points, height, std::move(triangles.floor));
  return mesh;
}

}  // namespace tileloom
