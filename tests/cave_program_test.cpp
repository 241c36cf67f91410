#include "json.hpp"
#include "support/program.hpp"
#include "support/recipes.hpp"

namespace tileloom::test {
namespace {

using CaveProgram = Program;

TEST_F(CaveProgram, FlagsAndARecipeGiveTheSameVerifiedCave) {
  folder.write("r.json", R"({"version": 1, "size": [70, 40], "cave": {"fill": 52, "border": 1}})");
  ASSERT_EQ(
      tileloom(
          "cave --size 70x40 --fill 52 --border 1 --seed x -o a.json -o a.png -o a.svg -o a.obj")
          .code,
      0);
  ASSERT_EQ(tileloom("generate r.json --seed x -o b.json").code, 0);
  ASSERT_EQ(tileloom("cave r.json --seed x -o c.json").code, 0);
  EXPECT_EQ(folder.read("a.json"), folder.read("b.json"));
  EXPECT_EQ(folder.read("a.json"), folder.read("c.json"));
  EXPECT_EQ(load_map(folder / "a.png").size, (Size{8 * 72, 8 * 42}));
  EXPECT_EQ(tileloom("verify r.json a.json --size 70x40").code, 0);
  EXPECT_EQ(tileloom("check r.json").out, "no faults found\n");
  EXPECT_EQ(tileloom("check r.json --fill 100").code, 1);
}

TEST_F(CaveProgram, StartsFromAGridAndObeysAMask) {
  folder.write("grid.txt", ".....\r\n..#..\r\n.....\r\n");
  EXPECT_EQ(tileloom("cave --from grid.txt --raw --steps 1").out, "#...#\n.....\n#...#\n");
  folder.write("mask.png", png_of(picture({"wrrrk"})));
  EXPECT_EQ(tileloom("cave --from grid.txt --raw --steps 1 --mask mask.png").out,
            "...##\n....#\n...##\n");
  EXPECT_THAT(tileloom("cave --from grid.txt -o grid.txt").err,
              HasSubstr("would destroy an input"));
}

TEST_F(CaveProgram, NoFloorIsAnOutcomeThatSaysWhatToChange) {
  const Ran ran = tileloom("cave --size 8x8 --fill 100 --stats -o a.png");
  EXPECT_EQ(ran.code, 3);
  EXPECT_EQ(parse_json(ran.out)["outcome"], "impossible");
  EXPECT_THAT(ran.err, AllOf(HasSubstr("no floor is left"), HasSubstr("Lower the fill")));
  EXPECT_THAT(folder.names(), IsEmpty());
}

TEST_F(CaveProgram, FlagsThatDoNotApplyAreRefused) {
  for (const char* line :
       {"cave --wrap", "cave --fill 101", "cave --rule B9",
        R"(generate "$E/cave.json" --order fewest)", R"(generate "$E/roads.json" --fill 4)",
        R"(generate "$E/roads.json" --mask a.png)"}) {
    EXPECT_EQ(tileloom(line).code, 2) << line;
  }
  EXPECT_THAT(tileloom(R"(cave "$E/roads.json")").err, HasSubstr("use `tileloom generate`"));
  EXPECT_THAT(tileloom(R"(generate "$E/roads.json" -o a.glb)").err, HasSubstr("need a cave"));
}

TEST_F(CaveProgram, TheValidatorAcceptsSmallLargeAndSolidMeshes) {
  for (const std::string flags :
       {"--size 20x60 --no-closed", "--size 8 --fill 100 --raw", "--size 384x384 --fill 48"}) {
    ASSERT_EQ(tileloom("cave --seed 1 -o a.glb " + flags).code, 0);
    const Json issues = validate_glb("a.glb")["issues"];
    EXPECT_EQ(issues["numErrors"], 0) << issues;
    EXPECT_EQ(issues["numWarnings"], 0) << issues;
  }
  EXPECT_GT(validate_glb("a.glb")["info"]["totalVertexCount"], 65535);
}

}  // namespace
}  // namespace tileloom::test
