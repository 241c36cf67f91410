#include "recipes.hpp"

#include <algorithm>

#include "random.hpp"

namespace tileloom::test {

Recipe load_case(const std::string& name) { return load_recipe(in_project("tests/cases/" + name)); }

Tile edge_tile(std::string name, const std::string& sides, double weight) {
  Tile tile;
  tile.name = std::move(name);
  tile.weight = weight;
  for (std::size_t side = 0; side < sides.size(); ++side)
    tile.edges[side] = {sides.substr(side, 1)};
  return tile;
}

Recipe random_edges(int count, int labels, bool layered) {
  Random random("edges");
  Recipe recipe;
  for (int index = 0; index < count; ++index) {
    std::string sides(layered ? 6 : 4, ' ');
    for (char& label : sides)
      label = static_cast<char>('a' + (index < labels ? index : random.below(labels)));
    recipe.tiles.push_back(edge_tile(std::to_string(index), sides, 1 + random.below(5)));
  }
  return recipe;
}

Map solved(const Recipe& recipe) {
  Result result = generate(recipe);
  if (result.outcome != Outcome::kSolved) throw std::runtime_error(result.failure.message);
  return std::move(result.map);
}

std::vector<std::string> cell_names(const Map& map) {
  std::vector<std::string> names;
  names.reserve(map.cells.size());
  for (const std::uint16_t cell : map.cells) names.push_back((*map.palette)[cell].name);
  return names;
}

std::int64_t count_of(const Map& map, const std::string& tile) {
  return std::count_if(map.cells.begin(), map.cells.end(),
                       [&](std::uint16_t cell) { return (*map.palette)[cell].tile == tile; });
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

std::string refusal(const std::string& json) {
  return error_of([&] { const Generator generator(parse_recipe(json)); });
}

}  // namespace tileloom::test
