// The greedy and lookahead methods. brute_force_test.cpp checks them against an exhaustive search.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "pixels.hpp"
#include "png_codec.hpp"
#include "problem.hpp"
#include "spheres.hpp"
#include "support/program.hpp"
#include "support/recipes.hpp"

namespace tileloom::test {
namespace {

/// Water, sand and grass, each of which touches only the next.
Recipe shore(double water_weight) {
  Recipe recipe = parse_recipe(R"({"size": [48, 48], "tiles": [
    {"name": "water", "color": "#00f", "neighbors": {"east": ["water", "sand"], "south": ["water", "sand"]}},
    {"name": "sand", "color": "#ff0", "neighbors": {"east": ["water", "sand", "grass"], "south": ["water", "sand", "grass"]}},
    {"name": "grass", "color": "#0f0", "neighbors": {"east": ["sand", "grass"], "south": ["sand", "grass"]}}]})");
  recipe.tiles[0].weight = water_weight;
  return recipe;
}

TEST(Methods, MoreWeightGivesMoreWater) {
  for (const Method method : kMethods) {
    // Even the seed with the least water has more than any seed had at the weight before.
    std::int64_t most_before = 0;
    for (const double weight : {0.3, 1.0, 3.0}) {
      Recipe recipe = shore(weight);
      recipe.method = method;
      std::set<std::int64_t> water;
      for (recipe.seed = "1"; recipe.seed.size() < 8; recipe.seed += '1')
        water.insert(count_of(solved(recipe), "water"));
      EXPECT_GT(*water.begin(), most_before) << static_cast<int>(method) << " at " << weight;
      most_before = *water.rbegin();
    }
  }
}

TEST(Methods, FreeTilesAppearInProportionToTheirWeights) {
  Recipe recipe;
  recipe.size = {300, 300};
  recipe.tiles = {edge_tile("common", "xxxx", 1), edge_tile("near", "xxxx", 0.9),
                  edge_tile("rare", "xxxx", 0.0002), edge_tile("never", "xxxx", 0)};
  for (const Method method : kMethods) {
    recipe.method = method;
    const Map map = solved(recipe);
    EXPECT_NEAR(count_of(map, "near"), 42'627, 600);
    EXPECT_NEAR(count_of(map, "rare"), 10, 9);
    EXPECT_EQ(count_of(map, "never"), 0);
  }
}

TEST(Methods, PinsAndBordersHoldWithOrWithoutMismatches) {
  Recipe recipe = shore(1);
  recipe.tiles[2].weight = 0;
  recipe.border[kNorth] = {"grass"};
  recipe.pins = {{{5, 5}, {"grass"}, {}}, {{7, 5}, {"water"}, {}}};
  for (const Method method : {Method::kGreedy, Method::kLookahead}) {
    for (const bool allow : {false, true}) {
      recipe.method = method;
      recipe.allow_mismatch = allow;
      const Map map = solved(recipe);
      EXPECT_EQ(map.at(5, 5).name + map.at(6, 5).name + map.at(7, 5).name, "grasssandwater");
      EXPECT_EQ(map.at(20, 0).name, "sand");
      EXPECT_EQ(count_of(map, "grass"), 1);
    }
  }
}

TEST(Methods, AllowedMismatchesAreThoseThatVerifyFinds) {
  for (const char* name : {"dominoes.json", "clashing-pins.json"}) {
    for (const Method method : {Method::kGreedy, Method::kLookahead}) {
      Recipe recipe = load_case(name);
      recipe.method = method;
      recipe.allow_mismatch = true;
      const Result result = generate(recipe);
      ASSERT_EQ(result.outcome, Outcome::kSolved);
      ASSERT_THAT(result.mismatches, AllOf(testing::Gt(0), testing::Lt(16)));
      const Verdict verdict = verify(recipe, result.map);
      ASSERT_EQ(verdict.faults, std::ssize(result.mismatched));
      const Position first = result.mismatched.front().cell;
      EXPECT_THAT(verdict.messages.front(),
                  testing::StartsWith(fmt::format("at ({}, {})", first.x, first.y)));
    }
  }
}

TEST(Methods, ABorderThatNothingFitsIsAMismatchButClashingPinsAreImpossible) {
  Recipe recipe;
  recipe.size = {3, 2};
  recipe.tiles = {edge_tile("a", "xxxx"), edge_tile("b", "xxxx")};
  recipe.border[kWest] = {"y"};
  recipe.method = Method::kLookahead;
  recipe.allow_mismatch = true;
  EXPECT_THAT(generate(recipe).mismatched,
              ElementsAre(Mismatch{{0, 0}, kWest}, Mismatch{{0, 1}, kWest}));
  recipe.pins = {{{1, 1}, {"a"}, {}}, {{1, 1}, {"b"}, {}}};
  EXPECT_EQ(generate(recipe).outcome, Outcome::kImpossible);
  recipe.method = Method::kWfc;
  EXPECT_THAT(error_of([&] { generate(recipe); }), HasSubstr(R"(choose "lookahead" or "greedy")"));
}

TEST(Methods, TheWorkLimitEndsEveryMethod) {
  Recipe recipe = load_case("dominoes.json");
  for (const Method method : kMethods) {
    recipe.method = method;
    for (const std::int64_t limit : {400, 200'000}) {
      recipe.work_limit = limit;
      const Result result = generate(recipe);
      EXPECT_EQ(result.outcome, Outcome::kGaveUp);
      EXPECT_THAT(result.map.cells, IsEmpty());
    }
  }
}

TEST(Lookahead, DecidesEachCellOnceAndRepairChangesLittle) {
  Recipe recipe = load_recipe(in_project("examples/roads.json"));
  recipe.size = {128, 128};
  recipe.method = Method::kLookahead;
  recipe.allow_mismatch = true;
  const Result pass = generate(recipe);
  EXPECT_EQ(pass.statistics.decisions, 128 * 128);
  ASSERT_GT(pass.mismatches, 0);
  recipe.allow_mismatch = false;
  const Map mended = solved(recipe);
  int changed = 0;
  for (std::size_t cell = 0; cell < mended.cells.size(); ++cell)
    changed += mended.cells[cell] != pass.map.cells[cell] ? 1 : 0;
  EXPECT_THAT(changed, AllOf(testing::Gt(0), testing::Lt(128 * 128 / 8)));
}

TEST(Lookahead, AChessboardNeedsNoRepair) {
  Recipe recipe;
  recipe.size = {64, 64};
  recipe.tiles = {edge_tile("black", "abba"), edge_tile("white", "baab")};
  recipe.method = Method::kLookahead;
  recipe.allow_mismatch = true;
  EXPECT_EQ(generate(recipe).mismatches, 0);
}

TEST(Lookahead, ASphereFavoursTheTilesThatMoreWaysLeadTo) {
  const Problem problem = pose_problem(shore(1));
  const Spheres spheres(problem.rules(), problem.grid, 2);
  const auto costs_at = [&](Coordinates offset) {
    for (const Spheres::Shell& shell : spheres.shells(0)) {
      if (spheres.offsets()[shell.offset] == offset)
        return std::vector<int>(spheres.costs(shell), spheres.costs(shell) + 3);
    }
    return std::vector<int>{};
  };
  EXPECT_EQ(spheres.offsets().size(), 13U);
  // From water, the ways are 1, 1 and 0 after one step, and 2, 2 and 1 after two.
  EXPECT_THAT(costs_at({1, 0, 0}), ElementsAre(0, 0, 96));
  EXPECT_THAT(costs_at({0, -2, 0}), ElementsAre(0, 0, 2));
}

TEST(Preview, AnUndecidedCellIsTheBlendOfItsCandidates) {
  for (const Method method : kMethods) {
    Recipe recipe = shore(2);
    recipe.method = method;
    recipe.pins = {{{0, 0}, {"water"}, {}}};
    Job job(Generator(recipe), "1");
    EXPECT_EQ(job.preview().at(9, 9).color, (Color{63, 127, 127}));
    while (job.progress() < 0.5) job.advance(100);
    const std::vector<std::string> names = cell_names(job.preview());
    // An undecided cell that has one candidate left is shown as that tile.
    EXPECT_THAT(std::count(names.begin(), names.end(), ""),
                AllOf(testing::Gt(48 * 12), testing::Le(48 * 24)));
    const Map map = job.finish().map;
    EXPECT_EQ(job.preview().cells, map.cells);
  }
}

using MethodProgram = Program;

TEST_F(MethodProgram, SaysHowManyMismatchesThereAreAndWhere) {
  const Ran ran = tileloom(
      R"(generate "$C/dominoes.json" --seed 1 --method lookahead --allow-mismatch --stats -o a.json)");
  ASSERT_EQ(ran.code, 0) << ran.err;
  const Json line = parse_json(ran.out);
  ASSERT_EQ(line["mismatched"].size(), line["mismatches"].get<std::size_t>());
  const Json& first = line["mismatched"].at(0);
  EXPECT_THAT(ran.err,
              HasSubstr(fmt::format(": ({}, {}) {}", first["at"][0].get<int>(),
                                    first["at"][1].get<int>(), first["side"].get<std::string>())));
  EXPECT_EQ(tileloom(R"(verify "$C/dominoes.json" a.json)").code, 1);
}

TEST_F(MethodProgram, AGifEndsOnThePictureOfTheMap) {
  for (const std::string command :
       {R"(generate "$E/roads.json" --size 9x7)",
        R"(generate "$E/roads.json" --size 9x7 --method greedy)",
        R"(generate "$E/roads.json" --size 9x7 --method lookahead)",
        R"(generate "$E/islands.json" --size 24)", "cave --size 30x20 --scale 1"}) {
    ASSERT_EQ(tileloom(command + " --seed 1 -o a.gif -o a.png").code, 0);
    const Json frames = node(R"(
      const gif = new (require("omggif").GifReader)(fs.readFileSync("a.gif"));
      const pixels = Buffer.alloc(gif.width * gif.height * 4);
      for (let frame = 0; frame < gif.numFrames(); ++frame) gif.decodeAndBlitFrameRGBA(frame, pixels);
      fs.writeFileSync("last.rgba", pixels);
      console.log(gif.numFrames());)");
    EXPECT_GT(frames.get<int>(), 4) << command;
    EXPECT_TRUE(folder.read("last.rgba") == bytes_of(decode_png(folder.read("a.png")))) << command;
  }
  EXPECT_THAT(tileloom(R"(generate "$E/roads.json" --size 600 -o b.gif)").err,
              HasSubstr("the GIF would be 9600x9600"));
}

}  // namespace
}  // namespace tileloom::test
