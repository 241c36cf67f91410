#include "recipe_problem.hpp"

#include "recipe_fields.hpp"

namespace tileloom {

Problem problem_of(const Recipe& recipe) {
  require_parameters_in_range(recipe);
  return pose_problem(std::make_shared<Model>(recipe), recipe);
}

}  // namespace tileloom
