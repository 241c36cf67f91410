#pragma once

#include <string>
#include <vector>

#include "rules.hpp"
#include "variants.hpp"

namespace tileloom {

/// `tile` lists `neighbor` on `side`, but the neighbour's own list leaves `tile` out.
struct OneSidedRule {
  TileId tile = 0;
  Direction side = kNorth;
  TileId neighbor = 0;
};

struct Adjacency {
  std::vector<AxisRules> axes;  ///< Without the pairs that are one-sided.
  std::vector<OneSidedRule> one_sided;
};

/// Works out which tiles may touch, from edge labels and neighbour lists.
Adjacency find_adjacency(const std::vector<Tile>& tiles, const Variants& variants);

std::string describe(const OneSidedRule& rule, const Variants& variants);

}  // namespace tileloom
