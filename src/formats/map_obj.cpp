#include <map>

#include "geometry_writers.hpp"
#include "text_writer.hpp"

namespace tileloom {

void write_map_obj(const Map& map, const MeshOptions& options, std::ostream& out) {
  TextWriter obj(out);
  // A mesh has few distinct normals. Like vertices, they count from 1 through the whole file.
  std::map<std::array<float, 3>, std::size_t> normal_numbers;
  std::size_t first = 1;
  for (const auto& [name, color, surface] : mesh_parts_of(map, options)) {
    obj.print(FMT_COMPILE("o {}\n"), name);
    std::vector<std::size_t> normals;
    normals.reserve(surface.vertices.size());
    for (const auto& [position, normal, uv] : surface.vertices) {
      // OBJ's v runs up, where ours runs down.
      obj.print(FMT_COMPILE("v {} {} {}\nvt {} {}\n"), position[0], position[1], position[2], uv[0],
                0 - uv[1]);
      const auto [entry, is_new] = normal_numbers.try_emplace(normal, normal_numbers.size() + 1);
      if (is_new) obj.print(FMT_COMPILE("vn {} {} {}\n"), normal[0], normal[1], normal[2]);
      normals.push_back(entry->second);
    }
    for (std::size_t i = 0; i < surface.indices.size(); ++i) {
      const std::uint32_t index = surface.indices[i];
      obj.print(FMT_COMPILE("{}{}/{}/{}{}"), i % 3 == 0 ? "f " : "", first + index, first + index,
                normals[index], i % 3 == 2 ? '\n' : ' ');
    }
    first += surface.vertices.size();
  }
  obj.flush();
}

}  // namespace tileloom
