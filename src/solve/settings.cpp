#include "settings.hpp"

#include "fail.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"
#include "wave.hpp"

namespace tileloom {

void require_room_to_solve(const Problem& problem, Method method) {
  std::int64_t bytes_per_cell = 24 + 16 * words_for(problem.rules().tile_count());
  if (method != Method::kWfc) bytes_per_cell += 24;
  bytes_per_cell += 40 * std::ssize(problem.constraints);
  if (method == Method::kLookahead)
    bytes_per_cell += static_cast<std::int64_t>(Spheres::width_for(problem.rules())) / 4;
  const std::int64_t bytes = bytes_per_cell * problem.grid.cell_count();
  if (bytes > limits::kJobBytes) {
    fail("size {} with {} tiles needs about {} MB, past the limit of {} MB; make the map smaller",
         to_text(problem.map_size), problem.rules().tile_count(), bytes >> 20,
         limits::kJobBytes >> 20);
  }
}

SolverSettings settings_of(const Recipe& recipe, const Problem& problem) {
  SolverSettings settings{recipe.method, recipe.allow_mismatch, {},
                          recipe.order,  recipe.recover,        recipe.work_limit};
  if (recipe.method == Method::kLookahead)
    settings.spheres = std::make_shared<Spheres>(problem.rules(), problem.grid, recipe.radius);
  return settings;
}

}  // namespace tileloom
