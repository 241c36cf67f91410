
#include <unordered_map>
#include <utility>

#include "loaders.hpp"
#include "pixels.hpp"
#include "text.hpp"

namespace tileloom {

void pool_twins(std::vector<Tile>& tiles) {
  std::unordered_map<std::string, Tile*> first_with_look;
  for (Tile& tile : tiles) {
    std::string look = to_text(tile.size);
    look += bytes_of(tile.art);
    for (const Image& slice : tile.voxels) look += bytes_of(slice);
    const auto [first, is_new] = first_with_look.emplace(std::move(look), &tile);
    if (!is_new) first->second->weight += std::exchange(tile.weight, 0);
  }
}

}  // namespace tileloom
