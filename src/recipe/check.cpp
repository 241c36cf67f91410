#include "tileloom/check.hpp"

#include "doctor.hpp"
#include "recipe_problem.hpp"
#include "solver.hpp"
#include "verifier.hpp"
#include "whole_map.hpp"

namespace tileloom {

Diagnosis diagnose(const Recipe& recipe) {
  const Problem problem = problem_of(recipe);
  require_room_to_solve(problem);
  return diagnose_problem(problem, recipe);
}

Verdict verify(const Recipe& recipe, const Map& map) {
  require_whole(map);
  Recipe sized = recipe;
  sized.size = map.size;
  sized.wrap = {recipe.wrap.x || map.wrap.x, recipe.wrap.y || map.wrap.y,
                recipe.wrap.z || map.wrap.z};
  const Problem problem = problem_of(sized);
  problem.model->require_two_sided();
  return verify_map(problem, map);
}

}  // namespace tileloom
