#include "failure.hpp"

#include <algorithm>
#include <limits>

#include "formatted.hpp"
#include "text.hpp"

namespace tileloom {
namespace {

std::string map_text(const Problem& problem) {
  const bool wraps = problem.wrap != Wrap{};
  return formatted("{}{} map", wraps ? "wrapping " : "", to_text(problem.map_size));
}

void add_cause(std::vector<std::string>& causes, const Restriction& restriction) {
  if (causes.empty() || causes.back() != restriction.cause) causes.push_back(restriction.cause);
}

/// Every restriction, the nearest to `cell` first.
std::vector<std::string> causes_near(const Problem& problem, Cell cell) {
  const Coordinates at = problem.grid.coordinates(cell);
  std::vector<std::pair<int, std::size_t>> by_distance;
  for (const Restriction& restriction : problem.restrictions) {
    int nearest = std::numeric_limits<int>::max();
    for (const Box& box : restriction.boxes) {
      int distance = 0;
      for (int axis = 0; axis < 3; ++axis)
        distance += std::max(
            {box.first[axis] - at[axis], at[axis] - (box.first[axis] + box.extent[axis] - 1), 0});
      nearest = std::min(nearest, distance);
    }
    by_distance.emplace_back(nearest, by_distance.size());
  }
  std::sort(by_distance.begin(), by_distance.end());
  std::vector<std::string> causes;
  for (const auto& entry : by_distance) add_cause(causes, problem.restrictions[entry.second]);
  return causes;
}

std::string why_rules_run_out(const Problem& problem) {
  if (problem.model->patterns() != nullptr) {
    return "the sample's patterns cannot be continued that far. Use a smaller map or pattern, "
           "more symmetry, or a sample that wraps or repeats itself";
  }
  return "the tiles of weight above 0 cannot be continued that far. `tileloom check` shows which "
         "lack a neighbour";
}

std::string given(const std::vector<std::string>& causes) {
  return causes.empty() ? "" : ", given " + listed(causes);
}

}  // namespace

Failure emptied_at_start(const Problem& problem, Cell cell,
                         const std::vector<std::size_t>& culprits) {
  Failure failure{{}, problem.grid.position(cell), {}};
  for (const std::size_t index : culprits) add_cause(failure.causes, problem.restrictions[index]);
  const std::string reason = failure.causes.empty()
                                 ? why_rules_run_out(problem)
                                 : formatted("of {}. Change or remove {}", listed(failure.causes),
                                             failure.causes.size() > 1 ? "one of them" : "it");
  failure.message = formatted("no {} exists: nothing fits at {}, because {}", map_text(problem),
                              to_text(problem.grid.position(cell)), reason);
  return failure;
}

Failure search_exhausted(const Problem& problem, Cell cell) {
  Failure failure{{}, problem.grid.position(cell), causes_near(problem, cell)};
  failure.message = formatted(
      "no {} exists: every choice leads to a cell where nothing fits, the last at {}{}. Try "
      "another size, or allow more neighbours",
      map_text(problem), to_text(problem.grid.position(cell)), given(failure.causes));
  return failure;
}

Failure work_limit_reached(const Problem& problem, std::optional<Cell> last_conflict,
                           std::int64_t limit) {
  Failure failure;
  failure.message =
      formatted("no {} was found within the work limit of {}", map_text(problem), limit);
  if (last_conflict) {
    failure.cell = problem.grid.position(*last_conflict);
    failure.causes = causes_near(problem, *last_conflict);
    failure.message += formatted(": nothing fitted at {}{}. There may be no such map",
                                 to_text(*failure.cell), given(failure.causes));
  }
  failure.message += ". Try another seed or size, or a higher work limit";
  return failure;
}

}  // namespace tileloom
