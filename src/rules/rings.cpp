#include "rings.hpp"

#include <set>

#include "fail.hpp"
#include "text.hpp"

namespace tileloom {

std::vector<Label> labels_in(Ring ring) {
  std::set<Label> labels;
  for (int slot = 0; slot < 8; ++slot) labels.insert(label_at(ring, slot));
  labels.erase(0);
  return {labels.begin(), labels.end()};
}

bool RingIndex::suits(const Model& model) {
  if (model.patterns() != nullptr || model.variants().layered()) return false;
  std::set<std::size_t> lengths;
  std::set<std::string_view> labels;
  for (const TileId tile : model.rules().weighted_tiles()) {
    for (const Direction side : directions(false)) {
      const Edge& edge = model.variants()[tile].edges[side];
      lengths.insert(edge.size());
      labels.insert(edge.begin(), edge.end());
    }
  }
  return lengths.size() == 1 && *lengths.begin() >= 1 && *lengths.begin() <= 3 &&
         labels.size() <= 255;
}

RingIndex::RingIndex(const Model& model) {
  for (const TileId tile : model.rules().weighted_tiles()) {
    const PerSide<Edge>& edges = model.variants()[tile].edges;
    parts_ = edges[kNorth].size();
    tiles_[ring_of(edges)].push_back(tile);
  }
}

Label RingIndex::label_named(const std::string& name) const {
  const std::optional<int> index = labels_.find(name);
  if (!index)
    fail("no tile has the label {}; they have {}", in_quotes(name), listed_names(labels()));
  return static_cast<Label>(*index + 1);
}

Ring RingIndex::ring_of(const PerSide<Edge>& edges) {
  const std::array corners{&edges[kNorth].back(), &edges[kSouth].back(), &edges[kSouth].front(),
                           &edges[kNorth].front()};
  Ring ring = 0;
  const auto set = [&](int slot, const std::string& label) {
    ring |= Ring{static_cast<Label>(labels_.intern(label) + 1)} << 8 * slot;
  };
  for (const Direction side : directions(false)) {
    if (has_sides()) set(2 * side, edges[side][parts_ / 2]);
    if (has_corners()) set(2 * side + 1, *corners[side]);
  }
  return ring;
}

}  // namespace tileloom
