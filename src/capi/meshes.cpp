#include "objects.hpp"
#include "tileloom/mesh.hpp"

using namespace tileloom;
using namespace tileloom::capi;

struct tileloom_mesh final : Object {
  static constexpr std::string_view kName = "the mesh";
  explicit tileloom_mesh(std::vector<MeshPart> made) : parts(std::move(made)) {}
  std::vector<MeshPart> parts;
};

namespace {

template <class Read>
tileloom_status read_part(const tileloom_mesh* mesh, int32_t part, const Read& read) noexcept {
  return guarded([&] { read(item_at(open(mesh)->parts, part, "part")); });
}

std::vector<tileloom_outline_point> points_of(const Map& map) {
  std::vector<tileloom_outline_point> points;
  for (const Outline& outline : outlines_of(map)) {
    for (const auto& [x, y] : outline) points.push_back({x, y, 0});
    points.back().is_last = 1;
  }
  return points;
}

}  // namespace

tileloom_status tileloom_map_outlines(const tileloom_map* map, tileloom_outline_point* buffer,
                                      int32_t capacity, int32_t* count) {
  return guarded([&] {
    in_turn(map, [&](const tileloom_map& own) {
      if (!own.outlines) own.outlines = points_of(*own.map);
      deliver(*own.outlines, buffer, capacity, count);
    });
  });
}

tileloom_status tileloom_mesh_create(const tileloom_map* map, float wall_height,
                                     tileloom_mesh** mesh) {
  return create(mesh, [&] {
    return std::make_shared<tileloom_mesh>(mesh_parts_of(*open(map)->map, {wall_height}));
  });
}

tileloom_status tileloom_mesh_colors(const tileloom_mesh* mesh, tileloom_color* buffer,
                                     int32_t capacity, int32_t* count) {
  return guarded([&] {
    deliver(open(mesh)->parts, buffer, capacity, count,
            [](const MeshPart& part) { return rgba(part.color); });
  });
}

tileloom_status tileloom_mesh_name(const tileloom_mesh* mesh, int32_t part, char* buffer,
                                   int32_t capacity, int32_t* count) {
  return read_part(mesh, part,
                   [&](const MeshPart& own) { deliver_text(own.name, buffer, capacity, count); });
}

tileloom_status tileloom_mesh_vertices(const tileloom_mesh* mesh, int32_t part,
                                       tileloom_vertex* buffer, int32_t capacity, int32_t* count) {
  return read_part(mesh, part, [&](const MeshPart& own) {
    deliver(own.surface.vertices, buffer, capacity, count);
  });
}

tileloom_status tileloom_mesh_indices(const tileloom_mesh* mesh, int32_t part, uint32_t* buffer,
                                      int32_t capacity, int32_t* count) {
  return read_part(mesh, part, [&](const MeshPart& own) {
    deliver(own.surface.indices, buffer, capacity, count);
  });
}
