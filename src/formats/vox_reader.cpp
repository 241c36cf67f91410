#include "vox_reader.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <locale>
#include <map>
#include <set>
#include <sstream>

#include "fail.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"
#include "voxels.hpp"

namespace tileloom {
namespace {

constexpr int kDeepestScene = 64;
constexpr int kMostVisits = 1 << 20;

using Vector = std::array<std::int64_t, 3>;
using Dictionary = std::map<std::string_view, std::string_view>;

/// Takes little-endian values off the front of some bytes.
class Bytes {
 public:
  explicit Bytes(std::string_view rest) : rest_(rest) {}

  [[nodiscard]] bool empty() const { return rest_.empty(); }

  std::string_view take(std::int64_t count) {
    if (count < 0 || count > std::ssize(rest_)) fail("not a readable .vox file: it ends too soon");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::int32_t number() {
    std::uint32_t value = 0;
    for (const char byte : take(4))
      value = value >> 8 | std::uint32_t{static_cast<std::uint8_t>(byte)} << 24;
    return static_cast<std::int32_t>(value);
  }

  Dictionary dictionary() {
    Dictionary entries;
    for (int left = number(); left > 0; --left) {
      const std::string_view key = take(number());
      entries[key] = take(number());
    }
    return entries;
  }

 private:
  std::string_view rest_;
};

std::array<Color, 256> default_palette() {
  std::array<Color, 256> palette{};
  const auto level = [](int step) { return static_cast<std::uint8_t>(0xFF - 0x33 * (step % 6)); };
  for (int i = 0; i < 215; ++i) palette[i + 1] = {level(i / 36), level(i / 6), level(i)};
  int index = 216;
  for (const int channels : {4, 2, 1, 7}) {
    for (const int value : {0xEE, 0xDD, 0xBB, 0xAA, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11}) {
      const auto channel = [&](int bit) {
        return static_cast<std::uint8_t>((channels & bit) != 0 ? value : 0);
      };
      palette[index++] = {channel(4), channel(2), channel(1)};
    }
  }
  return palette;
}

/// A turn or mirror about the origin, and then a shift.
struct Placement {
  std::array<int, 3> source_axis{0, 1, 2};
  Vector sign{1, 1, 1};
  Vector shift{};

  [[nodiscard]] Vector turned(Vector point) const {
    return {sign[0] * point[source_axis[0]], sign[1] * point[source_axis[1]],
            sign[2] * point[source_axis[2]]};
  }

  [[nodiscard]] Placement after(const Placement& inner) const {
    Placement both{{}, turned(inner.sign), turned(inner.shift)};
    for (int axis = 0; axis < 3; ++axis) {
      both.source_axis[axis] = inner.source_axis[source_axis[axis]];
      both.shift[axis] += shift[axis];
    }
    return both;
  }

  /// Where a voxel of a model lands. Models turn about the corner at half their size, rounded down.
  [[nodiscard]] Vector place(Vector voxel, Vector size) const {
    for (int axis = 0; axis < 3; ++axis) voxel[axis] -= size[axis] / 2;
    voxel = turned(voxel);
    for (int axis = 0; axis < 3; ++axis) voxel[axis] += shift[axis] - (sign[axis] < 0 ? 1 : 0);
    return voxel;
  }
};

Placement placement_of(Dictionary frame) {
  frame.try_emplace("_r", "4");
  frame.try_emplace("_t", "0 0 0");
  std::istringstream words(formatted("{} {}", frame["_r"], frame["_t"]));
  words.imbue(std::locale::classic());
  unsigned bits = 0;
  std::array<std::int32_t, 3> shift{};
  words >> bits >> shift[0] >> shift[1] >> shift[2];
  const auto first = static_cast<int>(bits & 3);
  const auto second = static_cast<int>(bits >> 2 & 3);
  if (!words || first == 3 || second == 3 || first == second)
    fail("the scene has a turn or position that cannot be read: {}", in_quotes(words.str()));
  Placement placement{{first, second, 3 - first - second}, {}, {shift[0], shift[1], shift[2]}};
  for (int axis = 0; axis < 3; ++axis)
    placement.sign[axis] = (bits >> (4 + axis) & 1) != 0 ? -1 : 1;
  return placement;
}

class VoxFile {
 public:
  explicit VoxFile(std::string_view bytes) {
    if (!bytes.starts_with("VOX "))
      fail(R"(not a MagicaVoxel file: it does not begin with "VOX ")");
    Bytes file(bytes);
    file.take(12);  // The magic, the version and the name of the main chunk.
    const int own_length = file.number();
    const int children_length = file.number();
    file.take(own_length);
    for (Bytes chunks(file.take(children_length)); !chunks.empty();) {
      const std::string_view name = chunks.take(4);
      const int length = chunks.number();
      const int inner_length = chunks.number();
      read_chunk(name, Bytes(chunks.take(length)));
      chunks.take(inner_length);
    }
    if (models_.empty()) fail("the file has no model");
  }

  Voxels voxels() {
    if (nodes_.empty()) {
      add_instance(0, {});
    } else {
      visit(0, {}, 0);
    }
    if (instances_.empty()) fail("every model in the file is hidden");
    std::int64_t volume = 1;
    for (int axis = 0; axis < 3; ++axis) {
      const std::int64_t side = most_[axis] - least_[axis] + 1;
      if (side > limits::kPictureSide)
        fail("the scene is past the limit of {} voxels on a side", limits::kPictureSide);
      volume *= side;
      require_within_limit(volume);
    }
    const auto extent = [&](int axis) { return static_cast<int>(most_[axis] - least_[axis] + 1); };
    Voxels voxels = filled_voxels({extent(0), extent(1), extent(2)}, kNoVoxel);
    for (const auto& [model, placement] : instances_) draw(*model, placement, voxels);
    return voxels;
  }

 private:
  struct Model {
    Vector size;
    std::string_view voxels;  ///< x, y, z and colour index, a byte each.
  };

  struct Node {
    Placement placement;
    std::vector<int> children;
    int model = -1;
    int layer = -1;
    bool hidden = false;
  };

  static void require_within_limit(std::int64_t voxels) {
    if (voxels > limits::kInputPixels)
      fail("the scene is past the limit of {} voxels", limits::kInputPixels);
  }

  void read_chunk(std::string_view name, Bytes content) {
    if (name == "SIZE") {
      for (std::int64_t& side : models_.emplace_back().size) {
        side = content.number();
        if (side < 1 || side > 256) fail("a model has a side of {}, not from 1 to 256", side);
      }
    } else if (name == "XYZI" && !models_.empty()) {
      models_.back().voxels = content.take(std::int64_t{4} * content.number());
    } else if (name == "RGBA") {
      for (int index = 1; index < 256; ++index) {
        const std::string_view rgba = content.take(4);
        const auto channel = [&](int at) { return static_cast<std::uint8_t>(rgba[at]); };
        palette_[index] = {channel(0), channel(1), channel(2)};
      }
    } else if (name == "LAYR") {
      const int layer = content.number();
      if (content.dictionary()["_hidden"] == "1") hidden_layers_.insert(layer);
    } else if (name == "nTRN" || name == "nGRP" || name == "nSHP") {
      read_node(name, content);
    }
  }

  void read_node(std::string_view kind, Bytes content) {
    Node& node = nodes_[content.number()];
    node.hidden = content.dictionary()["_hidden"] == "1";
    if (kind == "nTRN") {
      node.children = {content.number()};
      content.number();  // Reserved.
      node.layer = content.number();
      if (content.number() > 0) node.placement = placement_of(content.dictionary());
    } else if (kind == "nGRP") {
      for (int left = content.number(); left > 0; --left) node.children.push_back(content.number());
    } else if (content.number() > 0) {
      node.model = content.number();
    }
  }

  void visit(int id, const Placement& outer, int depth) {
    const auto found = nodes_.find(id);
    if (found == nodes_.end()) fail("the scene refers to node {}, which is missing", id);
    if (depth > kDeepestScene || ++visits_ > kMostVisits)
      fail("the scene contains itself, or is nested more than {} deep", kDeepestScene);
    const Node& node = found->second;
    if (node.hidden || hidden_layers_.contains(node.layer)) return;
    const Placement placement = outer.after(node.placement);
    if (node.model >= 0) add_instance(node.model, placement);
    for (const int child : node.children) visit(child, placement, depth + 1);
  }

  void add_instance(std::size_t index, const Placement& placement) {
    if (index >= models_.size()) fail("the scene refers to model {}, which is missing", index);
    const Model& model = models_[index];
    require_within_limit(placed_ += std::ssize(model.voxels) / 4);
    instances_.emplace_back(&model, placement);
    const Vector last{model.size[0] - 1, model.size[1] - 1, model.size[2] - 1};
    for (const Vector& corner : {Vector{}, last}) {
      const Vector at = placement.place(corner, model.size);
      for (int axis = 0; axis < 3; ++axis) {
        least_[axis] = std::min(least_[axis], at[axis]);
        most_[axis] = std::max(most_[axis], at[axis]);
      }
    }
  }

  void draw(const Model& model, const Placement& placement, Voxels& voxels) const {
    for (std::size_t offset = 0; offset < model.voxels.size(); offset += 4) {
      const auto byte = [&](int at) {
        return static_cast<std::uint8_t>(model.voxels[offset + at]);
      };
      const Vector voxel{byte(0), byte(1), byte(2)};
      if (voxel[0] >= model.size[0] || voxel[1] >= model.size[1] || voxel[2] >= model.size[2])
        fail("a voxel at {}, {}, {} lies outside its model", voxel[0], voxel[1], voxel[2]);
      if (byte(3) == 0) continue;
      const Vector at = placement.place(voxel, model.size);
      voxels[at[2] - least_[2]].at(static_cast<int>(at[0] - least_[0]),
                                   static_cast<int>(most_[1] - at[1])) = palette_[byte(3)];
    }
  }

  static constexpr std::int64_t kFar = std::numeric_limits<std::int64_t>::max();

  std::array<Color, 256> palette_ = default_palette();
  std::vector<Model> models_;
  std::map<int, Node> nodes_;
  std::set<int> hidden_layers_;
  std::vector<std::pair<const Model*, Placement>> instances_;
  Vector least_{kFar, kFar, kFar};
  Vector most_{-kFar, -kFar, -kFar};
  std::int64_t placed_ = 0;
  int visits_ = 0;
};

}  // namespace

Voxels decode_vox(std::string_view bytes) { return VoxFile(bytes).voxels(); }

}  // namespace tileloom
