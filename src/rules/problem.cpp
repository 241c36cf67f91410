#include "problem.hpp"

#include <algorithm>

#include "fail.hpp"
#include "memory_budget.hpp"
#include "posed_constraints.hpp"
#include "restrictions.hpp"
#include "text.hpp"

namespace tileloom {
namespace {

Grid grid_of(const Model& model, const Recipe& recipe) {
  const Grid whole(recipe.size, recipe.wrap);
  if (!model.rules().layered() && recipe.size.depth > 1) {
    fail(R"(size {} has layers, but the rules are flat; give tiles "up" and "down" sides)",
         to_text(recipe.size));
  }
  const Patterns* patterns = model.patterns();
  if (patterns == nullptr) return whole;

  // The ground of a wrapped sample hangs below the picture, where its rows of sky are not seen.
  const bool hangs_below = recipe.ground && patterns->wraps_input() && !model.rules().layered();
  const auto cells = [&](int axis) {
    const bool whole_side = whole.wraps(axis) || (axis == 1 && hangs_below);
    return whole.extent(axis) - (whole_side ? 0 : patterns->window().extent(axis) - 1);
  };
  if (std::min({cells(0), cells(1), cells(2)}) < 1) {
    fail("size {} is smaller than a pattern of {}; make the map larger", to_text(recipe.size),
         to_text(patterns->window().size()));
  }
  return {{cells(0), cells(1), cells(2)}, recipe.wrap};
}

void add_pin(Problem& problem, const Pin& pin) {
  const std::string place = "the pin at " + to_text(pin.at);
  const std::optional<Position> at = Grid(problem.map_size, {}).find(pin.at);
  if (!at) {
    fail("{} is outside the {} map; move it, or make the map larger", place,
         to_text(problem.map_size));
  }
  const TileList entries =
      within(place, [&] { return problem.model->entries_of(pin.tiles, pin.tags); });
  const Source source = source_of(problem.grid, {at->x, at->y, at->z});
  problem.restrictions.push_back({{{problem.grid.coordinates(source.cell)}},
                                  problem.model->tiles_showing(entries, source.offset),
                                  pin_name(pin),
                                  true});
}

}  // namespace

std::string pin_name(const Pin& pin) {
  std::vector<std::string> words = pin.tiles;
  words.insert(words.end(), pin.tags.begin(), pin.tags.end());
  return formatted("the pin at {} to {}", to_text(pin.at), listed_names(words, "or"));
}

void Restriction::add(Coordinates at) {
  if (!boxes.empty()) {
    Box& last = boxes.back();
    if (Coordinates{last.first[0] + last.extent[0], last.first[1], last.first[2]} == at) {
      ++last.extent[0];
      return;
    }
  }
  boxes.push_back({at});
}

Problem bare_problem(const Recipe& recipe, std::shared_ptr<const Model> model) {
  if (!model) model = std::make_shared<const Model>(recipe);
  const Grid grid = grid_of(*model, recipe);
  Problem problem{std::move(model), grid, {}, recipe.size, recipe.wrap};
  problem.constraints = recipe.constraints;
  return problem;
}

Problem pose_problem(const Recipe& recipe, std::shared_ptr<const Model> model) {
  Problem problem = bare_problem(recipe, std::move(model));
  const Patterns* patterns = problem.model->patterns();
  if (patterns != nullptr && patterns->wraps_input() && !recipe.wrap_input &&
      recipe.sample.empty() && !recipe.ground)
    problem.notes.emplace_back(
        "little or none of the example can be continued as it stands, so it is taken to wrap "
        "round");
  add_boundaries(problem, recipe);
  if (patterns == nullptr || patterns->side() == 1) add_neighbors(problem, recipe);
  if (!recipe.terrain.empty()) within("terrain", [&] { add_terrain(problem, recipe.terrain); });
  MemoryBudget budget;
  for (const Pin& pin : recipe.pins) {
    add_pin(problem, pin);
    budget.take(memory_of(problem.restrictions.back()));
  }
  if (!recipe.painted.empty())
    problem.painted = within("painted", [&] { return spread_over_map(problem, recipe.painted); });
  add_constraints(problem, recipe);
  if (!recipe.painted.empty()) keep_painted(problem);
  return problem;
}

Map map_of(const Problem& problem, TileList tiles) {
  const Patterns* patterns = problem.model->patterns();
  if (patterns == nullptr && problem.painted.empty())
    return {problem.map_size,      problem.wrap, {}, problem.model->palette(), std::move(tiles), {},
            problem.model->tiled()};
  return map_from(problem, [&](const Source& source) {
    return patterns == nullptr ? tiles[source.cell]
                               : patterns->entry_at(tiles[source.cell], source.offset);
  });
}

}  // namespace tileloom
