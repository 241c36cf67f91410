#include <algorithm>
#include <set>

#include "drawings.hpp"
#include "map_json.hpp"
#include "pixels.hpp"
#include "support/caves.hpp"

#include "support/property.hpp"
#include "support/recipes.hpp"

namespace tileloom::test {
namespace {

Recipe maze(std::vector<Constraint> constraints, Size size = {36, 22}) {
  static const Recipe kMaze = load_recipe(in_project("examples/maze.json"));
  Recipe recipe = kMaze;
  recipe.size = size;
  recipe.constraints = std::move(constraints);
  recipe.pins = {{{1, 1}, {"start"}, {}}, {{size.width - 2, size.height - 2}, {"exit"}, {}}};
  return recipe;
}

/// Floor and wall that may lie anyhow.
Recipe open_floor(std::vector<Constraint> constraints, Size size = {24, 16}) {
  Recipe recipe;
  recipe.size = size;
  recipe.tiles = {edge_tile("floor", size.depth > 1 ? "xxxxxx" : "xxxx"),
                  edge_tile("wall", size.depth > 1 ? "xxxxxx" : "xxxx")};
  recipe.tiles[0].symbol.push_back('.');
  recipe.tiles[1].symbol.push_back('#');
  recipe.constraints = std::move(constraints);
  return recipe;
}

/// The corridors as a cave, with three cells to a tile. It is read from the names of the tiles
/// alone.
Sketch corridors_of(const Map& map) {
  const std::map<std::string, std::string> sides{
      {"hall", "02"}, {"gate", "02"}, {"bend", "01"}, {"fork", "012"}, {"cross", "0123"}};
  Sketch rows(3 * map.size.height, std::string(3 * map.size.width, '#'));
  for (int cell = 0; cell < std::ssize(map.cells); ++cell) {
    const int x = cell % map.size.width;
    const int y = cell / map.size.width;
    const PaletteEntry& entry = map.at(x, y);
    if (entry.tile == "rock") continue;
    rows[3 * y + 1][3 * x + 1] = '.';
    const std::string open = entry.part != Part{} ? "0123" : std::string("0");
    for (const char side : sides.contains(entry.tile) ? sides.at(entry.tile) : open) {
      const int turned = (side - '0' + entry.orientation.rotation / 90) % 4;
      rows[3 * y + 1 + std::array{-1, 0, 1, 0}[turned]]
          [3 * x + 1 + std::array{0, 1, 0, -1}[turned]] = '.';
    }
  }
  return rows;
}

int steps_between(const Sketch& rows, Position from, Position to) {
  return distances(rows, from)[to.y * rows[0].size() + to.x];
}

TEST(Connected, TheSharedDungeonIsOnePlaceWithOneBoss) {
  Job job(Generator(load_case("dungeon.json")), "");
  std::set<std::size_t> lengths;
  for (int seed = 0; seed < 20; ++seed) {
    job.restart(std::to_string(seed));
    const Map map = job.finish().map;
    const Sketch rows = corridors_of(map);
    ASSERT_EQ(areas(rows, '.').size(), 1U);
    EXPECT_EQ(count_of(map, "boss"), 1);
    EXPECT_NEAR(count_of(map, "rock"), 11'000, 1500)
        << "joining must neither fill the map nor empty it";
    EXPECT_EQ(3 * (std::ssize(map.route) - 1), steps_between(rows, {4, 4}, {379, 379}));
    lengths.insert(map.route.size());
  }
  EXPECT_GT(lengths.size(), 10U);
}

TEST(Connected, WorkGrowsLikeTheMapWhetherSparseDenseOrThin) {
  for (const double rock : {0.3, 5.0, 40.0}) {
    const auto work_per_cell = [&](Size size) {
      Recipe recipe = maze({ConnectedConstraint{.edges = {"o"}},
                            CountConstraint{.tiles = {"boss"}, .min = 1, .max = 1}},
                           size);
      recipe.tiles[0].weight = rock;
      const Result result = generate(recipe);
      EXPECT_EQ(areas(corridors_of(result.map), '.').size(), 1U);
      EXPECT_EQ(pieces_of(result.map).size(), 1U);
      return static_cast<double>(result.statistics.work) / size.width / size.height;
    };
    const double small = work_per_cell({64, 64});
    EXPECT_LT(work_per_cell({256, 256}), 2 * small) << rock;
    EXPECT_LT(work_per_cell({1500, 7}), 3 * small) << rock;
  }
}

TEST(Connected, PointsAreJoinedAndTheRestIsLetBe) {
  const Recipe recipe = open_floor(
      {ConnectedConstraint{.tiles = {"floor"}, .points = {{0, 0}, {39, 0}, {20, 29}}}}, {40, 30});
  const Map map = solved(recipe);
  EXPECT_GT(steps_between(rows_of(map), {0, 0}, {39, 0}), 0);
  EXPECT_EQ(std::ssize(map.route) - 1, steps_between(rows_of(map), {0, 0}, {20, 29}));
  EXPECT_GT(areas(rows_of(map), '.').size(), 10U);
}

TEST(Connected, WithoutLoopsTheWallsAllReachTheEdge) {
  const Recipe recipe = maze({ConnectedConstraint{.edges = {"o"}, .loops = false},
                              CountConstraint{.tiles = {"boss"}, .max = 0}});
  const Sketch rows = corridors_of(solved(recipe));
  EXPECT_EQ(areas(rows, '.').size(), 1U);
  EXPECT_EQ(areas(rows, '#').size(), 1U);
}

TEST(Connected, NoWayIsShorterThanAskedOrGoesRoundAGate) {
  for (const char* seed : {"1", "2", "3"}) {
    Recipe recipe =
        maze({ConnectedConstraint{.edges = {"o"}, .min_length = 150, .through = {{30, 3}}}});
    recipe.seed = seed;
    Sketch rows = corridors_of(solved(recipe));
    EXPECT_GE(steps_between(rows, {4, 4}, {103, 61}), 450);
    rows[10][91] = '#';
    EXPECT_EQ(steps_between(rows, {4, 4}, {103, 61}), -1);

    recipe = open_floor({ConnectedConstraint{
        .tiles = {"floor"}, .start = Position{0, 0}, .exit = Position{5, 0}, .min_length = 60}});
    recipe.seed = seed;
    rows = rows_of(solved(recipe));
    EXPECT_GE(steps_between(rows, {0, 0}, {5, 0}), 60);
    EXPECT_EQ(areas(rows, '.').size(), 1U);
  }
}

TEST(Pieces, AreWholeCountedOnceAndReported) {
  const Map map = solved(maze({CountConstraint{.tiles = {"boss"}, .min = 3, .max = 3},
                               ConnectedConstraint{.edges = {"o"}}}));
  EXPECT_EQ(count_of(map, "boss"), 75);
  const std::vector<Piece> pieces = pieces_of(map);
  ASSERT_EQ(pieces.size(), 3U);
  const auto [corner, size] = pieces[0].area;
  EXPECT_EQ(size, (Size{5, 5}));
  EXPECT_EQ(map.at(corner.x + 4, corner.y + 4).part.at, (Position{4, 4}));
  const Map read = parse_map_json(written(map, MapFormat::kJson));
  EXPECT_EQ(pieces_of(read), pieces);
  EXPECT_EQ(read.route, map.route);
}

TEST(Pieces, TurnAndMirrorWithTheirArt) {
  Recipe recipe;
  recipe.size = {2, 3};
  recipe.tiles = {edge_tile("slab", "xxxx")};
  recipe.tiles[0].size = {3, 2};
  recipe.tiles[0].art = picture({"rgb", "wkk"});
  recipe.tiles[0].transforms = Transforms::kAll;
  std::set<std::string> seen;
  for (recipe.seed = "1"; recipe.seed.size() < 40; recipe.seed += '1') {
    const Map map = solved(recipe);
    const Image art = oriented(recipe.tiles[0].art, pieces_of(map).at(0).orientation);
    for (int cell = 0; cell < 6; ++cell)
      EXPECT_EQ(map.at(cell % 2, cell / 2).art.at(0, 0), art.at(cell % 2, cell / 2));
    seen.insert(map.at(0, 0).name);
  }
  EXPECT_EQ(seen.size(), 4U);
  recipe.tiles[0].edges[kNorth] = {"a", "b"};
  EXPECT_THAT(error_of([&] { generate(recipe); }),
              HasSubstr("north side has 3 cells but 2 labels"));
}

TEST(Areas, HoldInBoxesMasksAndAlongSides) {
  const Recipe recipe =
      open_floor({AreaConstraint{.tiles = {"wall"}, .side = kSouth},
                  AreaConstraint{.tiles = {"floor"}, .ban = true, .mask = {"#.", ".."}},
                  AreaConstraint{.tiles = {"floor"}, .at = {2, 0}, .size = Size{2, 3}},
                  AreaConstraint{.tiles = {"floor"}, .at = {0, 2}, .size = Size{2, 1}}},
                 {4, 4});
  EXPECT_THAT(rows_of(solved(recipe)), ElementsAre("##..", "##..", "....", "####"));
}

TEST(Mirror, ReflectsTurnedTilesPiecesAndPins) {
  for (const int width : {21, 22}) {
    Recipe recipe =
        maze({MirrorConstraint{Axis::kX}, MirrorConstraint{Axis::kY},
              ConnectedConstraint{.edges = {"o"}}, CountConstraint{.tiles = {"boss"}, .min = 2}},
             {width, 17});
    recipe.pins.pop_back();
    const Map map = solved(recipe);
    EXPECT_EQ(count_of(map, "start"), 4);
    EXPECT_EQ(verify(recipe, map).faults, 0);
    const Sketch rows = corridors_of(map);
    EXPECT_EQ(Sketch(rows.rbegin(), rows.rend()), rows);
    for (const std::string& row : rows) EXPECT_EQ(std::string(row.rbegin(), row.rend()), row);
  }
}

TEST(Mirror, SaysWhichTilesHaveNoImage) {
  Recipe recipe;
  recipe.tiles = {edge_tile("rock", "xxxx"), edge_tile("ramp", "xoxx")};
  recipe.constraints = {MirrorConstraint{Axis::kX}};
  EXPECT_THAT(Generator(recipe).notes(), ElementsAre(HasSubstr(R"(no mirror image: "ramp")")));
  recipe.tiles[1].transforms = Transforms::kMirror;
  EXPECT_THAT(Generator(recipe).notes(), ElementsAre());
}

Statistics statistics_of_example(const std::string& name, Size size, int seed) {
  Recipe recipe = load_recipe(in_project("examples/constraints/" + name));
  recipe.size = size;
  recipe.seed = std::to_string(seed);
  const Result result = generate(recipe);
  EXPECT_EQ(result.outcome, Outcome::kSolved) << name << " " << seed;
  return result.statistics;
}

TEST(Connected, LargeMirroredOrBranchingLevelsTakeLittleWorkForEachCell) {
  EXPECT_LT(statistics_of_example("mirror.json", {400, 400}, 1).work, 8 * 400 * 400);
  EXPECT_LT(statistics_of_example("no-loops.json", {316, 316}, 5).work, 30 * 316 * 316);
}

TEST(Connected, ARouteThroughARoomNeedsNoSecondMap) {
  for (int seed = 1; seed <= 20; ++seed)
    EXPECT_EQ(statistics_of_example("through.json", {100, 100}, seed).restarts, 0) << seed;
}

Constraint any_constraint(const Names& names, Size size) {
  const Names one{names[pick(0, static_cast<int>(names.size()) - 1)]};
  const auto cell = [&] {
    return Position{pick(0, size.width - 1), pick(0, size.height - 1), pick(0, size.depth - 1)};
  };
  switch (pick(0, 6)) {
    case 0:
      return AreaConstraint{.tiles = one, .ban = true, .at = cell(), .size = Size{1, 1, 1}};
    case 1:
      return CountConstraint{.tiles = one, .min = pick(0, 3), .max = pick(3, 40)};
    case 2:
      return SeparationConstraint{
          .tiles = one, .from_tiles = {names.back()}, .distance = pick(1, 4)};
    case 3:
      return RunConstraint{
          .tiles = one, .max = pick(1, 4), .axes = {static_cast<Axis>(pick(0, 2))}};
    case 4:
      return MirrorConstraint{static_cast<Axis>(pick(0, 1))};
    default:
      return ConnectedConstraint{.tiles = one,
                                 .all = pick(0, 1) == 0,
                                 .loops = pick(0, 2) > 0,
                                 .start = cell(),
                                 .exit = cell(),
                                 .min_length = pick(0, 1) * pick(0, 12),
                                 .through = std::vector<Position>(pick(0, 3) / 3, cell())};
  }
}

TEST(Constraints, HoldTogetherForEveryKindOfRules) {
  Recipe sample;
  sample.sample = picture({"kkkkww", "kwwkww", "kwwkkk", "kkwwwk", "wkkwwk", "wwkkkk"});
  sample.pattern = 2;
  const std::vector<std::pair<Recipe, Names>> sources{
      {open_floor({}), {"floor", "wall"}},
      {open_floor({}, {1, 1, 2}), {"floor", "wall"}},
      {parse_recipe(R"({"examples": [["aabbc", "abbcc", "aabca", "caaba"]], "symmetry": 8})"),
       {"a", "b", "c"}},
      {sample, {"#000000", "#ffffff"}}};
  int met = 0;
  check_property(400, [&] {
    const int kind = pick(0, 3);
    Recipe recipe = sources[kind].first;
    recipe.size = {pick(2, 10), pick(2, 10), kind == 1 ? pick(1, 3) : 1};
    recipe.wrap = {kind != 3 && pick(0, 3) == 0, kind != 3 && pick(0, 3) == 0};
    recipe.method = kMethods[pick(0, 2)];
    recipe.work_limit = 60'000;
    for (int count = pick(1, 3); count > 0; --count)
      recipe.constraints.push_back(any_constraint(sources[kind].second, recipe.size));
    RC_LOG() << recipe_json(recipe);
    RC_ASSERT(parse_recipe(recipe_json(recipe)) == recipe);
    const Generator generator(recipe);
    const Result result = Job(generator, "1").finish();
    Job sliced(generator, "other");
    sliced.advance(500);
    sliced.restart("1");
    while (!sliced.advance(37)) {
    }
    RC_ASSERT(sliced.finish().map.cells == result.map.cells);
    RC_ASSERT(sliced.statistics() == result.statistics);
    if (result.outcome != Outcome::kSolved) return;
    RC_ASSERT(verify(recipe, result.map).faults == 0);
    ++met;
  });
  EXPECT_GT(met, 250);
}

TEST(Constraints, LeavePaintedCellsAsTheyAre) {
  Recipe recipe = open_floor({ConnectedConstraint{.tiles = {"floor"}}}, {5, 3});
  recipe.painted = drawing_of({".###.", "?###?", "?????"});
  EXPECT_THAT(rows_of(solved(recipe)), ElementsAre(".###.", ".###.", "....."));
  recipe.constraints = {AreaConstraint{.tiles = {"floor"}, .side = kNorth}};
  EXPECT_THAT(error_of([&] { generate(recipe); }),
              HasSubstr(R"(the painted tile "wall" at (1, 0) breaks it)"));
}

TEST(Constraints, TheVerifierFindsEachBroken) {
  Recipe recipe = open_floor({}, {5, 3});
  recipe.painted = drawing_of({"...#.", ".#.##", "....."});
  const Map map = solved(recipe);
  recipe.painted = {};
  const Names floor{"floor"};
  const std::vector<std::tuple<Constraint, Constraint, std::string>> broken_and_met{
      {AreaConstraint{.tiles = floor, .side = kEast}, AreaConstraint{.tiles = floor, .side = kWest},
       R"(at (4, 1): constraint 1 (area of "floor"))"},
      {CountConstraint{.tiles = floor, .max = 10},
       CountConstraint{.tiles = floor, .min = 11, .max = 11}, "there are 11"},
      {RunConstraint{.tiles = floor, .max = 4},
       RunConstraint{.tiles = floor, .max = 3, .axes = {Axis::kY}}, "more than 4 lie in a line"},
      {SeparationConstraint{.tiles = {"wall"}},
       SeparationConstraint{.tiles = {"wall"}, .distance = 1}, "too near to (3, 1)"},
      {MirrorConstraint{Axis::kY}, CountConstraint{.tiles = floor},
       "at (3, 0): constraint 1 (mirror)"},
      {ConnectedConstraint{.tiles = floor},
       ConnectedConstraint{.tiles = floor, .points = {{0, 0}, {4, 2}}}, "at (4, 0)"},
      {ConnectedConstraint{.tiles = {"wall"}, .points = {{1, 1}, {3, 1}}},
       ConnectedConstraint{.tiles = {"wall"}, .points = {{3, 0}, {4, 1}}, .loops = false},
       "cannot be reached"},
      {ConnectedConstraint{.tiles = floor, .points = {{0, 0}, {4, 2}}, .loops = false},
       CountConstraint{.tiles = floor}, "there are 1 loops"},
      {ConnectedConstraint{.tiles = floor, .points = {{0, 0}, {4, 2}}, .min_length = 7},
       ConnectedConstraint{.tiles = floor, .points = {{0, 0}, {4, 2}}, .min_length = 6},
       "only 6 steps"},
      {ConnectedConstraint{.tiles = floor, .points = {{0, 0}, {4, 2}}, .through = {{1, 2}}},
       ConnectedConstraint{.tiles = floor, .points = {{0, 0}, {4, 2}}, .through = {{2, 2}}},
       "does not pass (1, 2)"}};
  for (const auto& [broken, met, message] : broken_and_met) {
    recipe.constraints = {broken};
    EXPECT_THAT(verify(recipe, map).messages, testing::Contains(HasSubstr(message)));
    recipe.constraints = {met};
    EXPECT_THAT(verify(recipe, map).messages, IsEmpty());
  }
}

TEST(Constraints, ThoseThatCannotBeMetEndQuicklyAndAreNamed) {
  const ConnectedConstraint connected{.edges = {"o"}};
  const std::vector<std::tuple<std::vector<Constraint>, Outcome, std::string>> cases{
      {{connected, CountConstraint{.tiles = {"start"}, .min = 2}},
       Outcome::kImpossible,
       R"(constraint 2 (count of "start") cannot be met)"},
      {{AreaConstraint{.tiles = {"rock"}, .at = {9, 0}, .size = Size{1, 22}}, connected},
       Outcome::kImpossible,
       R"(constraint 2 (connected by "o") cannot be met: no tiles can lead)"},
      {{ConnectedConstraint{.edges = {"o"}, .min_length = 800}},
       Outcome::kImpossible,
       "a route of 800 steps does not fit"},
      {{AreaConstraint{.tiles = {"rock"}, .size = Size{3, 3}}},
       Outcome::kImpossible,
       R"(constraint 1 (area of "rock"))"},
      {{CountConstraint{.tiles = {"boss"}, .min = 40}},
       Outcome::kGaveUp,
       R"(constraint 1 (count of "boss") was not met)"},
      {{SeparationConstraint{.tiles = {"start"}, .from_tiles = {"exit"}, .distance = 99}},
       Outcome::kGaveUp,
       "constraint 1 (separation"},
      {{ConnectedConstraint{.edges = {"o"}, .through_tags = {"locked"}},
        CountConstraint{.tags = {"locked"}, .max = 0}},
       Outcome::kGaveUp,
       R"(no way from the start to the exit through "locked")"}};
  for (const auto& [constraints, outcome, message] : cases) {
    const Result result = generate(maze(constraints));
    EXPECT_EQ(result.outcome, outcome) << message;
    EXPECT_THAT(result.failure.message, HasSubstr(message));
    EXPECT_LT(result.statistics.work, 30'000'000);
  }
}

TEST(Constraints, NoneIsEverDropped) {
  const auto with = [](const std::string& rest) {
    return refusal(R"({"tiles": [{"name": "a", "edges": "x"}], )" + rest + "}");
  };
  EXPECT_THAT(with(R"("constraints": [{"type": "conected"}])"),
              HasSubstr(R"(type: expected "area", "connected")"));
  EXPECT_THAT(with(R"("constraints": [{"type": "count", "tiles": ["a"], "mx": 1}])"),
              HasSubstr(R"(did you mean "max"?)"));
  EXPECT_THAT(with(R"("constraints": [{"type": "connected", "edges": ["y"]}])"),
              HasSubstr(R"(no tile has the label "y")"));
  EXPECT_THAT(with(R"("constraints": [{"type": "connected", "edges": ["x"], "min_length": 3}])"),
              HasSubstr(R"(needs a "start")"));
  EXPECT_THAT(with(R"("constraints": [{"type": "area", "tiles": ["a"], "at": [48, 0]}])"),
              HasSubstr("outside the 48x48 map"));
  EXPECT_THAT(
      with(R"("method": "lookahead", "allow_mismatch": true, "constraints": [{"type": "mirror"}])"),
      HasSubstr("constraint 1 (mirror) cannot be honoured"));
  EXPECT_THAT(refusal(R"({"cave": {}, "constraints": [{"type": "mirror"}]})"),
              HasSubstr(R"(does not go with "cave")"));
}

}  // namespace
}  // namespace tileloom::test
