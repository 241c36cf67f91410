#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "grid.hpp"
#include "random.hpp"
#include "rules.hpp"

namespace tileloom {

/// Minus the logarithm of a probability, in quarters of a bit, so that adding multiplies.
using Cost = std::uint8_t;
inline constexpr int kCostPerBit = 4;
inline constexpr Cost kRuledOut = 255;

/// The chance that a cost stands for, out of 2^24, and at least 1.
constexpr std::uint64_t chance_of_cost(int cost) {
  constexpr std::array<std::uint64_t, kCostPerBit> kRoots{16'777'216, 14'107'901, 11'863'283,
                                                          9'975'792};
  return std::max<std::uint64_t>(kRoots[cost % kCostPerBit] >> std::min(cost / kCostPerBit, 63), 1);
}

/// Makes some tiles less likely in some cells than their weights say. It forbids nothing.
struct Bias {
  std::vector<std::uint32_t> first_cost;  ///< For each cell. Empty for no bias at all.
  std::vector<Cost> costs;                ///< Rows with a cost for each tile.
  /// Cells that can still have a tile that is wanted there are decided before all others. An
  /// outline that is begun early is followed wherever it leads; between two finished areas it
  /// cannot stray.
  std::vector<TileList> wanted;
  std::vector<std::uint32_t> wanted_at;  ///< For each cell, an index into that. May be empty.

  [[nodiscard]] bool empty() const { return first_cost.empty(); }
  [[nodiscard]] int cost(Cell cell, TileId tile) const {
    return empty() ? 0 : costs[first_cost[cell] + tile];
  }
};

/// Sets `chances` to weight_of(tile) for each of the tiles, less for those with a higher
/// cost_of(tile).
template <class WeightOf, class CostOf>
void weigh(const TileList& tiles, const WeightOf& weight_of, const CostOf& cost_of,
           std::vector<std::uint64_t>& chances) {
  int lowest = 2 * kRuledOut;
  for (const TileId tile : tiles) lowest = std::min(lowest, cost_of(tile));
  chances.clear();
  for (const TileId tile : tiles)
    chances.push_back(weight_of(tile) * chance_of_cost(cost_of(tile) - lowest));
}

/// One of the tiles, by their chances.
inline TileId draw_from(const TileList& tiles, const std::vector<std::uint64_t>& chances,
                        Random& random) {
  if (tiles.size() == 1) return tiles.front();
  std::uint64_t total = 0;
  for (const std::uint64_t chance : chances) total += chance;
  std::uint64_t point = random.next() % std::max<std::uint64_t>(total, 1);
  std::size_t index = 0;
  for (; point >= chances[index]; ++index) point -= chances[index];
  return tiles[index];
}

}  // namespace tileloom
