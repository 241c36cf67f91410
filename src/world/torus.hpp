#pragma once

#include <optional>

#include "patch.hpp"
#include "steering.hpp"
#include "world_plan.hpp"

namespace tileloom {

/// A map that wraps round, and so fills a world.
struct Torus {
  Grid grid;
  TileList tiles;
  int first_repeated_layer = 0;  ///< Those below it lie only on the floor.

  [[nodiscard]] Patch cells_in(const WorldBox& box) const;
};

std::optional<Torus> find_torus(const WorldPlan& plan, const Steering& steering, Random random);

/// Whether the rules are proved to run out, and what to tell the user.
std::pair<Outcome, Failure> explain_lack_of_torus(const WorldPlan& plan);

}  // namespace tileloom
