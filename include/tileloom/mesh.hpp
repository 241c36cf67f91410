#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tileloom/map.hpp"

/// The geometry of a flat map whose walls have the tag "solid", as a cave's do.
///
/// A cell is one unit wide, and cell (x, y) has its centre at (x + 0.5, y + 0.5). Solid cells that
/// touch at a corner are joined, so floor cells that touch only at a corner are not. Everything
/// outside the map is solid. outlines_of() and mesh_of() throw Error for a map with layers or no
/// solid tile.
///
/// For a window of an endless world, the geometry runs from the centre of its first cell to the
/// centres of the cells east and south of it, and is cut off there. So it meets that of the next
/// window exactly. Its outlines go round the walls, and are closed along the cut.
namespace tileloom {

inline constexpr std::string_view kSolidTag = "solid";

/// x east and y south, as on the map.
using Point = std::array<float, 2>;

/// A closed line between floor and wall: its last point joins its first. It has no point in the
/// middle of a straight stretch, and touches no other outline. With north up, the floor lies on its
/// right: it runs clockwise round a room, and anticlockwise round a pillar.
using Outline = std::vector<Point>;

std::vector<Outline> outlines_of(const Map& map);

/// Right-handed with y up, as in glTF: x is east and z is south.
struct Vertex {
  std::array<float, 3> position;
  std::array<float, 3> normal;
  std::array<float, 2> uv;  ///< One unit for each cell, with v running south or down.
};

struct Surface {
  std::vector<Vertex> vertices;
  /// Three to a triangle, anticlockwise as seen from the side that the normals face.
  std::vector<std::uint32_t> indices;
};

/// The three surfaces meet vertex to vertex along the outlines.
struct Mesh {
  Surface floor;  ///< At height 0.
  Surface walls;  ///< Facing the floor.
  Surface top;    ///< Covers the solid cells, and half a cell more all round the map.
};

struct MeshOptions {
  float wall_height = 3;  ///< In cells; above 0.
};

Mesh mesh_of(const Map& map, const MeshOptions& options = {});

struct ColoredSurface {
  Color color;
  Surface surface;
};

/// The faces of a world's voxels that touch empty space, merged into rectangles, with a surface for
/// each colour. A cell is one unit wide, and a tile with no voxels is a block of its colour.
std::vector<ColoredSurface> voxel_mesh_of(const Map& map);

struct MeshPart {
  std::string name;
  Color color;
  Surface surface;
};

/// Whichever of the two meshes suits the map, as those of its surfaces that have any triangles.
std::vector<MeshPart> mesh_parts_of(const Map& map, const MeshOptions& options = {});

}  // namespace tileloom
