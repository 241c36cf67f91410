#include "objects.hpp"
#include "stacked.hpp"
#include "tileloom/parameters.hpp"
#include "tileloom_tools.h"

using namespace tileloom;
using namespace tileloom::capi;

namespace {

std::vector<Position> conflicts_of(const tileloom_job& job) {
  std::optional<Position> cell;
  std::vector<Position> cells;
  if (job.result) {
    cell = job.result->failure.cell;
    for (const Mismatch& mismatch : job.result->mismatched) cells.push_back(mismatch.cell);
  } else if (job.finite) {
    cell = job.finite->last_conflict();
  }
  if (cell) cells.push_back(*cell);
  return cells;
}

}  // namespace

tileloom_status tileloom_recipe_takes(const tileloom_recipe* recipe, int32_t parameter,
                                      int32_t* applies) {
  return guarded([&] {
    const Scope scope = item_at(parameters(), parameter, "parameter").scope;
    given(applies, "applies") = in_turn(
        recipe, [&](const tileloom_recipe& own) { return is_in_scope(own.recipe, scope) ? 1 : 0; });
  });
}

tileloom_status tileloom_map_stacked(const tileloom_map* map, tileloom_map** stacked) {
  return create(stacked, [&] {
    const auto own = open(map)->map;
    return own->passes.empty() ? std::make_shared<tileloom_map>(own)
                               : std::make_shared<tileloom_map>(tileloom::stacked(*own));
  });
}

tileloom_status tileloom_job_entropies(tileloom_job* job, float* buffer, int32_t capacity,
                                       int32_t* count) {
  return guarded([&] {
    in_turn(job, [&](const tileloom_job& own) {
      deliver(own.finite ? own.finite->entropies() : std::vector<float>{}, buffer, capacity, count);
    });
  });
}

tileloom_status tileloom_job_conflicts(tileloom_job* job, tileloom_xyz* buffer, int32_t capacity,
                                       int32_t* count) {
  return guarded([&] {
    deliver(in_turn(job, conflicts_of), buffer, capacity, count,
            [](Position cell) { return xyz(cell); });
  });
}
