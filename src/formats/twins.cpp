#include <map>
#include <unordered_map>
#include <utility>

#include "loaders.hpp"
#include "pixels.hpp"

namespace tileloom {

void pool_twins(std::vector<Tile>& tiles) {
  std::unordered_map<std::string, std::map<PerSide<Edge>, Tile*>> first_with_look;
  for (Tile& tile : tiles) {
    std::string look(bytes_of(tile.art));
    for (const Image& slice : tile.voxels) look += bytes_of(slice);
    const auto [first, is_new] = first_with_look[std::move(look)].emplace(tile.edges, &tile);
    if (!is_new) first->second->weight += std::exchange(tile.weight, 0);
  }
}

}  // namespace tileloom
