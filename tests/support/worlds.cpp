#include "worlds.hpp"

#include "grid.hpp"

namespace tileloom::test {

Recipe example(const std::string& name) { return load_recipe(in_project("examples/" + name)); }

Map window_of(const World& world, WorldPosition origin, Size size) {
  Result result = world.window(origin, size);
  if (result.outcome != Outcome::kSolved) throw Error(result.failure.message);
  return std::move(result.map);
}

std::vector<std::uint16_t> cells_in(const Map& map, Position corner, Size size) {
  std::vector<std::uint16_t> cells;
  Grid(map.size, {}).for_each_cell(box_of({corner, size}), [&](Cell cell) {
    cells.push_back(map.cells[cell]);
  });
  return cells;
}

std::string world_refusal(const Recipe& recipe) {
  return error_of([&] { std::ignore = World(recipe); });
}

}  // namespace tileloom::test
