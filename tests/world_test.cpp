#include <fmt/core.h>

#include <set>

#include "support/property.hpp"
#include "support/worlds.hpp"

namespace tileloom::test {
namespace {

constexpr std::int64_t kFar = 4'000'000'000'000'000'000;

/// Every kind of rules, in blocks so small that a window has many.
std::vector<Recipe> small_worlds() {
  std::vector<Recipe> all{
      example("roads.json"), example("islands.json"),   example("tiled/meadow.tsx"),
      example("village"),    random_edges(40, 2, true), example("maze.json"),
      example("roads.json"), example("roads.json"),     load_case("dominoes.json")};
  all[0].pins = {{{kFar + 3, -5}, {"bridge"}, {}}};
  all[2].guides = {{.terrains = {"Water"}, .noise = 9}};
  all[4].endless_up = true;
  all[6].method = Method::kGreedy;
  all[7].method = Method::kLookahead;
  for (Recipe& recipe : all) recipe.block = 12;
  all.push_back(example("cave.json"));
  return all;
}

TEST(World, AnyWindowInAnyOrderWithAnyCacheHasTheSameCells) {
  for (const Recipe& recipe : small_worlds()) {
    const World world(recipe);
    const bool tall = world.depth() == 0;
    const WorldPosition origin{kFar - 20, -20, tall ? -6 : 0};
    const Size size{40, 36, tall ? 12 : world.depth()};
    const Map whole = window_of(world, origin, size);
    EXPECT_THAT(verify(recipe, whole).messages, IsEmpty());
    const std::array others{World(recipe, {0}), World(recipe, {3000}), World(recipe)};
    check_property(12, [&] {
      const Position at{pick(0, 39), pick(0, 35), tall ? pick(0, 11) : 0};
      const Size part{pick(1, 40 - at.x), pick(1, 36 - at.y),
                      tall ? pick(1, 12 - at.z) : size.depth};
      WindowJob job(others[pick(0, 2)], {origin.x + at.x, origin.y + at.y, origin.z + at.z}, part);
      for (const int work = pick(1, 5000); !job.advance(work);) {
      }
      RC_ASSERT(job.finish().map.cells == cells_in(whole, at, part));
    });
  }
}

TEST(World, PiecesMayBeMadeInAnyOrderAndCountTheSame) {
  for (const Recipe& recipe : small_worlds()) {
    const World world(recipe);
    const Size size{70, 50, world.depth() > 0 ? world.depth() : 3};
    const Result forward = world.window({-33, 7}, size);
    const Result backward =
        World(recipe, {0}).window({-33, 7}, size, [](std::size_t count, const auto& task) {
          while (count > 0) task(--count);
        });
    EXPECT_EQ(backward.map.cells, forward.map.cells);
    EXPECT_EQ(backward.statistics, forward.statistics);
    EXPECT_EQ(backward.blocks, forward.blocks);
  }
}

TEST(World, EachSeedAndPlaceHasOtherCells) {
  Recipe recipe = example("roads.json");
  const World world(recipe);
  const Map home = window_of(world, {}, {32, 32});
  for (const std::int64_t shift : {std::int64_t{960}, std::int64_t{15} << 32, -kFar})
    EXPECT_NE(window_of(world, {shift, 0}, {32, 32}).cells, home.cells);
  recipe.seed = "other";
  EXPECT_NE(window_of(World(recipe), {}, {32, 32}).cells, home.cells);
}

TEST(World, ItReachesToItsLimitAndNoFarther) {
  for (const Recipe& recipe : {example("tiled/meadow.tsx"), example("cave.json")}) {
    const World world(recipe);
    const Map map = window_of(world, {limits::kWorldReach, -limits::kWorldReach}, {40, 40});
    EXPECT_EQ(verify(recipe, map).faults, 0);
    EXPECT_THAT(error_of([&] { window_of(world, {limits::kWorldReach + 1, 0}, {1, 1}); }),
                HasSubstr("past the limit"));
    EXPECT_THAT(error_of([&] { window_of(world, {0, 0, 1}, {1, 1}); }), HasSubstr("flat"));
  }
}

TEST(World, FewBlocksOfTheExamplesFallBack) {
  for (const char* name : {"roads.json", "landscape.json", "dungeon.json", "maze.json",
                           "islands.json", "continent.json"}) {
    const Result result = World(example(name)).window({-90, -90}, {256, 256});
    EXPECT_LT(100 * result.fallbacks, result.blocks) << name;
  }
}

TEST(World, NoSeedFillsItWithTheFloorOfOneRoom) {
  Recipe recipe = example("dungeon.json");
  for (int seed = 0; seed < 40; ++seed) {
    recipe.seed = std::to_string(seed);
    const Map map = window_of(World(recipe), {8, 8}, {32, 32});
    EXPECT_GT(std::set(map.cells.begin(), map.cells.end()).size(), 30U) << seed;
  }
}

TEST(World, ABlockThatFailsLeavesItValid) {
  Recipe recipe = example("roads.json");
  recipe.work_limit = 2500;
  const Result result = World(recipe).window({}, {100, 100});
  EXPECT_GT(result.fallbacks, 0);
  EXPECT_LT(result.fallbacks, result.blocks);
  EXPECT_EQ(verify(recipe, result.map).faults, 0);
}

TEST(World, NoCellRepeatsWithTheBlocksOrTheStartingTiling) {
  const Map map = window_of(World(example("roads.json")), {}, {256, 256});
  const auto alike_at = [&](int shift) {
    int count = 0;
    for (int cell = 0; cell < 128 * 256; ++cell)
      count += map.cells[cell] == map.cells[cell + 256 * shift] ? 1 : 0;
    return count;
  };
  for (const int period : {32, 60, 64, 120})
    EXPECT_LT(alike_at(period), alike_at(77) * 5 / 4) << period;
}

TEST(World, PinsAndAreasHoldAtTheirWorldPositions) {
  Recipe recipe = example("tiled/meadow.tsx");
  recipe.size = {40, 20};
  recipe.pins = {{{-kFar, kFar}, {}, {"Water"}}, {{-3, -4}, {}, {"Rock"}}};
  recipe.constraints = {AreaConstraint{.tags = {"Water"}, .at = {-50, 30}, .size = Size{70, 9}},
                        AreaConstraint{.tags = {"Grass"}, .mask = {".#", ".."}}};
  const World world(recipe);
  const auto tags_at = [&](std::int64_t x, std::int64_t y) {
    return window_of(world, {x, y}, {1, 1}).at(0, 0).tags;
  };
  EXPECT_THAT(tags_at(-kFar, kFar), ElementsAre("Water"));
  EXPECT_THAT(tags_at(-3, -4), ElementsAre("Rock"));
  for (const auto& [x, y] : {std::pair{-50, 30}, {19, 38}})
    EXPECT_THAT(tags_at(x, y), ElementsAre("Water"));
  for (const auto& [x, y] : {std::pair{20, 0}, {39, 9}})
    EXPECT_THAT(tags_at(x, y), ElementsAre("Grass"));

  Map map = window_of(world, {-60, -10}, {110, 60});
  EXPECT_THAT(verify(recipe, map).messages, IsEmpty());
  map.origin = {-60, -30};
  EXPECT_GT(verify(recipe, map).faults, 0);
}

TEST(World, AnAreaWithNoEndHoldsEverywhere) {
  Recipe recipe = example("maze.json");
  recipe.constraints = {AreaConstraint{.tiles = {"bend"}, .ban = true}};
  const Map map = window_of(World(recipe), {-kFar, 5}, {80, 80});
  EXPECT_EQ(count_of(map, "bend"), 0);
  EXPECT_GT(count_of(map, "hall"), 0);
}

TEST(World, ATileOfWeightZeroAppearsOnlyAtItsPin) {
  Recipe recipe;
  recipe.tiles = {edge_tile("plain", "aaaa"), edge_tile("end", "baaa", 0),
                  edge_tile("cap", "aaba")};
  recipe.pins = {{{8, -8}, {"end"}, {}}};
  const Map map = window_of(World(recipe), {-20, -20}, {60, 60});
  EXPECT_EQ(count_of(map, "end"), 1);
  EXPECT_EQ(map.at(28, 11).name, "cap");
}

TEST(World, SharesHoldFarFromTheOrigin) {
  Recipe recipe = example("tiled/meadow.tsx");
  recipe.shares = {{"Water", 60}, {"Grass", 15}};
  recipe.patch = 10;
  Map map = window_of(World(recipe), {kFar, -kFar}, {300, 300});
  // As a finite map, it is held to its shares.
  map.origin.reset();
  EXPECT_THAT(verify(recipe, map).messages, IsEmpty());
}

TEST(World, APictureCoversTheRecipesMapAndItsEdgesGoOn) {
  Recipe recipe = example("tiled/meadow.tsx");
  recipe.size = {40, 40};
  recipe.guides = {{.terrains = {"Water"}, .picture = picture({"kw"}), .dark = 1e-4, .light = 1e6}};
  const World world(recipe);
  const auto water_at = [&](std::int64_t x) {
    const Map map = window_of(world, {x, -500}, {14, 30});
    return std::count_if(map.cells.begin(), map.cells.end(), [&](std::uint16_t cell) {
      return (*map.palette)[cell].tags == Names{"Water"};
    });
  };
  EXPECT_LT(water_at(2) + water_at(-kFar), 40);
  EXPECT_GT(water_at(26) + water_at(kFar), 2 * 14 * 30 * 4 / 5);
}

TEST(World, OneThatStandsOnTheGroundCanRiseWithoutEnd) {
  Recipe recipe = example("village");
  recipe.block = 8;
  recipe.endless_up = true;
  EXPECT_THAT(world_refusal(recipe), HasSubstr("no top"));
  recipe.sky = false;
  const World world(recipe);
  EXPECT_EQ(world.depth(), 0);
  for (const std::int64_t z : {std::int64_t{0}, kFar})
    EXPECT_THAT(verify(recipe, window_of(world, {-5, 5, z}, {12, 12, 14})).messages, IsEmpty());
  EXPECT_THAT(error_of([&] { window_of(world, {0, 0, -1}, {2, 2, 2}); }),
              HasSubstr("below the ground"));
}

TEST(World, StoreysThatAlternateRiseFromAFloor) {
  Recipe recipe;
  recipe.tiles = {edge_tile("floor", "aaaacb"), edge_tile("room", "ddddbc")};
  recipe.border[kDown] = {"b"};
  recipe.endless_up = true;
  const Map map = window_of(World(recipe), {0, 0, 1001}, {1, 1, 2});
  EXPECT_THAT(cell_names(map), ElementsAre("room", "floor"));
}

TEST(World, RulesThatRepeatOnlyEverySevenCellsFillIt) {
  Recipe recipe;
  for (char label = 'a'; label < 'h'; ++label) {
    const char next = label == 'g' ? 'a' : static_cast<char>(label + 1);
    recipe.tiles.push_back(edge_tile({label}, {label, next, label, label}));
  }
  EXPECT_EQ(verify(recipe, window_of(World(recipe), {-9, -9}, {50, 50})).faults, 0);
}

TEST(World, RulesThatCannotFillThePlaneAreExplained) {
  Recipe recipe;
  recipe.tiles = {edge_tile("west", "abaa"), edge_tile("east", "acab")};
  const Result proved = World(recipe).window({}, {2, 1});
  EXPECT_EQ(proved.outcome, Outcome::kImpossible);
  EXPECT_THAT(proved.failure.message, HasSubstr("cannot fill an endless world"));

  recipe.tiles.clear();
  for (int index = 0; index < 13; ++index) {
    const auto label = static_cast<char>('a' + index);
    recipe.tiles.push_back(
        edge_tile({label}, {'z', static_cast<char>('a' + (index + 1) % 13), 'z', label}));
  }
  const World unknown(recipe);
  EXPECT_EQ(unknown.outcome(), Outcome::kGaveUp);
  EXPECT_THAT(unknown.failure().message, HasSubstr("cannot be shown to fill"));
}

TEST(World, PinsThatClashAreNamed) {
  Recipe recipe = example("tiled/meadow.tsx");
  recipe.pins = {{{-700, 0}, {}, {"Water"}}, {{-701, 0}, {}, {"Rock"}}, {{-690, 0}, {}, {"Rock"}}};
  const World world(recipe);
  EXPECT_EQ(world.outcome(), Outcome::kImpossible);
  EXPECT_THAT(world.failure().causes, ElementsAre(HasSubstr("(-700, 0)"), HasSubstr("(-701, 0)")));
}

TEST(World, WhatNeedsAWholeMapIsRefusedWithAReason) {
  for (const auto& [name, reason] : {std::pair{"connected", "connected by"},
                                     {"count", "about a whole map"},
                                     {"mirror", "mirror"},
                                     {"run", "mending"},
                                     {"passes", "passes"}})
    EXPECT_THAT(world_refusal(example(fmt::format("constraints/{}.json", name))),
                HasSubstr(reason));
  const Recipe maze = example("maze.json");
  const auto with = [&](const AreaConstraint& area) {
    Recipe recipe = maze;
    recipe.constraints = {area};
    return world_refusal(recipe);
  };
  EXPECT_THAT(with({.tiles = {"rock"}, .side = kNorth}), HasSubstr("no north side"));
  EXPECT_THAT(with({.tiles = {"rock"}, .at = {4, 4}}), HasSubstr(R"(needs a "size")"));
  EXPECT_THAT(with({.tiles = {"rock"}, .size = Size{9000, 9000}}), HasSubstr("past the limit"));
  Recipe wrapped = maze;
  wrapped.wrap.x = true;
  EXPECT_THAT(world_refusal(wrapped), HasSubstr("no edges to join"));
}

}  // namespace
}  // namespace tileloom::test
