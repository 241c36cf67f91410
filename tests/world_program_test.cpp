#include <fmt/core.h>

#include "support/program.hpp"
#include "support/worlds.hpp"

namespace tileloom::test {
namespace {

using WorldProgram = Program;

TEST_F(WorldProgram, AnyThreadCountGivesTheSameFiles) {
  for (const char* name : {"roads.json", "cave.json"}) {
    const Ran ran = shell(fmt::format(
        R"(for n in 1 2; do "$T" world "$E/{0}" --seed 4 --count 2 --origin=-5000000000,7 --size 300x200 \
           --threads $n -o "$n-{{seed}}.json" || exit; done
           cmp 1-4.json 2-4.json && cmp 1-5.json 2-5.json && ! cmp 1-4.json 1-5.json && "$T" verify "$E/{0}" 2-4.json)",
        name));
    EXPECT_EQ(ran.code, 0) << ran.out << ran.err;
    EXPECT_EQ(load_map(folder / "1-4.json").origin, (WorldPosition{-5'000'000'000, 7}));
  }
}

TEST_F(WorldProgram, TheSizeOfTheWindowDoesNotMoveAGuide) {
  const Ran ran = shell(R"(for size in 20 90; do
      "$T" world "$E/constraints/guide.json" --seed 1 --size $size -o $size.json || exit; done)");
  ASSERT_EQ(ran.code, 0) << ran.err;
  EXPECT_EQ(load_map(folder / "20.json").cells,
            cells_in(load_map(folder / "90.json"), {}, {20, 20}));
}

TEST_F(WorldProgram, AThirdCoordinateMakesItEndlessUpward) {
  folder.write("r.json", recipe_json(random_edges(40, 2, true)));
  const Ran ran =
      shell(R"("$T" world r.json --seed 1 --block 8 --origin=0,0,0 --size 6x6x8 -o a.json &&
      "$T" world r.json --seed 1 --block 8 --origin=0,0,5 --size 6x6x3 -o b.json &&
      "$T" world r.json --seed 1 --block 8 --origin=0,0,0 --size 6x6x1 -o c.json && "$T" verify r.json b.json)");
  ASSERT_EQ(ran.code, 0) << ran.out << ran.err;
  const Map tall = load_map(folder / "a.json");
  EXPECT_EQ(load_map(folder / "b.json").cells, cells_in(tall, {0, 0, 5}, {6, 6, 3}));
  EXPECT_EQ(load_map(folder / "c.json").cells, cells_in(tall, {}, {6, 6, 1}));
  EXPECT_THAT(tileloom(R"(world "$E/village" --origin=0,0,2)").err, HasSubstr("with no sky"));
  EXPECT_EQ(tileloom(R"(world "$E/roads.json" --origin=3,4,0 --size 4)").code, 0);
}

TEST_F(WorldProgram, ACaveWindowIsAValidGlb) {
  ASSERT_EQ(
      tileloom(
          R"(world "$E/cave.json" --seed 1 --origin=-9,9 --size 64 -o a.glb -o a.svg -o a.tmx)")
          .code,
      0);
  EXPECT_EQ(validate_glb("a.glb")["issues"]["numErrors"], 0);
  EXPECT_THAT(folder.read("a.svg"), HasSubstr(R"(viewBox="0.5 0.5 64 64")"));
}

TEST_F(WorldProgram, BadOriginsAndRulesHaveTheirExitCodes) {
  for (const char* origin : {"1", "1,2,3,4", "a,b", "1.5,2", "99999999999999999999,0"})
    EXPECT_EQ(tileloom(fmt::format(R"(world "$E/roads.json" --origin={})", origin)).code, 2)
        << origin;
  EXPECT_EQ(tileloom(R"(world "$C/dungeon.json")").code, 1);
  folder.write(
      "r.json",
      R"({"tiles": [{"name": "a", "edges": {"north": 0, "south": 0, "east": 1, "west": 2}}]})");
  EXPECT_EQ(tileloom("world r.json --stats").code, 3);
}

TEST_F(WorldProgram, AChunkIsMadeBesideASavedOne) {
  const Ran ran = shell(R"("$T" generate "$E/roads.json" --seed 1 --size 12 -o west.json &&
      "$T" generate "$E/roads.json" --seed 2 --size 12 --beside=-12,0=west.json -o a.json &&
      "$T" verify "$E/roads.json" a.json --beside=-12,0=west.json &&
      ! "$T" verify "$E/roads.json" west.json --beside=-12,0=west.json)");
  EXPECT_EQ(ran.code, 0) << ran.out << ran.err;
}

TEST_F(WorldProgram, ThePiecesThatGnuParallelBakesJoinUp) {
  const std::string page = read_file(in_project("docs/worlds.md"));
  const std::size_t start = page.find("parallel tileloom world");
  ASSERT_NE(start, std::string::npos);
  const Ran ran = shell(R"(export HOME=$PWD PATH=$(dirname "$T"):$PATH; ln -s "$E" examples; )" +
                        page.substr(start, page.find("```", start) - start));
  ASSERT_EQ(ran.code, 0) << ran.err;
  Recipe recipe = example("roads.json");
  recipe.seed = "7";
  const Map whole = window_of(World(recipe), {-256, -256}, {512, 512});
  for (const auto& [x, y] : {std::pair{-256, -256}, {0, -256}, {-256, 0}, {0, 0}})
    EXPECT_EQ(load_map(folder / fmt::format("piece_{}_{}.json", x, y)).cells,
              cells_in(whole, {x + 256, y + 256}, {256, 256}));
}

}  // namespace
}  // namespace tileloom::test
