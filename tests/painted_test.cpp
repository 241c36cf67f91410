// Keeping painted cells, and dressing a grid of terrains.
#include "drawings.hpp"
#include "support/caves.hpp"
#include "support/property.hpp"
#include "support/recipes.hpp"

namespace tileloom::test {
namespace {

Recipe meadow() { return load_recipe(in_project("examples/tiled/meadow.tsx")); }

TEST(Painted, AnyPartOfAMapCanBeRolledAgainAndTheRestStays) {
  std::vector<Recipe> recipes{load_recipe(in_project("examples/roads.json")),
                              load_recipe(in_project("examples/islands.json")),
                              load_recipe(in_project("examples/tiled/island.tmx")),
                              random_edges(40, 2, true)};
  int changed = 0;
  check_property(60, [&] {
    const int kind = pick(0, 3);
    Recipe recipe = recipes[kind];
    recipe.size = {pick(8, 14), pick(8, 14), kind == 3 ? 3 : 1};
    recipe.wrap.x = pick(0, 1) == 0;
    const Map before = solved(recipe);
    recipe.painted = drawing_of(before);
    const int percent = pick(0, 100);
    for (std::uint16_t& cell : recipe.painted.cells)
      cell = pick(1, 100) <= percent ? Drawing::kBlank : cell;
    recipe.method = kMethods[pick(0, 2)];
    recipe.seed = "again";
    Map after = solved(recipe);
    RC_ASSERT(verify(recipe, after).faults == 0);
    for (std::size_t cell = 0; cell < after.cells.size(); ++cell)
      RC_ASSERT((recipe.painted.cells[cell] == Drawing::kBlank ||
                 after.cells[cell] == before.cells[cell]));
    changed += after.cells != before.cells ? 1 : 0;
    recipe.painted = {};
    RC_ASSERT(verify(recipe, after).faults == 0);
  });
  EXPECT_GT(changed, 20);
}

Recipe shore(const std::string& painted) {
  return parse_recipe(R"({"painted": [")" + painted + R"("], "tiles": [
    {"name": "sea", "symbol": "~", "neighbors": {"east": ["sea", "sand"]}},
    {"name": "sand", "symbol": ".", "neighbors": {"east": ["sea", "wood"]}},
    {"name": "wood", "symbol": "T", "neighbors": {"east": ["sand", "wood"]}},
    {"name": "statue", "symbol": "!", "weight": 0}]})");
}

TEST(Painted, CellsThatBreakTheRulesOrLieOutsideThemAreKept) {
  Recipe recipe = shore("T~?T!?~");
  recipe.pins = {{{5, 0}, {"sea"}, {}}};
  Map map = solved(recipe);
  EXPECT_EQ(written(map, MapFormat::kText), "T~.T!~~\n");
  EXPECT_EQ(verify(recipe, map).faults, 0);
  map.cells[0] = 0;
  map.cells[2] = 0;
  EXPECT_THAT(verify(recipe, map).messages,
              ElementsAre(HasSubstr(R"("wood" was painted here)"),
                          HasSubstr(R"(breaks the painted tile "wood" to the east)")));
}

TEST(Painted, AGapThatNothingFillsNamesItsNeighbours) {
  const Result result = generate(shore("~~.?.?T."));
  ASSERT_EQ(result.outcome, Outcome::kSolved);
  Recipe recipe = shore("~~.?~");
  recipe.tiles[0].weight = 0;
  EXPECT_THAT(generate(recipe).failure.message,
              AllOf(HasSubstr("(3, 0)"), HasSubstr(R"("sand" to the west)"),
                    HasSubstr(R"("sea" to the east)")));
  EXPECT_THAT(error_of([] { generate(shore("~x")); }),
              HasSubstr(R"(painted: there is no tile "x")"));
  recipe.size = {4, 1};
  EXPECT_THAT(error_of([&] { generate(recipe); }), HasSubstr("larger than the 4x1 map"));
}

Drawing terrain_of(const Sketch& rows, const std::string& floor, const std::string& wall) {
  Drawing terrain{
      {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, {floor, wall}, {}};
  for (const std::string& row : rows) {
    for (const char mark : row) terrain.cells.push_back(mark == '#' ? 1 : 0);
  }
  return terrain;
}

/// The north-west corner of each tile, as a cave.
Sketch corners_of(const Recipe& recipe, const Map& map) {
  Sketch rows(map.size.height);
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell)
    rows[cell / map.size.width] +=
        recipe.tiles[map.cells[cell]].corners[0] == recipe.terrain.names[0] ? '.' : '#';
  return rows;
}

TEST(Dressing, CornerTilesShowEveryCellOfACave) {
  const Sketch cave = random_sketch(30, 20, 50, 1);
  Recipe recipe = meadow();
  recipe.size = {30, 20};
  recipe.terrain = terrain_of(cave, "Sand", "Rock");
  for (const bool wrap : {false, true}) {
    recipe.wrap = {wrap, wrap};
    EXPECT_EQ(corners_of(recipe, solved(recipe)), cave);
    EXPECT_THAT(Generator(recipe).notes(), IsEmpty());
  }
}

TEST(Dressing, WhereTheSetLacksATileTheWallGivesWay) {
  Recipe recipe = meadow();
  std::erase_if(recipe.tiles, [](const Tile& tile) {
    return tile.corners[0] == tile.corners[2] && tile.corners[1] == tile.corners[3] &&
           tile.corners[0] != tile.corners[1];
  });
  recipe.size = {7, 7};
  recipe.terrain =
      terrain_of({"#######", "#..####", "#..####", "###..##", "###..##", "#######", "#######"},
                 "Sand", "Rock");
  EXPECT_THAT(areas(corners_of(recipe, solved(recipe)), '.'), ElementsAre(9));
  EXPECT_THAT(Generator(recipe).notes(), ElementsAre(HasSubstr("1 of its corners and sides")));
}

TEST(Dressing, TerrainsThatMayNotTouchGetOneBetweenThem) {
  Recipe recipe = meadow();
  recipe.size = {30, 20};
  recipe.terrain = terrain_of(rows_of(solved(cave_of({30, 20}))), "Grass", "Rock");
  const Map map = solved(recipe);
  EXPECT_EQ(verify(recipe, map).faults, 0);
  EXPECT_GT(count_of(map, "2"), 50);
  recipe.terrain.names[0] = "Lava";
  EXPECT_THAT(error_of([&] { generate(recipe); }), HasSubstr(R"(no tile has the label "Lava")"));
}

TEST(Dressing, SideLabelsFindTheirBackground) {
  Recipe recipe;
  for (const char* sides : {"gggg", "rggg", "rrgg", "rgrg"}) {
    recipe.tiles.push_back(edge_tile(sides, sides));
    recipe.tiles.back().transforms = Transforms::kRotate;
  }
  recipe.size = {4, 4};
  for (const bool road_first : {false, true}) {
    recipe.terrain = road_first ? terrain_of({"####", "#..#", "##.#", "####"}, "r", "g")
                                : terrain_of({"....", ".##.", "..#.", "...."}, "g", "r");
    const Map map = solved(recipe);
    EXPECT_EQ(map.at(1, 1).name + " " + map.at(2, 1).name + " " + map.at(2, 2).name,
              "rggg@90 rrgg@180 rggg");
    EXPECT_EQ(count_of(map, "gggg"), 13);
  }
}

}  // namespace
}  // namespace tileloom::test
