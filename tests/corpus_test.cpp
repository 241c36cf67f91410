// Other people's tile sets, which cannot be redistributed. TILELOOM_CORPUS names their folder.
// The expected counts come from separately written readers of each format.
#include <cstdlib>

#include "model.hpp"
#include "support/recipes.hpp"

namespace tileloom::test {
namespace {

class Corpus : public testing::Test {
 protected:
  void SetUp() override {
    const char* folder = std::getenv("TILELOOM_CORPUS");
    if (folder == nullptr) GTEST_SKIP() << "TILELOOM_CORPUS is not set";
    folder_ = folder;
  }

  [[nodiscard]] Recipe load(const std::string& path, const LoadOptions& options = {}) const {
    return load_recipe(folder_ / path, options);
  }

  [[nodiscard]] Recipe tile_set(const std::string& name, const std::string& subset = "") const {
    return load("mxgmn/tilesets/" + name + ".xml", {subset});
  }

 private:
  fs::path folder_;
};

auto counts_of(const Recipe& recipe) {
  const Model model(recipe);
  const Rules& rules = model.rules();
  return std::vector<std::int64_t>{rules.tile_count(), rules.pair_count(kEast),
                                   rules.pair_count(kSouth)};
}

std::int64_t faults_by_every_method(Recipe recipe) {
  std::int64_t faults = 0;
  for (const Method method : kMethods) {
    recipe.method = method;
    faults += verify(recipe, solved(recipe)).faults;
  }
  return faults;
}

TEST_F(Corpus, TileSetsHaveTheirCountsAndSolve) {
  // Name, subset, tiles, pairs on each axis.
  const std::vector<std::tuple<std::string, std::string, int, int>> sets{
      {"Castle", "", 29, 170},
      {"Circles", "", 22, 242},
      {"Circles", "Large Circles", 8, 32},
      {"Circles", "Large Circles and Solid", 10, 50},
      {"Circles", "No Solid", 20, 200},
      {"Circuit", "", 40, 448},
      {"Circuit", "Turnless", 36, 340},
      {"FloorPlan", "", 56, 369},
      {"Knots", "", 13, 89},
      {"Knots", "Standard", 9, 41},
      {"Knots", "Dense", 8, 34},
      {"Knots", "Crossless", 7, 25},
      {"Knots", "TE", 5, 13},
      {"Knots", "T", 4, 10},
      {"Knots", "CL", 6, 18},
      {"Knots", "CE", 5, 13},
      {"Knots", "C", 4, 8},
      {"Knots", "Fabric", 4, 10},
      {"Knots", "Dense Fabric", 2, 4},
      {"Rooms", "", 28, 113},
      {"Summer", "", 40, 153},
  };
  for (const auto& [name, subset, tiles, pairs] : sets) {
    Recipe recipe = tile_set(name, subset);
    EXPECT_THAT(counts_of(recipe), ElementsAre(tiles, pairs, pairs)) << name << subset;
    recipe.size = {150, 140};
    EXPECT_EQ(faults_by_every_method(recipe), 0) << name << subset;
  }
}

TEST_F(Corpus, SamplesHaveTheirCountsAndSolve) {
  // Name, pattern, symmetry, wrapped input, patterns, east-west pairs, north-south pairs.
  const std::vector<std::tuple<std::string, int, int, bool, int, int, int>> samples{
      {"Chess", 2, 8, true, 2, 2, 2},
      {"Skyline", 3, 2, true, 170, 446, 370},
      {"Flowers", 3, 2, true, 103, 292, 259},
      {"Hogs", 3, 8, true, 42, 115, 115},
      {"Hogs", 2, 8, true, 9, 21, 21},
      {"Knot", 3, 8, true, 65, 186, 186},
      {"LessRooms", 3, 8, true, 108, 311, 311},
      {"Mountains", 3, 2, true, 32, 72, 66},
      {"Office", 3, 8, true, 82, 210, 210},
      {"Paths", 3, 8, true, 75, 204, 204},
      {"Platformer", 2, 2, true, 33, 133, 96},
      {"Platformer", 3, 2, true, 116, 393, 267},
      {"RedMaze", 2, 8, true, 12, 28, 28},
      {"Rooms", 3, 8, true, 84, 243, 243},
      {"Rule126", 3, 2, false, 38, 66, 91},
      {"SimpleKnot", 3, 8, true, 65, 183, 183},
      {"SimpleMaze", 2, 8, true, 12, 36, 36},
      {"SimpleWall", 3, 2, true, 21, 35, 34},
      {"SimpleWall", 3, 8, true, 31, 58, 58},
      {"SimpleWall", 2, 2, true, 9, 21, 21},
      {"SimpleWall", 2, 8, true, 9, 21, 21},
      {"TrickKnot", 3, 8, true, 93, 205, 205},
      {"Village", 3, 2, true, 54, 109, 114},
      {"Water", 3, 1, true, 12, 20, 24},
      {"Cat", 3, 2, true, 190, 459, 500},
      {"Cats", 3, 2, true, 70, 171, 159},
      {"Skyline2", 3, 2, true, 221, 666, 467},
      {"Angular", 3, 8, true, 70, 170, 170},
      {"City", 3, 8, true, 41, 77, 77},
      {"ColoredCity", 3, 8, true, 111, 286, 286},
      {"Dungeon", 3, 8, true, 84, 251, 251},
      {"Lake", 3, 8, true, 437, 1826, 1826},
      {"Link", 3, 8, true, 105, 339, 339},
      {"Link2", 3, 8, true, 165, 507, 507},
      {"Mazelike", 3, 8, true, 93, 285, 285},
      {"Nested", 3, 8, true, 41, 83, 83},
      {"MagicOffice", 3, 8, true, 117, 411, 411},
      {"Office2", 3, 8, true, 268, 1142, 1142},
      {"Qud", 3, 8, true, 108, 254, 254},
      {"RedDot", 3, 8, true, 51, 109, 109},
      {"ScaledMaze", 2, 8, true, 14, 50, 50},
      {"Sewers", 3, 8, true, 149, 408, 408},
      {"Skew1", 3, 8, true, 64, 156, 156},
      {"Skew2", 3, 8, true, 80, 213, 213},
      {"SmileCity", 3, 8, true, 83, 171, 171},
      {"Spirals", 3, 8, true, 90, 275, 275},
      {"Town", 3, 8, true, 151, 410, 410},
      {"Wall", 2, 1, true, 19, 39, 39},
      {"Wall", 3, 2, true, 67, 119, 132},
      {"Wall", 3, 8, true, 188, 478, 478},
      {"Lines", 3, 8, true, 35, 85, 85},
      {"WalledDot", 3, 8, true, 55, 145, 145},
      {"NotKnot", 3, 8, false, 51, 138, 138},
      {"Sand", 3, 8, false, 130, 557, 557},
      {"Wrinkles", 3, 8, true, 51, 140, 140},
      {"3Bricks", 3, 1, true, 423, 1605, 1671},
      {"Circle", 3, 1, true, 133, 336, 336},
      {"Circle", 4, 1, true, 229, 449, 449},
      {"Disk", 3, 1, true, 108, 292, 292},
      {"Disk", 3, 8, true, 158, 510, 510},
      {"Disk", 4, 8, true, 302, 720, 720},
      {"BrownFox", 4, 1, true, 357, 765, 882},
      {"Font", 5, 2, true, 2468, 5049, 5163},
  };
  for (const auto& [name, pattern, symmetry, wrap_input, tiles, across, down] : samples) {
    Recipe recipe = load("mxgmn/samples/" + name + ".png");
    recipe.pattern = pattern;
    recipe.symmetry = symmetry;
    recipe.wrap_input = wrap_input;
    EXPECT_THAT(counts_of(recipe), ElementsAre(tiles, across, down)) << name;
    recipe.size = {32, 32};
    EXPECT_EQ(verify(recipe, solved(recipe)).faults, 0) << name;
  }
}

TEST_F(Corpus, SheetsHaveTheirCountsAndSolve) {
  // Name, tiles, distinct tiles, east-west pairs, north-south pairs, live tiles.
  const std::vector<std::tuple<std::string, int, int, int, int, int>> sheets{
      {"black grey.png", 9, 9, 25, 25, 9},
      {"tiles.png", 158, 145, 1400, 1400, 154},
      {"wangTiles.png", 176, 98, 4336, 4177, 176},
      {"wangTiles_classic.png", 91, 75, 715, 722, 90},
  };
  for (const auto& [name, tiles, distinct, across, down, live] : sheets) {
    const Recipe recipe = load("dykeman-sheets/" + name, {"", true});
    EXPECT_THAT(counts_of(recipe), ElementsAre(tiles, across, down)) << name;
    EXPECT_EQ(std::count_if(recipe.tiles.begin(), recipe.tiles.end(),
                            [](const Tile& tile) { return tile.weight > 0; }),
              distinct);
    EXPECT_EQ(diagnose(recipe).live_tiles, live) << name;
    EXPECT_EQ(faults_by_every_method(recipe), 0) << name;
  }
}

TEST_F(Corpus, VoxelFoldersHaveTheirCountsAndSolve) {
  // Name, tiles, distinct tiles, and east-west, north-south and up-down pairs.
  const std::vector<std::pair<std::string, std::vector<std::int64_t>>> folders{
      {"15_dungeon", {64, 42, 1710, 1710, 3152}},
      {"21_dungeon", {120, 106, 1966, 1966, 7836}},
      {"Knots", {24, 16, 360, 360, 320}},
      {"tiles_3_hills", {36, 27, 234, 234, 172}},
      {"tiles_biased_towers_7", {75, 51, 3085, 3141, 2508}},
      {"tiles_spaceship_11", {84, 51, 3856, 3856, 3216}},
      {"tiles_woods11", {92, 82, 1122, 1122, 8464}},
  };
  for (const auto& [name, counts] : folders) {
    Recipe recipe = load("dykeman-vox/" + name);
    EXPECT_EQ(faults_by_every_method(recipe), 0) << name;
    recipe.size = {64, 64, 8};
    EXPECT_EQ(verify(recipe, solved(recipe)).faults, 0) << name;
    // The counts leave out the one model that covers several cells.
    std::erase_if(recipe.tiles,
                  [](const Tile& tile) { return tile.name.starts_with("chamber_mega"); });
    const Rules rules = Model(recipe).rules();
    EXPECT_THAT(counts, ElementsAre(rules.tile_count(), rules.weighted_tiles().size(),
                                    rules.pair_count(kEast), rules.pair_count(kSouth),
                                    rules.pair_count(kUp)))
        << name;
  }
}

TEST_F(Corpus, SummerAndCastleWrap) {
  for (const char* name : {"Summer", "Castle"}) {
    Recipe recipe = tile_set(name);
    recipe.size = {128, 128};
    recipe.wrap = {true, true};
    for (const char* seed : {"1", "2", "3"}) {
      recipe.seed = seed;
      EXPECT_EQ(verify(recipe, solved(recipe)).faults, 0) << name << seed;
    }
  }
}

TEST_F(Corpus, CountedWorkGrowsLikeTheMap) {
  for (Recipe recipe : {tile_set("Summer"), tile_set("Castle"), tile_set("Knots", "Dense")}) {
    const auto work_per_cell = [&](int side) {
      recipe.size = {side, side};
      const Result result = generate(recipe);
      EXPECT_EQ(result.outcome, Outcome::kSolved);
      return static_cast<double>(result.statistics.work) / side / side;
    };
    EXPECT_LT(work_per_cell(1024), 1.5 * work_per_cell(128));
  }
}

TEST_F(Corpus, EndlessWorldsAreValidAndFewBlocksFallBack) {
  for (const char* name : {"Castle", "Circuit", "Summer"}) {
    const Recipe recipe = tile_set(name);
    const Result result = World(recipe).window({-200, -200}, {400, 400});
    EXPECT_LT(100 * result.fallbacks, result.blocks) << name;
    EXPECT_EQ(verify(recipe, result.map).faults, 0) << name;
  }
}

}  // namespace
}  // namespace tileloom::test
