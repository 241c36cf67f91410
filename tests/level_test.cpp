#include <fmt/core.h>

#include <algorithm>

#include "map_json.hpp"
#include "random.hpp"
#include "regions.hpp"
#include "support/caves.hpp"
#include "support/property.hpp"

namespace tileloom::test {
namespace {

Level level_of(const Map& map) { return map.level.value_or(Level{}); }

/// Floor only where a disc of this radius covers nothing but floor.
Sketch standing_room(const Sketch& rows, int radius) {
  Sketch room = rows;
  const int side = 2 * radius + 1;
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      for (int i = 0; i < side * side && room[y][x] == '.'; ++i) {
        const int dx = i % side - radius;
        const int dy = i / side - radius;
        if (std::hypot(dx, dy) < radius + 0.5 && !is_floor(rows, x + dx, y + dy)) room[y][x] = '#';
      }
    }
  }
  return room;
}

Cave random_settings() {
  return {.fill = static_cast<double>(pick(35, 62)),
          .steps = pick(1, 5),
          .update = static_cast<Update>(pick(0, 1)),
          .min_wall = pick(0, 40),
          .min_room = pick(0, 40),
          .passage_radius = pick(0, 3),
          .loops = pick(0, 1) * pick(0, 100),
          .agent_radius = pick(0, 1) * pick(0, 3)};
}

Recipe random_cave(const Cave& cave) {
  Recipe recipe = cave_of({pick(8, 140), pick(8, 50)}, cave);
  recipe.seed = std::to_string(pick(0, 999));
  return recipe;
}

TEST(Regions, EqualAFloodFill) {
  check_property(200, [] {
    const Sketch rows = random_sketch(*rc::gen::element(1, 2, 7, 63, 64, 65, 128), pick(1, 9),
                                      pick(10, 90), pick(0, 999));
    const int width = static_cast<int>(rows[0].size());
    BitGrid grid(width, static_cast<int>(rows.size()), false);
    for (int i = 0; i < width * grid.height(); ++i)
      grid.set(i % width, i / width, rows[i / width][i % width] == '#');
    for (const char kind : {'#', '.'}) {
      const Regions regions(grid, kind == '#');
      std::vector<int> sizes(regions.count());
      for (std::uint32_t region = 0; region < regions.count(); ++region)
        sizes[region] = static_cast<int>(regions.area(region));
      RC_ASSERT(sizes == areas(rows, kind));
    }
  });
}

void assert_rooms_and_passages_are_true(const Sketch& rows, const Level& level, const Cave& cave) {
  RC_ASSERT(level.passages.size() + 1 >= level.rooms.size());
  if (cave.loops == 0) RC_ASSERT(level.passages.size() + 1 == level.rooms.size());
  for (const Room& room : level.rooms) {
    RC_ASSERT(is_floor(rows, room.center.x, room.center.y));
    if (level.rooms.size() > 1) RC_ASSERT(room.cells >= cave.min_room);
  }
  for (const Passage& passage : level.passages) {
    const Room& room = level.rooms.at(passage.to_room);
    RC_ASSERT(passage.from_room != passage.to_room);
    RC_ASSERT(is_floor(rows, passage.from.x, passage.from.y));
    RC_ASSERT(std::clamp(passage.to.x, room.corner.x, room.corner.x + room.size.width - 1) ==
              passage.to.x);
    RC_ASSERT(std::clamp(passage.to.y, room.corner.y, room.corner.y + room.size.height - 1) ==
              passage.to.y);
  }
}

TEST(Level, IsClosedConnectedAndFreeOfSpecks) {
  int joined = 0;
  check_property(250, [&] {
    const Cave cave = random_settings();
    const Recipe recipe = random_cave(cave);
    const Result result = generate(recipe);
    if (result.outcome != Outcome::kSolved) {
      RC_ASSERT(result.failure.message.starts_with("no floor is left"));
      return;
    }
    const Sketch rows = rows_of(result.map);
    const Level level = level_of(result.map);
    RC_ASSERT(!(rows.front() + rows.back()).contains('.'));
    for (const std::string& row : rows) RC_ASSERT((row.front() == '#' && row.back() == '#'));
    RC_ASSERT(areas(rows, '.').size() == 1U);
    const std::vector<int> walls = areas(rows, '#');
    for (std::size_t i = 1; i < walls.size(); ++i) RC_ASSERT(walls[i] >= cave.min_wall);

    const Sketch room = standing_room(rows, cave.agent_radius);
    RC_ASSERT(areas(room, '.').size() == 1U);
    RC_ASSERT(is_floor(room, level.start.x, level.start.y));
    const std::vector<int> steps = distances(room, level.start);
    RC_ASSERT(steps[level.exit.y * recipe.size.width + level.exit.x] ==
              *std::max_element(steps.begin(), steps.end()));
    assert_rooms_and_passages_are_true(rows, level, cave);
    RC_ASSERT(verify(recipe, result.map).faults == 0);
    joined += level.rooms.size() > 3 ? 1 : 0;
  });
  EXPECT_GT(joined, 40);
}

TEST(Level, AMaskIsKeptOrBlamed) {
  int kept = 0;
  check_property(250, [&] {
    Cave cave = random_settings();
    cave.border = pick(0, 2);
    cave.mask = random_sketch(pick(1, 30), pick(1, 20), pick(0, 25), pick(0, 999));
    for (std::string& row : cave.mask) std::replace(row.begin(), row.end(), '.', '?');
    cave.mask.back().back() = cave.mask[cave.mask.size() / 2][0] = *rc::gen::element('.', '?');
    const Recipe recipe = random_cave(cave);
    const Result result = generate(recipe);
    if (result.outcome != Outcome::kSolved) {
      RC_ASSERT((result.failure.message.starts_with("no floor") ||
                 result.failure.causes.at(0) == "the mask"));
      return;
    }
    RC_ASSERT(verify(recipe, result.map).messages == std::vector<std::string>{});
    RC_ASSERT(areas(rows_of(result.map), '.').size() == 1U);
    ++kept;
  });
  EXPECT_GT(kept, 150);
}

TEST(Level, APassageIsShortAndOfTheRadiusAsked) {
  const Sketch grid{"###########", "#.#######.#", "#.#######.#", "#..#####..#",
                    "#.#######.#", "#.#######.#", "###########"};
  const Recipe recipe =
      cave_of({11, 7}, {.steps = 0, .from = grid, .min_room = 0, .passage_radius = 0});
  Sketch expected = grid;
  expected[3] = "#.........#";
  EXPECT_EQ(rows_of(solved(recipe)), expected);
  expected[2] = expected[4] = expected[3];
  EXPECT_EQ(rows_of(solved(cave_from(grid))), expected);
}

TEST(Level, APassageGoesRoundTheMask) {
  const Sketch grid{"#######", "#.###.#", "#######", "#######", "#######"};
  Cave cave{.steps = 0,
            .from = grid,
            .mask = {"???????", "?.?#?.?", "???#???", "???????", "???????"},
            .passage_radius = 0};
  const Sketch rows = rows_of(solved(cave_of({7, 5}, cave)));
  EXPECT_EQ((std::string{rows[1][3], rows[2][3], rows[3][3]}), "##.");
  cave.mask[3][3] = '#';
  const Result sealed = generate(cave_of({7, 5}, cave));
  EXPECT_EQ(sealed.outcome, Outcome::kImpossible);
  EXPECT_THAT(sealed.failure.message, HasSubstr("the room at (5, 1) cannot be joined"));
}

TEST(Level, FloorThatTouchesAtACornerIsTwoRooms) {
  const Level level = level_of(solved(cave_from({"####", "#.##", "##.#", "####"})));
  EXPECT_EQ(level.rooms.size(), 2U);
  EXPECT_EQ(level.passages.size(), 1U);
}

TEST(Level, ANarrowRoomIsWidenedForTheAgentAndNotLost) {
  Sketch grid(9, std::string(12, '#'));
  grid[4] = "#..........#";
  const Map map = solved(cave_of({12, 9}, {.steps = 0, .from = grid, .agent_radius = 2}));
  EXPECT_THAT(areas(standing_room(rows_of(map), 2), '.'), ElementsAre(1));
  EXPECT_EQ(rows_of(map)[4], grid[4]);
  EXPECT_THAT(
      generate(cave_of({12, 9}, {.steps = 0, .from = grid, .agent_radius = 4})).failure.message,
      HasSubstr("an agent of radius 4"));
}

TEST(Level, LoopsAddPassages) {
  const auto spare = [](int loops) {
    const Level level = level_of(solved(cave_of({200, 200}, {.fill = 53, .loops = loops})));
    return level.passages.size() + 1 - level.rooms.size();
  };
  EXPECT_EQ(spare(0), 0U);
  EXPECT_GT(spare(30), 0U);
  EXPECT_GT(spare(100), spare(30));
}

TEST(Level, UsesTheWholeOfATallOrWideMap) {
  for (const Size size : {Size{20, 60}, Size{60, 20}}) {
    const Sketch rows = rows_of(solved(cave_of(size)));
    std::set<int> thirds;
    for (int i = 0; i < 1200; ++i) {
      const Position at{i % size.width, i / size.width};
      if (is_floor(rows, at.x, at.y)) thirds.insert((size.width == 60 ? at.x : at.y) / 20);
    }
    EXPECT_EQ(thirds.size(), 3U);
  }
}

TEST(Level, ASmallMapKeepsItsRimAndItsOnlyRoom) {
  EXPECT_THAT(rows_of(solved(cave_of({4, 3}, {.fill = 0, .steps = 0}))),
              ElementsAre("####", "#..#", "####"));
}

TEST(Level, TheBorderIsAddedRoundTheCave) {
  const Map plain = solved(cave_of({30, 20}));
  const Map ringed = solved(cave_of({30, 20}, {.border = 2}));
  EXPECT_EQ(ringed.size, (Size{34, 24}));
  EXPECT_EQ(count_of(ringed, "border"), 34 * 24 - 600);
  for (int i = 0; i < 600; ++i)
    ASSERT_EQ(ringed.at(i % 30 + 2, i / 30 + 2).name, plain.at(i % 30, i / 30).name);
  EXPECT_EQ(level_of(ringed).exit,
            (Position{level_of(plain).exit.x + 2, level_of(plain).exit.y + 2}));
}

TEST(Level, TheVerifierFindsWhatIsBroken) {
  const Recipe recipe = cave_from({"#######", "#.....#", "#######"});
  Map map = solved(recipe);
  map.cells[7 + 3] = map.cells[0];
  map.cells[0] = map.cells[7 + 1];
  EXPECT_THAT(
      verify(recipe, map).messages,
      ElementsAre(R"(at (0, 0): there is "floor" where wall should be)", HasSubstr("to the exit"),
                  HasSubstr("(0, 0): this floor cannot be reached"),
                  HasSubstr("this floor cannot be reached")));
}

TEST(CaveJob, SlicesAndRestartsChangeNothingAndTheHashIsPinned) {
  const Generator generator(load_recipe(in_project("examples/cave.json")));
  const Map whole = Job(generator, "7").finish().map;
  Job job(generator, "other");
  EXPECT_FALSE(job.advance(2000));
  EXPECT_GT(job.progress(), 0);
  job.cancel();
  EXPECT_EQ(job.finish().outcome, Outcome::kGaveUp);
  job.restart("7");
  while (!job.advance(1)) {
  }
  EXPECT_EQ(job.progress(), 1);
  const std::string json = written(job.finish().map, MapFormat::kJson);
  EXPECT_EQ(json, written(whole, MapFormat::kJson));
  EXPECT_TRUE(parse_map_json(json).level == whole.level);
  // A change to this means that seeds give other caves, which the changelog must then say.
  EXPECT_EQ(fmt::format("{:016x}", Random(json).next()), "6c4f2599fe3fdf00");
}

TEST(CaveRecipe, ReadsBackEqualAndRefusesWhatItWouldIgnore) {
  const Recipe recipe =
      parse_recipe(R"({"cave": {"fill": 47.5, "update": "in-place", "from": ["#?.", "..."]}})");
  EXPECT_EQ(recipe.size, (Size{3, 2}));
  EXPECT_TRUE(parse_recipe(recipe_json(recipe)) == recipe);
  EXPECT_TRUE(parse_recipe(recipe_json(cave_of({5, 5}))) == cave_of({5, 5}));
  EXPECT_THAT(refusal(R"({"cave": {"fil": 4}})"), HasSubstr(R"(did you mean "fill"?)"));
  EXPECT_THAT(refusal(R"({"cave": {}, "wrap": true})"),
              HasSubstr(R"(wrap: this does not go with "cave")"));
  EXPECT_THAT(refusal(R"({"cave": {}, "size": [4, 4, 4]})"), HasSubstr("a cave is flat"));
  EXPECT_THAT(refusal(R"({"cave": {"from": ["#"]}, "size": [4, 4]})"),
              HasSubstr("the grid to start from is 1x1"));
  EXPECT_THAT(error_of([] { generate(cave_of({5, 5}, {.agent_radius = -1})); }),
              HasSubstr("cave: agent_radius: expected"));
}

TEST(Sketch, IsReadAsPeopleSaveIt) {
  const auto load = [](const std::string& name, const std::string& bytes) {
    return load_sketch(name, from_memory({{name, bytes}}).resolver);
  };
  const Sketch expected{"#.", "?#"};
  EXPECT_EQ(load("a.txt", "\xEF\xBB\xBF\r\n#. \r\n?#\r\n\r\n"), expected);
  EXPECT_EQ(load("a.PNG", png_of(picture({"kw", "rk"}))), expected);
  EXPECT_THAT(error_of([&] { load("a.txt", "##\n#x"); }),
              HasSubstr(R"(a.txt: row 2, column 2: "x" is not)"));
  EXPECT_THAT(error_of([&] { load("a.txt", "##\n#"); }),
              HasSubstr("row 2 has 1 cells, but the first has 2"));
  EXPECT_THAT(error_of([&] { load("a.txt", "\n"); }), HasSubstr("the grid is empty"));
}

}  // namespace
}  // namespace tileloom::test
