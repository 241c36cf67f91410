#include "tileloom/check.hpp"

#include "cave_verifier.hpp"
#include "doctor.hpp"
#include "faults.hpp"
#include "formatted.hpp"
#include "neighbors.hpp"
#include "passes.hpp"
#include "recipe_fields.hpp"
#include "solver.hpp"
#include "tileloom/generate.hpp"
#include "verifier.hpp"
#include "whole_map.hpp"
#include "world_plan.hpp"

namespace tileloom {
namespace {

/// A cave has no rules to go wrong, but its settings may leave no level.
Diagnosis try_cave(const Recipe& recipe) {
  const Result trial = Job(Generator(recipe), recipe.seed).finish_without_map();
  Diagnosis diagnosis;
  if (trial.outcome != Outcome::kSolved)
    diagnosis.findings.push_back({"impossible", true, trial.failure.message, {}});
  return diagnosis;
}

/// Shares hold over the whole world, and not in each window.
Verdict verify_window(Recipe recipe, WorldPosition origin, const Map& map) {
  recipe.endless_up = recipe.endless_up || (!has_top(recipe) && origin.z != 0);
  if (!recipe.endless_up) recipe.size.depth = map.size.depth;
  return verify_map(WorldPlan(recipe).pose_window(origin, map.size), {}, map);
}

Verdict verify_layer(const Recipe& recipe, const Map& map) {
  require_sound_settings(recipe);
  if (recipe.cave) return verify_cave(*recipe.cave, map);
  if (map.origin) return verify_window(recipe, *map.origin, map);
  if (enlarged_over_neighbors(recipe))
    fail("beside: patterns lie across a seam, so join the maps into one, and verify that");
  Recipe sized = recipe;
  sized.size = map.size;
  sized.wrap = {recipe.wrap.x || map.wrap.x, recipe.wrap.y || map.wrap.y,
                recipe.wrap.z || map.wrap.z};
  const Problem problem = pose_problem(sized);
  problem.model->require_two_sided();
  return verify_map(problem, recipe.shares, map);
}

}  // namespace

Diagnosis diagnose(const Recipe& recipe) {
  if (recipe.cave) return try_cave(recipe);
  require_sound_settings(recipe);
  const Problem bare = bare_problem(recipe);
  require_room_to_solve(bare);
  return diagnose_problem(pose_problem(recipe, bare.model), recipe);
}

Verdict verify(const Recipe& recipe, const Map& map) {
  require_whole(map);
  Verdict verdict = verify_layer(recipe, map);
  if (map.passes.size() != recipe.passes.size()) {
    add_fault(verdict,
              formatted("the map has {} passes, and the recipe {}; passes are read from .json maps",
                        map.passes.size(), recipe.passes.size()));
    return verdict;
  }
  Map below{map.size, map.wrap, {}, map.palette, map.cells, {}};
  for (const Map& layer : map.passes) {
    const std::size_t index = below.passes.size();
    const Verdict own = within(pass_name(index), [&] {
      return verify_layer(pass_over(below, recipe.passes[index]), layer);
    });
    for (const std::string& message : own.messages)
      add_fault(verdict, formatted("{}: {}", pass_name(index), message));
    verdict.faults += own.faults - std::ssize(own.messages);
    below.passes.push_back(layer);
  }
  return verdict;
}

}  // namespace tileloom
