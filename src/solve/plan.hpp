#pragma once

#include <cstdint>
#include <vector>

#include "problem.hpp"
#include "settings.hpp"
#include "tileloom/recipe.hpp"

namespace tileloom {

/// What an attempt does about a conflict.
enum class Remedy : std::uint8_t {
  kAbandon,
  kBacktrack,
  /// Reopens a box and refills it row by row. Some faults, such as an odd number of paths that
  /// enter a hole, can only be moved, and this drives them toward the part not yet decided.
  kSweptRepair,
  /// Reopens a box and refills it in the usual order. Faults drift, and opposite ones meet and
  /// cancel, which is the only way out when the map wraps or has a closed border.
  kFreeRepair,
};

/// One way of trying to solve a problem.
struct Plan {
  Order order = Order::kEntropy;  ///< Never kAuto.
  /// The map is solved a cube of this side at a time, in reading order.
  int block_side = 0;
  Remedy remedy = Remedy::kSweptRepair;
  /// The attempt is abandoned once it has discarded more cells than this many, plus
  /// `patience_percent` of the cells that it has decided.
  std::int64_t patience = 0;
  std::int64_t patience_percent = 0;
  int reach_factor = 1;  ///< How many times further than usual changes are passed on.
  /// Begins anywhere, and not where candidates are fewest. Begun along a straight rim, shapes
  /// follow that rim, and their fronts clash where they meet.
  bool begins_anywhere = false;
};

/// Large tile sets tend to describe large shapes, which take foresight and room to rearrange.
inline bool has_large_shapes(const Rules& rules) { return rules.tile_count() > 64; }

/// The plan for each attempt in turn, from 0. Later attempts try other means, and for longer.
/// `has_terrains` says that a bias has laid some out.
Plan plan_attempt(const SolverSettings& settings, const Problem& problem, bool has_terrains,
                  std::int64_t attempt);

/// The plan for filling the holes that another method has left.
Plan plan_mending(const Problem& problem);

}  // namespace tileloom
