// Binary glTF 2.0: a chunk of JSON, and a chunk that is the vertices and indices as they lie in
// memory.
#include <bit>
#include <cmath>
#include <cstddef>
#include <ostream>
#include <span>

#include "geometry_writers.hpp"
#include "json.hpp"

namespace tileloom {
namespace {

static_assert(std::endian::native == std::endian::little && sizeof(Vertex) == 32);

// The numbers that glTF takes from OpenGL.
constexpr int kUnsignedInt = 5125;
constexpr int kFloat = 5126;
constexpr int kVertexBuffer = 34962;
constexpr int kIndexBuffer = 34963;

Json material(std::string_view name, Color color) {
  const auto linear = [](int channel) {
    const double value = channel / 255.0;
    const double light = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    return std::round(light * 1000) / 1000;  // Hides the last digits, where platforms differ.
  };
  return {{"name", name},
          {"pbrMetallicRoughness",
           {{"baseColorFactor", {linear(color.red), linear(color.green), linear(color.blue), 1}},
            {"metallicFactor", 0}}}};
}

class Scene {
 public:
  void add_surface(std::string_view name, const Surface& surface, Color color) {
    const std::size_t vertices =
        add_view(std::as_bytes(std::span(surface.vertices)), kVertexBuffer);
    json_["bufferViews"][vertices]["byteStride"] = sizeof(Vertex);
    const auto attribute = [&](std::size_t offset, const char* type) {
      return append("accessors", {{"bufferView", vertices},
                                  {"byteOffset", offset},
                                  {"componentType", kFloat},
                                  {"count", surface.vertices.size()},
                                  {"type", type}});
    };
    const std::size_t positions = attribute(offsetof(Vertex, position), "VEC3");
    add_bounds(json_["accessors"][positions], surface);
    Json primitive;
    primitive["attributes"]["POSITION"] = positions;
    primitive["attributes"]["NORMAL"] = attribute(offsetof(Vertex, normal), "VEC3");
    primitive["attributes"]["TEXCOORD_0"] = attribute(offsetof(Vertex, uv), "VEC2");
    const std::size_t indices = add_view(std::as_bytes(std::span(surface.indices)), kIndexBuffer);
    primitive["indices"] = append("accessors", {{"bufferView", indices},
                                                {"componentType", kUnsignedInt},
                                                {"count", surface.indices.size()},
                                                {"type", "SCALAR"}});
    primitive["material"] = append("materials", material(name, color));
    const std::size_t mesh =
        append("meshes", {{"name", name}, {"primitives", Json::array({primitive})}});
    add_node({{"name", name}, {"mesh", mesh}});
  }

  void add_marker(std::string_view name, Position cell) {
    add_node({{"name", name}, {"translation", {cell.x + 0.5, 0, cell.y + 0.5}}});
  }

  void write(std::ostream& out) {
    // An empty world has no buffer, since glTF allows none of length 0.
    if (binary_size_ > 0) json_["buffers"][0]["byteLength"] = binary_size_;
    std::string text = json_.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    // The limits on outline points and faces keep a file within 32 bits of length.
    const auto put = [&](std::size_t number) {
      const auto word = static_cast<std::uint32_t>(number);
      out.write(reinterpret_cast<const char*>(&word), sizeof word);
    };
    const std::size_t header_bytes = 12 + 8 + (binary_size_ > 0 ? 8 : 0);
    out << "glTF";
    put(2);
    put(header_bytes + text.size() + binary_size_);
    put(text.size());
    out << "JSON" << text;
    if (binary_size_ == 0) return;
    put(binary_size_);
    out << "BIN" << '\0';
    for (const std::span<const std::byte> bytes : binary_) {
      out.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    }
  }

 private:
  static void add_bounds(Json& accessor, const Surface& surface) {
    std::array least = surface.vertices.front().position;
    std::array most = least;
    for (const Vertex& vertex : surface.vertices) {
      for (int axis = 0; axis < 3; ++axis) {
        least[axis] = std::min(least[axis], vertex.position[axis]);
        most[axis] = std::max(most[axis], vertex.position[axis]);
      }
    }
    accessor["min"] = least;
    accessor["max"] = most;
  }

  std::size_t append(const char* list, Json item) {
    json_[list].push_back(std::move(item));
    return json_[list].size() - 1;
  }

  std::size_t add_view(std::span<const std::byte> bytes, int target) {
    const std::size_t offset = binary_size_;
    binary_.push_back(bytes);
    binary_size_ += bytes.size();
    return append(
        "bufferViews",
        {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", bytes.size()}, {"target", target}});
  }

  void add_node(Json node) {
    const std::size_t index = append("nodes", std::move(node));
    json_["scenes"][0]["nodes"].push_back(index);
  }

  Json json_{{"asset", {{"version", "2.0"}, {"generator", "Tileloom"}}},
             {"scene", 0},
             {"scenes", Json::array({Json::object()})}};
  std::vector<std::span<const std::byte>> binary_;
  std::size_t binary_size_ = 0;
};

}  // namespace

void write_map_glb(const Map& map, const MeshOptions& options, std::ostream& out) {
  const std::vector<MeshPart> parts = mesh_parts_of(map, options);
  Scene scene;
  for (const MeshPart& part : parts) scene.add_surface(part.name, part.surface, part.color);
  if (map.level) {
    scene.add_marker("start", map.level->start);
    scene.add_marker("exit", map.level->exit);
  }
  scene.write(out);
}

}  // namespace tileloom
