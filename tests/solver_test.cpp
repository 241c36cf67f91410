#include "support/recipes.hpp"

namespace tileloom::test {
namespace {

TEST(Solver, WeightsSetSharesAndWeightZeroNeedsAPin) {
  const Map map = solved(load_case("zero-weight.json"));
  EXPECT_EQ(count_of(map, "statue"), 1);
  EXPECT_EQ(map.at(3, 2).name, "statue");
  EXPECT_NEAR(count_of(map, "pebbles"), 9090, 120);
}

TEST(Solver, ATileWithNoNeighboursNeverAppears) {
  Recipe recipe = load_case("lonely-tile.json");
  for (int seed = 0; seed < 20; ++seed) {
    recipe.seed = std::to_string(seed);
    EXPECT_EQ(count_of(solved(recipe), "hermit"), 0);
  }
}

TEST(Solver, ATileWithNoPartnerOnOneSideCanStandAtThatEdge) {
  Recipe recipe;
  recipe.tiles = {edge_tile("field", "ffff"), edge_tile("coast", "fsff", 1000)};
  recipe.size = {5, 4};
  const Map map = solved(recipe);
  EXPECT_EQ(count_of(map, "coast"), 4);
  EXPECT_EQ(map.at(4, 0).name, "coast");
}

// Any three sides leave one tile, so the set is loose, and yet holes often cannot be filled.
TEST(Solver, ALooseSetRecoversFromConflictsOnAnyWrappingMap) {
  Recipe recipe;
  for (const char* sides : {"oxxx", "xoxx", "xxox", "xxxo", "xooo", "oxoo", "ooxo", "ooox"})
    recipe.tiles.push_back(edge_tile(sides, sides));
  recipe.wrap = {true, true};
  std::int64_t conflicts = 0;
  for (const int width : {1, 2, 3, 4, 30}) {
    for (const int height : {1, 2, 3, 30}) {
      recipe.size = {width, height};
      // Each tile has an odd number of open sides, and they must pair up.
      const bool exists = width * height % 2 == 0;
      const Result result = generate(recipe);
      conflicts += result.statistics.conflicts;
      ASSERT_EQ(result.outcome, exists ? Outcome::kSolved : Outcome::kImpossible)
          << width << "x" << height;
      EXPECT_TRUE(!exists || verify(recipe, result.map).faults == 0);
    }
  }
  EXPECT_GT(conflicts, 0);
}

TEST(Solver, HandlesEveryWidthOfTileSet) {
  for (const int count : {1, 2, 8, 9, 64, 65, 128, 129, 256, 257, 512, 513, 4100, limits::kTiles}) {
    Recipe recipe = random_edges(count, count < 64 ? 1 : 4);
    recipe.size = {9, 7};
    recipe.pins = {{{4, 4}, {recipe.tiles.back().name}, {}}};
    const Map map = solved(recipe);
    EXPECT_EQ(map.cells[4 * 9 + 4], count - 1);
    for (int cell = 9; cell < 63; ++cell) {
      const Tile& tile = recipe.tiles[map.cells[cell]];
      EXPECT_EQ(tile.edges[kNorth], recipe.tiles[map.cells[cell - 9]].edges[kSouth]);
      EXPECT_TRUE(cell % 9 == 0 ||
                  tile.edges[kWest] == recipe.tiles[map.cells[cell - 1]].edges[kEast]);
    }
  }
}

TEST(Solver, EveryOrderWorksWithEveryRecovery) {
  Recipe recipe = load_case("dominoes.json");
  recipe.size = {10, 8};
  for (int i = 0; i < 16; ++i) {
    recipe.order = static_cast<Order>(i % 4);
    recipe.recover = static_cast<Recovery>(i / 4);
    const Map map = solved(recipe);
    EXPECT_EQ(count_of(map, "left") + count_of(map, "top"), 40) << i;
    EXPECT_EQ(verify(recipe, map).faults, 0) << i;
  }
}

TEST(Solver, RepairKeepsPinsAndBorders) {
  Recipe recipe = load_case("dominoes.json");
  recipe.size = {150, 140};
  for (int i = 0; i < 100; ++i)
    recipe.pins.push_back({{5 + i % 10 * 14, 5 + i / 10 * 13}, {"left"}, {}});
  const Result result = generate(recipe);
  ASSERT_EQ(result.outcome, Outcome::kSolved);
  EXPECT_GT(result.statistics.repairs, 10);
  EXPECT_EQ(verify(recipe, result.map).faults, 0);
}

TEST(Solver, LayersStandOnTheGroundAndEndAtTheSky) {
  const Map map =
      solved(parse_recipe(R"({"size": [6, 5, 4], "border": {"down": "rock", "up": "air"}, "tiles": [
    {"name": "rock", "edges": {"north": 0, "east": 0, "south": 0, "west": 0, "down": "rock", "up": "rock"}},
    {"name": "turf", "edges": {"north": 0, "east": 0, "south": 0, "west": 0, "down": "rock", "up": "air"}},
    {"name": "air", "edges": {"north": 0, "east": 0, "south": 0, "west": 0, "down": "air", "up": "air"}}]})"));
  EXPECT_EQ(count_of(map, "turf"), 30);
  for (int i = 0; i < 30; ++i) {
    EXPECT_NE(map.at(i % 6, i / 6, 0).name, "air");
    EXPECT_NE(map.at(i % 6, i / 6, 3).name, "rock");
  }
}

TEST(Solver, PinsTakeTagsAndCoverEveryTurn) {
  Recipe recipe = load_recipe(in_project("examples/roads.json"));
  recipe.size = {3, 3};
  recipe.pins = {{{1, 1}, {}, {"house"}}, {{1, 1}, {"villa", "road"}, {}}};
  std::set<std::string> seen;
  for (int seed = 0; seed < 60; ++seed) {
    recipe.seed = std::to_string(seed);
    seen.insert(solved(recipe).at(1, 1).name);
  }
  EXPECT_THAT(seen, ElementsAre("villa", "villa@180", "villa@270", "villa@90"));
}

TEST(Solver, ForNeighbourListsTheBorderIsATile) {
  const Map map = solved(parse_recipe(R"({"size": [3, 1], "border": {"west": "a"}, "tiles": [
    {"name": "a", "neighbors": {"east": ["b"]}}, {"name": "b", "neighbors": {"east": ["a"]}}]})"));
  EXPECT_THAT(cell_names(map), ElementsAre("b", "a", "b"));
}

TEST(Failure, NamesThePinsThatClashAndNoOthers) {
  Recipe recipe = load_case("clashing-pins.json");
  recipe.pins.insert(recipe.pins.begin() + 1, {{2, 2}, {"sea", "land"}, {}});
  recipe.pins.push_back({{7, 7}, {"land"}, {}});
  const Result result = generate(recipe);
  EXPECT_EQ(result.outcome, Outcome::kImpossible);
  EXPECT_THAT(result.failure.causes,
              ElementsAre(R"(the pin at (0, 0) to "sea")", R"(the pin at (5, 6) to "land")"));
  EXPECT_THAT(result.failure.message, HasSubstr("nothing fits at ("));
  EXPECT_THAT(result.map.cells, IsEmpty());
}

TEST(Failure, NamesTheBorderThatClashesWithAPin) {
  Recipe recipe = load_case("clashing-pins.json");
  recipe.pins.pop_back();
  recipe.border[kSouth] = {"g"};
  EXPECT_THAT(generate(recipe).failure.causes,
              ElementsAre(R"(the south border "g")", HasSubstr("(0, 0)")));
}

TEST(Failure, AnOddTorusIsProvedImpossibleAtOnce) {
  Recipe recipe;
  recipe.tiles = {edge_tile("black", "aabb"), edge_tile("white", "bbaa")};
  recipe.size = {201, 201};
  recipe.wrap = {true, true};
  const Result result = generate(recipe);
  EXPECT_EQ(result.outcome, Outcome::kImpossible);
  EXPECT_LT(result.statistics.work, 100 * 201 * 201);
}

TEST(Failure, TheWorkLimitGivesUpWithNoMap) {
  for (const char* name : {"dominoes.json", "zero-weight.json"}) {
    Recipe recipe = load_case(name);
    recipe.work_limit = 5000;
    const Result result = generate(recipe);
    EXPECT_EQ(result.outcome, Outcome::kGaveUp);
    EXPECT_THAT(result.map.cells, IsEmpty());
    EXPECT_THAT(result.failure.message, HasSubstr("work limit of 5000"));
    EXPECT_THAT(error_of([&] { written(result.map, MapFormat::kJson); }),
                HasSubstr("there is no map"));
  }
}

TEST(Failure, BadPinsAreErrors) {
  Recipe recipe = load_case("clashing-pins.json");
  recipe.size = {5, 8};
  EXPECT_THAT(error_of([&] { generate(recipe); }), HasSubstr("(5, 6) is outside the 5x8 map"));
  recipe.pins = {{{1, 1}, {"see"}, {}}};
  EXPECT_THAT(error_of([&] { generate(recipe); }), HasSubstr(R"(did you mean "sea"?)"));
}

TEST(Job, AdvancesInSlicesAndCanBeCancelled) {
  Job job(Generator(load_case("zero-weight.json")), "1");
  EXPECT_EQ(job.progress(), 0);
  EXPECT_FALSE(job.advance(12'000));
  EXPECT_GT(job.progress(), 0.1);
  EXPECT_LT(job.progress(), 0.9);
  job.cancel();
  EXPECT_TRUE(job.advance(1));
  EXPECT_EQ(job.finish().outcome, Outcome::kGaveUp);
  EXPECT_THAT(job.finish().map.cells, IsEmpty());
  job.restart("1");
  EXPECT_EQ(job.finish().outcome, Outcome::kSolved);
  EXPECT_EQ(job.progress(), 1);
}

}  // namespace
}  // namespace tileloom::test
