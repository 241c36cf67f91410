// Finished maps that a new one must fit against.
#include "neighbors.hpp"

#include <algorithm>
#include <map>

#include "drawings.hpp"
#include "fail.hpp"
#include "restrictions.hpp"
#include "text.hpp"
#include "tile_palette.hpp"
#include "world_box.hpp"

namespace tileloom {
namespace {

std::string neighbor_name(const Neighbor& neighbor) {
  return "the map beside it at " + to_text(neighbor.at);
}

WorldBox box_beside(const Neighbor& neighbor, const Recipe& recipe) {
  require_whole(neighbor.cells);
  const WorldBox box = world_box(neighbor.at, neighbor.cells.size);
  const WorldBox own = world_box({}, recipe.size);
  if (!box.within(own).empty() || box.within(own.grown(1)).empty())
    fail("a {} map there does not lie next to this one of {}", to_text(neighbor.cells.size),
         to_text(recipe.size));
  if (recipe.wrap != Wrap{}) fail("a map that wraps is its own neighbour");
  return box;
}

/// The cells just outside one side of a map.
WorldBox outside(Size size, Direction side) {
  WorldBox box = world_box({}, size);
  const int axis = axis_of(side);
  box.first[axis] = sign_of(side) > 0 ? box.end[axis] : -1;
  box.end[axis] = box.first[axis] + 1;
  return box;
}

void fit_side(Problem& problem, const Neighbor& neighbor, const WorldBox& box,
              const TileList& entries, Direction side) {
  const WorldBox touching = box.within(outside(problem.map_size, side));
  const Model& model = *problem.model;
  const Grid theirs(neighbor.cells.size, {});
  const std::vector<bool> aliens = model.alien_entries();
  std::map<TileId, Restriction> limits;
  theirs.for_each_cell(touching.empty() ? Box{{}, {}} : box.local(touching), [&](Cell cell) {
    const TileId entry = entries[cell];
    if (entry == kNoTile || aliens[entry]) return;
    Coordinates at = theirs.coordinates(cell);
    for (int axis = 0; axis < 3; ++axis) at[axis] += static_cast<int>(box.first[axis]);
    at[axis_of(side)] -= sign_of(side);
    limits[entry].add(at);
  });
  for (auto& [entry, limit] : limits) {
    problem.restrictions.push_back(
        {std::move(limit.boxes),
         model.rules().beside(model.tiles_showing({entry}, {}).front(), opposite(side)),
         formatted("the tile {} of {}", in_quotes((*model.palette())[entry].name),
                   neighbor_name(neighbor)),
         false, side});
  }
}

void paint(const Drawing& drawing, const WorldBox& box, const WorldBox& whole, Drawing& painted) {
  const WorldBox part = box.within(whole);
  if (part.empty()) return;
  std::vector<std::uint16_t> cells;
  Grid(drawing.size, {}).for_each_cell(box.local(part), [&](Cell cell) {
    cells.push_back(drawing.cells[cell]);
  });
  auto next = cells.begin();
  Grid(painted.size, {}).for_each_cell(whole.local(part), [&](Cell cell) {
    const std::uint16_t name = *next++;
    if (name == Drawing::kBlank) return;
    const auto known = std::find(painted.names.begin(), painted.names.end(), drawing.names[name]);
    painted.cells[cell] = static_cast<std::uint16_t>(known - painted.names.begin());
    if (known == painted.names.end()) painted.names.push_back(drawing.names[name]);
  });
}

}  // namespace

bool has_neighbor(const Recipe& recipe, Direction side) {
  return std::any_of(recipe.beside.begin(), recipe.beside.end(), [&](const Neighbor& neighbor) {
    return !world_box(neighbor.at, neighbor.cells.size).within(outside(recipe.size, side)).empty();
  });
}

void add_neighbors(Problem& problem, const Recipe& recipe) {
  for (const Neighbor& neighbor : recipe.beside) {
    within(neighbor_name(neighbor), [&] {
      const WorldBox box = box_beside(neighbor, recipe);
      const TileList entries = entries_drawn(neighbor.cells, *problem.model->palette());
      for (const Direction side : problem.rules().sides())
        fit_side(problem, neighbor, box, entries, side);
    });
  }
}

std::optional<Enlargement> enlarged_over_neighbors(const Recipe& recipe) {
  const int side = recipe.pattern.value_or(recipe.sample.empty() ? 1 : 3);
  if (recipe.beside.empty() || side == 1 || (recipe.sample.empty() && recipe.examples.empty()))
    return std::nullopt;
  if (!recipe.constraints.empty() || !recipe.guides.empty())
    fail("beside: with patterns of several cells, this cannot go with constraints or guides");
  const WorldBox own = world_box({}, recipe.size);
  WorldBox whole = own;
  for (const Neighbor& neighbor : recipe.beside) {
    const WorldBox near = within(neighbor_name(neighbor), [&] {
                            return box_beside(neighbor, recipe);
                          }).within(own.grown(side - 1));
    for (int axis = 0; axis < 3; ++axis) {
      whole.first[axis] = std::min(whole.first[axis], near.first[axis]);
      whole.end[axis] = std::max(whole.end[axis], near.end[axis]);
    }
  }
  Enlargement larger{recipe, whole.local(own)};
  Recipe& wide = larger.recipe;
  wide.beside.clear();
  wide.size = whole.size();
  for (const Direction edge : kDirections) {
    if (has_neighbor(recipe, edge)) wide.border[edge].clear();
  }
  for (Pin& pin : wide.pins) {
    if (!Grid(recipe.size, {}).find(pin.at))
      fail("{} is outside the {} map", pin_name(pin), to_text(recipe.size));
    pin.at = {pin.at.x - whole.first[0], pin.at.y - whole.first[1], pin.at.z - whole.first[2]};
  }
  wide.painted = {wide.size, {}, std::vector(Grid(wide.size, {}).cell_count(), Drawing::kBlank)};
  if (!recipe.painted.empty()) {
    require_whole(recipe.painted);
    paint(recipe.painted, world_box({}, recipe.painted.size), whole, wide.painted);
  }
  for (const Neighbor& neighbor : recipe.beside)
    paint(neighbor.cells, world_box(neighbor.at, neighbor.cells.size), whole, wide.painted);
  return larger;
}

}  // namespace tileloom
