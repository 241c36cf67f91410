#include "terrains.hpp"

#include <algorithm>
#include <set>

#include "fail.hpp"
#include "text.hpp"

namespace tileloom {

std::vector<std::array<std::string, 4>> quarter_labels(const Model& model) {
  const std::vector<Variant>& variants = model.variants().all();
  const bool has_corners =
      std::any_of(variants.begin(), variants.end(),
                  [](const Variant& variant) { return variant.edges[kNorth].size() > 1; });
  std::vector<std::array<std::string, 4>> labels(variants.size());
  for (std::size_t tile = 0; tile < variants.size(); ++tile) {
    if (!variants[tile].has_edges()) continue;
    const auto& [north, east, south, west, up, down] = variants[tile].edges;
    labels[tile] = has_corners
                       ? std::array{north.front(), north.back(), south.back(), south.front()}
                       : std::array{north.front(), east.front(), south.front(), west.front()};
  }
  return labels;
}

std::vector<int> quarters_named(const Model& model, const std::string& name) {
  std::vector<int> quarters(model.palette()->size());
  std::set<std::string> known;
  const auto labels = quarter_labels(model);
  for (std::size_t entry = 0; entry < labels.size(); ++entry) {
    quarters[entry] =
        static_cast<int>(std::count(labels[entry].begin(), labels[entry].end(), name));
    known.insert(labels[entry].begin(), labels[entry].end());
  }
  if (known.contains(name)) return quarters;
  for (std::size_t index = 0; index < quarters.size(); ++index) {
    const PaletteEntry& entry = (*model.palette())[index];
    const bool is_tagged =
        std::find(entry.tags.begin(), entry.tags.end(), name) != entry.tags.end();
    quarters[index] = is_tagged || entry.tile == name || entry.name == name ? 4 : 0;
    known.insert(entry.tags.begin(), entry.tags.end());
    known.insert({entry.tile, entry.name});
  }
  if (!known.contains(name))
    fail("there is no terrain, tag or tile {}{}", in_quotes(name),
         did_you_mean(name, {known.begin(), known.end()}));
  return quarters;
}

}  // namespace tileloom
