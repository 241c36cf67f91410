#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "instruction_set.hpp"
#include "problem.hpp"
#include "spheres.hpp"
#include "tileloom/recipe.hpp"

namespace tileloom {

struct SolverSettings {
  Method method = Method::kWfc;
  bool allow_mismatch = false;
  std::shared_ptr<const Spheres> spheres{};  ///< For the lookahead method.
  Order order = Order::kAuto;
  Recovery recovery = Recovery::kAuto;
  std::int64_t work_limit = 0;  ///< 0 picks a limit from the size of the problem.
  InstructionSet instructions = InstructionSet::kBest;
  /// Told of the tile that was last placed, at each conflict that follows a decision.
  std::function<void(TileId)> on_conflict{};
  /// Decided cells lie all round the problem, and it is known to have a solution.
  bool enclosed = false;
};

/// Throws Error if solving the problem would take more memory than the limit.
void require_room_to_solve(const Problem& problem, Method method = Method::kWfc);

/// The settings of the recipe that the problem was posed from. Throws Error as Spheres does.
SolverSettings settings_of(const Recipe& recipe, const Problem& problem);

}  // namespace tileloom
