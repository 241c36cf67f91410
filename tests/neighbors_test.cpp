#include "grid.hpp"
#include "support/worlds.hpp"

namespace tileloom::test {
namespace {

/// Makes four chunks one after another, each against those before it, and joins them.
Map joined_chunks(Recipe recipe, int side) {
  recipe.size = {side, side};
  std::vector<std::pair<Position, Map>> made;
  for (const Position at :
       {Position{side, side}, Position{0, side}, Position{side, 0}, Position{0, 0}}) {
    recipe.beside.clear();
    for (const auto& [other, map] : made)
      recipe.beside.push_back(neighbor_at({other.x - at.x, other.y - at.y}, map));
    recipe.seed += "1";
    made.emplace_back(at, solved(parse_recipe(recipe_json(recipe))));
  }
  Map whole = made.front().second;
  whole.size = {2 * side, 2 * side};
  whole.cells.resize(4 * whole.cells.size());
  for (const auto& [at, map] : made) {
    auto next = map.cells.begin();
    Grid(whole.size, {}).for_each_cell(box_of({at, map.size}), [&](Cell cell) {
      whole.cells[cell] = *next++;
    });
  }
  return whole;
}

TEST(Neighbors, ChunksOfTilesAndOfPatternsJoinUp) {
  for (const char* name : {"roads.json", "islands.json", "tiled/meadow.tsx"}) {
    Recipe recipe = example(name);
    recipe.border = {};
    recipe.pins.clear();
    EXPECT_THAT(verify(recipe, joined_chunks(recipe, 16)).messages, IsEmpty()) << name;
  }
}

TEST(Neighbors, OneTakesThePlaceOfTheBorderOnItsSide) {
  Recipe recipe;
  recipe.tiles = {edge_tile("rock", "xxxx"), edge_tile("end", "xxxo")};
  recipe.size = {1, 2};
  recipe.border.fill({"x"});
  recipe.border[kUp] = recipe.border[kDown] = {};
  recipe.tiles.push_back(edge_tile("start", "xoxx"));
  recipe.beside = {{{-1, 0}, {{1, 2}, {"rock", "start"}, {0, 1}}}};
  Map map = solved(recipe);
  EXPECT_THAT(cell_names(map), ElementsAre("rock", "end"));
  map.cells = {0, 0};
  EXPECT_THAT(verify(recipe, map).messages,
              ElementsAre(HasSubstr(R"(the tile "start" of the map beside it)")));

  recipe.pins = {{{0, 1}, {"rock"}, {}}};
  EXPECT_THAT(generate(recipe).failure.message, HasSubstr("the map beside it at (-1, 0)"));
  recipe.beside.front().at = {-2, 0};
  EXPECT_THAT(error_of([&] { generate(recipe); }), HasSubstr("does not lie next to"));
}

}  // namespace
}  // namespace tileloom::test
