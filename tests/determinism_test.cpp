#include <fmt/core.h>

#include "solver.hpp"
#include "support/recipes.hpp"

namespace tileloom::test {
namespace {

/// One recipe for each width of tile set, with wrapping, layers, pins, conflicts and restarts.
std::vector<Recipe> scenes() {
  std::vector<Recipe> all{load_recipe(in_project("examples/roads.json")),
                          load_recipe(in_project("examples/islands.json")),
                          load_case("dominoes.json"),
                          random_edges(40, 2, true),
                          random_edges(100, 5),
                          random_edges(200, 7),
                          random_edges(400, 8),
                          random_edges(700, 9),
                          random_edges(600, 3, true)};
  for (Recipe& recipe : all) recipe.size = {20, 16};
  all[0].wrap = {true, true};
  all[0].pins = {{{3, 3}, {"bridge"}, {}}};
  all[2].size = {90, 90};
  all[3].size = all[8].size = {6, 5, 4};
  for (const Method method : {Method::kGreedy, Method::kLookahead}) {
    for (const int index : {0, 1, 3, 5, 7}) {
      Recipe recipe = all[index];
      recipe.method = method;
      recipe.size.width *= 2;
      all.push_back(recipe);
    }
  }
  for (const char* name : {"through", "mirror", "separation", "shares", "guide"})
    all.push_back(load_recipe(in_project(fmt::format("examples/constraints/{}.json", name))));
  return all;
}

Result in_slices(const Generator& generator, std::int64_t work) {
  Job job(generator, "7");
  while (!job.advance(work)) {
  }
  return job.finish();
}

TEST(Determinism, SliceSizeChangesNothing) {
  for (Recipe recipe : scenes()) {
    for (const Order order : {Order::kAuto, Order::kFewest, Order::kScanline}) {
      recipe.order = order;
      const Generator generator(recipe);
      const Result whole = Job(generator, "7").finish();
      ASSERT_EQ(whole.outcome, Outcome::kSolved);
      for (const std::int64_t work : {1, 7, 1000}) {
        const Result sliced = in_slices(generator, work);
        EXPECT_EQ(sliced.map.cells, whole.map.cells);
        EXPECT_EQ(sliced.statistics, whole.statistics);
      }
    }
  }
}

TEST(Determinism, SliceSizeDoesNotMoveTheWorkLimit) {
  for (const char* name : {"dominoes.json", "clashing-pins.json"}) {
    Recipe recipe = load_case(name);
    for (recipe.work_limit = 1; recipe.work_limit < 100'000;
         recipe.work_limit += recipe.work_limit / 3 + 1) {
      const Generator generator(recipe);
      const Result whole = Job(generator, "7").finish();
      const Result sliced = in_slices(generator, 3);
      EXPECT_EQ(sliced.statistics, whole.statistics) << recipe.work_limit;
      EXPECT_EQ(sliced.failure.message, whole.failure.message);
    }
  }
}

TEST(Determinism, ARestartedJobEqualsANewOne) {
  for (const Recipe& recipe : scenes()) {
    const Generator generator(recipe);
    const Result fresh = Job(generator, "7").finish();
    for (const std::int64_t head_start : {1, 300, 10'000'000}) {
      Job job(generator, "other");
      job.advance(head_start);
      job.restart("7");
      const Result again = job.finish();
      EXPECT_EQ(again.map.cells, fresh.map.cells);
      EXPECT_EQ(again.statistics, fresh.statistics);
    }
  }
}

TEST(Determinism, VectorAndPortableCodeGiveTheSameMaps) {
  for (const Recipe& recipe : scenes()) {
    const Problem problem = pose_problem(recipe);
    SolverSettings settings = settings_of(recipe, problem);
    Solver vector(problem, settings, Random("7"));
    settings.instructions = InstructionSet::kPortable;
    Solver portable(problem, settings, Random("7"));
    ASSERT_TRUE(vector.advance(1'000'000'000) && portable.advance(1'000'000'000));
    ASSERT_EQ(vector.outcome(), Outcome::kSolved);
    EXPECT_EQ(vector.tiles(), portable.tiles());
    EXPECT_EQ(vector.statistics(), portable.statistics());
  }
}

// A change to these means that seeds give other maps, which the changelog must then say.
std::string hash_of_map(const Recipe& recipe) {
  Random hash;
  for (const std::uint16_t cell : solved(recipe).cells) hash = hash.fork(cell);
  return fmt::format("{:08x}", hash.next() >> 32);
}

// Only in a map this large does it show how cells are grouped on their way into the queue.
TEST(Determinism, ALargeMapOfTerrainsHasItsPinnedHash) {
  Recipe recipe = load_recipe(in_project("examples/tiled/meadow.tsx"));
  recipe.size = {400, 400};
  recipe.seed = "1";
  EXPECT_EQ(hash_of_map(recipe), "43b1a33b");
}

TEST(Determinism, MapsHaveTheirPinnedHashes) {
  std::string hashes;
  for (const Recipe& recipe : scenes()) hashes += hash_of_map(recipe) + " ";
  EXPECT_EQ(
      hashes,
      "3fc16ea1 ca2670a7 381957ee a9579756 a7460e9a 1d7a8dde 3616a5f1 144c752e 7d414c53 "
      "2669e53f 90f30f4e f6feff21 9d2ef6d8 c0182db2 f562ca92 502ef18d 1d4777ed 9fce500c 9ede17c4 "
      "b81cb667 40666300 68cd38e6 b51222ab ef08369e ");
}

}  // namespace
}  // namespace tileloom::test
