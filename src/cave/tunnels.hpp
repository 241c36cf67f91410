#pragma once

#include <cstdint>
#include <vector>

#include "random.hpp"
#include "regions.hpp"

namespace tileloom {

/// Cells side by side, from one in an open region, through blocked ones, to one in another.
using Tunnel = std::vector<Position>;

struct TunnelPlan {
  std::vector<Tunnel> tunnels;
  /// For each region, the lowest region that the tunnels join it to.
  std::vector<std::uint32_t> groups;
};

/// Short tunnels that join all the open `regions` of `blocked`, as far as can be done without
/// crossing `bedrock`. Of the spare tunnels found on the way, `loop_percent` are planned too.
TunnelPlan plan_tunnels(const BitGrid& blocked, const Regions& regions, const BitGrid& bedrock,
                        int loop_percent, Random random);

}  // namespace tileloom
