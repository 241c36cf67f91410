#include "support/program.hpp"

#include "json.hpp"
#include "support/recipes.hpp"

namespace tileloom::test {
namespace {

constexpr std::string_view kRoads = R"("$E/roads.json")";

std::string roads(const std::string& command, const std::string& rest) {
  return command + " " + std::string(kRoads) + " " + rest;
}

TEST_F(Program, WritesEveryFormatAndVerifiesIt) {
  const Ran ran = tileloom(
      roads("generate", "--size 9x7 --seed '숲 1' --wrap -o a.PNG -o a.json -o a.csv -o a.txt"));
  ASSERT_EQ(ran.code, 0) << ran.err;
  EXPECT_EQ(ran.out, "");
  EXPECT_THAT(ran.err, HasSubstr("seed 숲 1"));
  EXPECT_THAT(folder.names(), ElementsAre("a.PNG", "a.csv", "a.json", "a.txt"));
  EXPECT_EQ(load_map(folder / "a.PNG").size, (Size{144, 112}));
  EXPECT_EQ(tileloom(roads("verify", "a.json")).out, "a.json: valid, no faults\n");
  EXPECT_EQ(tileloom(roads("verify", "a.json --size 9x8")).code, 1);
  EXPECT_EQ(tileloom(R"(verify "$C/zero-weight.json" a.json)").code, 1);
}

TEST_F(Program, ReportsARandomSeedThatGivesTheSameMapAgain) {
  const std::string seed = parse_json(tileloom(roads("generate", "--stats -o a.json")).out)["seed"];
  ASSERT_EQ(tileloom(roads("generate", "-o b.json --seed " + seed)).code, 0);
  ASSERT_EQ(tileloom(roads("generate", "-o c.json")).code, 0);
  EXPECT_EQ(folder.read("a.json"), folder.read("b.json"));
  EXPECT_NE(folder.read("a.json"), folder.read("c.json"));
}

TEST_F(Program, CountGivesTheSameMapsInOrderOnAnyNumberOfThreads) {
  const Ran one = tileloom(roads("generate", "--seed 98 --count 20 --threads 1"));
  EXPECT_EQ(tileloom(roads("generate", "--seed 98 --count 20 --threads 4")).out, one.out);
  EXPECT_THAT(one.out, testing::EndsWith(tileloom(roads("generate", "--seed 117")).out));
  const Ran stats = tileloom(roads("generate", "--seed 9 --count 2 --stats"));
  EXPECT_THAT(stats.out,
              testing::MatchesRegex(
                  R"(\{"seed":"9","outcome":"solved","mismatches":0,.*\{"seed":"10",.*)"));
  EXPECT_EQ(stats.err, "");
  EXPECT_THAT(folder.names(), IsEmpty());
}

TEST_F(Program, UsageErrorsExitWith2) {
  for (const char* flags :
       {"--size 0x4", "--order best", "--nonsense", "-o a.bmp", "--count 2 -o a.png",
        "--count 2 --seed text", "--pattern 3", "--threads 0", "--scale 0"}) {
    const Ran ran = tileloom(roads("generate", flags));
    EXPECT_EQ(ran.code, 2) << flags;
    EXPECT_THAT(ran.err, HasSubstr("--help")) << flags;
  }
  EXPECT_EQ(tileloom("").code, 2);
  EXPECT_THAT(folder.names(), IsEmpty());
}

TEST_F(Program, EveryCommandHasHelpWithExamples) {
  for (const std::string command :
       {"", "generate", "cave", "check", "verify", "import", "schema"}) {
    const Ran ran = tileloom(command + " --help");
    EXPECT_EQ(ran.code, 0);
    EXPECT_THAT(ran.out, HasSubstr("Examples:\n  tileloom " + command));
  }
}

TEST_F(Program, FailuresHaveTheirExitCodesAndLeaveTheOutputAlone) {
  folder.write("out.json", "precious");
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"missing.json", 1, "No such file"},
      {"one-sided.json", 1, R"("field" lists "fence" on its east side)"},

      {"zero-weight.json -o nowhere/a.png", 1, "cannot write nowhere/a.png"},
      {"clashing-pins.json", 3, R"((0, 0) to "sea" and the pin at (5, 6) to "land")"},
      {"all-different.png --pattern 3 --symmetry 1 --no-wrap-input --size 8x8", 3,
       "cannot be continued"},
      {"dominoes.json --size 5x5", 3, "the north border"},
      {"dominoes.json", 4, "the north border"},
  };
  for (const auto& [arguments, code, message] : cases) {
    const Ran ran = tileloom(R"(generate -o out.json "$C"/)" + arguments);
    EXPECT_EQ(ran.code, code) << arguments;
    EXPECT_THAT(ran.err, HasSubstr(message));
  }
  EXPECT_EQ(folder.read("out.json"), "precious");
  EXPECT_THAT(folder.names(), ElementsAre("out.json"));
  EXPECT_EQ(tileloom(R"(generate "$C/dominoes.json" --size 16x16 -o out.json)").code, 0);
}

TEST_F(Program, NeverOverwritesItsInput) {
  folder.write("art.png", png_of(picture({"r"})));
  folder.write("r.json", R"({"sample": "art.png"})");
  for (const char* line :
       {"generate r.json -o ./r.json", "generate r.json -o art.png", "import r.json -o r.json"}) {
    EXPECT_THAT(tileloom(line).err, HasSubstr("would destroy an input"));
  }
  EXPECT_EQ(folder.read("r.json"), R"({"sample": "art.png"})");
}

TEST_F(Program, OnATerminalShowsColourAndProgress) {
  const auto on_terminal = [&](const std::string& arguments) {
    return shell("NO_COLOR= script -qec '\"$T\" " + arguments + "' /dev/null").out;
  };
  EXPECT_THAT(on_terminal(roads("generate", "--size 4")),
              AllOf(HasSubstr("\x1b[38;2;"), HasSubstr("\u2580")));
  EXPECT_THAT(
      on_terminal(
          R"(generate "$C/dominoes.json" --work-limit 1000000000000 & sleep 2; kill $!; wait)"),
      HasSubstr("% solving"));
  EXPECT_THAT(tileloom(roads("generate", "--size 4")).out, Not(HasSubstr("\x1b")));
}

TEST_F(Program, CheckReportsAsTextOrJson) {
  const Ran text = tileloom(R"(check "$C/lonely-tile.json")");
  EXPECT_EQ(text.code, 1);
  EXPECT_THAT(text.out, HasSubstr(R"(fault: "hermit")"));
  const Json report = parse_json(tileloom(R"(check "$C/one-sided.json" --json)").out);
  EXPECT_EQ(report["findings"][0]["tiles"].dump(), R"(["field","fence"])");
  EXPECT_EQ(tileloom(roads("check", "")).code, 0);
}

TEST_F(Program, AnImportedRecipeGivesTheSameMapAndSuitsTheSchema) {
  folder.write("schema.json", tileloom("schema").out);
  for (const std::string input :
       {R"("$C/many-colors.png" --pattern 2 --symmetry 1)", R"("$E/roads.json" --wrap)",
        R"("$E/cave.json")", R"("$C/lonely-tile.json")", R"("$C/zero-weight.json")"}) {
    ASSERT_EQ(tileloom("import " + input + " -o r.json").code, 0);
    EXPECT_EQ(tileloom("generate r.json --seed 1").out,
              tileloom("generate " + input + " --seed 1").out);
    const Ran validated = shell(JSONSCHEMA_PROGRAM " -i r.json schema.json");
    EXPECT_EQ(validated.code, 0) << validated.err;
  }
  folder.write("r.json", R"({"tiles": [{"name": "a", "wieght": 1}]})");
  EXPECT_THAT(shell(JSONSCHEMA_PROGRAM " -i r.json schema.json").err, HasSubstr("wieght"));
}

TEST_F(Program, VerifiesTheSamplesPicture) {
  ASSERT_EQ(tileloom(R"(generate "$E/islands.json" --size 20 -o a.png -o b.json)").code, 0);
  EXPECT_EQ(tileloom(R"(verify "$E/islands.json" a.png)").code, 0);
  EXPECT_EQ(tileloom(R"(verify "$E/islands.json" b.json)").code, 0);
  EXPECT_THAT(tileloom(roads("verify", "a.png")).err, HasSubstr("verify the .json map"));
}

}  // namespace
}  // namespace tileloom::test
