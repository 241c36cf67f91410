#include "tileloom/check.hpp"

#include "cave_verifier.hpp"
#include "doctor.hpp"
#include "recipe_fields.hpp"
#include "solver.hpp"
#include "tileloom/generate.hpp"
#include "verifier.hpp"
#include "whole_map.hpp"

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

}  // namespace

Diagnosis diagnose(const Recipe& recipe) {
  if (recipe.cave) return try_cave(recipe);
  require_sound_settings(recipe);
  const Problem problem = pose_problem(recipe);
  require_room_to_solve(problem);
  return diagnose_problem(problem, recipe);
}

Verdict verify(const Recipe& recipe, const Map& map) {
  require_sound_settings(recipe);
  require_whole(map);
  if (recipe.cave) return verify_cave(*recipe.cave, map);
  Recipe sized = recipe;
  sized.size = map.size;
  sized.wrap = {recipe.wrap.x || map.wrap.x, recipe.wrap.y || map.wrap.y,
                recipe.wrap.z || map.wrap.z};
  const Problem problem = pose_problem(sized);
  problem.model->require_two_sided();
  return verify_map(problem, map);
}

}  // namespace tileloom
