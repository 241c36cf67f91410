#include <fmt/core.h>

#include "support/program.hpp"
#include "support/recipes.hpp"

namespace tileloom::test {
namespace {

using Docs = Program;

/// The contents of each fenced block of one language.
std::vector<std::string> blocks(const fs::path& page, const std::string& language) {
  const std::string text = read_file(page);
  const std::string fence = "```" + language + "\n";
  std::vector<std::string> found;
  for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
    at += fence.size();
    found.push_back(text.substr(at, text.find("```", at) - at));
  }
  return found;
}

TEST_F(Docs, GeneratedPagesAreUpToDate) {
  EXPECT_EQ(tileloom("schema").out, read_file(in_project("docs/recipe.schema.json")))
      << "run scripts/update-docs";
  EXPECT_EQ(tileloom("schema --markdown").out, read_file(in_project("docs/recipe-reference.md")));
}

TEST_F(Docs, EveryRecipeInTheGuideIsSoundAndSolved) {
  const std::vector<std::string> recipes = blocks(in_project("docs/recipes.md"), "json");
  ASSERT_GE(recipes.size(), 4U);
  for (const std::string& recipe : recipes) {
    folder.write("r.json", recipe);
    const Ran ran = shell(R"("$T" check r.json && "$T" generate r.json --seed 1)");
    EXPECT_EQ(ran.code, 0) << recipe << ran.out << ran.err;
  }
}

TEST_F(Docs, EveryRecipeInTheConstraintGuidesIsAnExampleThatIsSolved) {
  const std::string pages =
      read_file(in_project("docs/constraints.md")) + read_file(in_project("docs/steering.md"));
  int count = 0;
  for (const auto& file : fs::directory_iterator(in_project("examples/constraints"))) {
    EXPECT_THAT(pages, AllOf(HasSubstr(read_file(file)),
                             HasSubstr("images/" + file.path().stem().string() + ".png")));
    const std::string recipe = file.path().string();
    const Ran ran = shell(fmt::format(
        R"("$T" generate '{0}' --seed 1 -o a.json && "$T" verify '{0}' a.json)", recipe));
    EXPECT_EQ(ran.code, 0) << recipe << ran.out << ran.err;
    ++count;
  }
  EXPECT_EQ(count, 12);
}

TEST_F(Docs, TheCommandsOfTheTiledGuideWork) {
  ASSERT_EQ(shell(R"(cp "$E"/tiled/* .)").code, 0);
  const std::vector<std::string> steps = blocks(in_project("docs/tiled.md"), "sh");
  ASSERT_GE(steps.size(), 4U);
  for (const std::string& step : steps) {
    const Ran ran = shell("set -e; tileloom() { \"$T\" \"$@\" --seed 1; }\n" + step);
    EXPECT_EQ(ran.code, 0) << step << ran.err;
  }
}

TEST_F(Docs, TheCommandsOfTheOtherGuidesWork) {
  ASSERT_EQ(shell(R"(cp -r "$E" examples)").code, 0);
  for (const std::string page : {"caves.md", "command-line.md", "voxels.md"}) {
    const std::vector<std::string> steps = blocks(in_project("docs/" + page), "sh");
    ASSERT_FALSE(steps.empty()) << page;
    for (const std::string& step : steps) {
      const Ran ran = shell("set -e; tileloom() { \"$T\" \"$@\"; }\n" + step);
      EXPECT_EQ(ran.code, 0) << step << ran.err;
    }
  }
}

TEST_F(Docs, TheExampleSetsHaveNoFaultsAndSuitEveryMethod) {
  for (const std::string name : {"landscape.json", "dungeon.json", "village", "maze.json"}) {
    const Ran checked = tileloom("check \"$E\"/" + name);
    EXPECT_EQ(checked.code, 0) << checked.out;
    for (const char* method : {"wfc", "greedy", "lookahead"})
      EXPECT_EQ(
          tileloom(fmt::format(R"(generate "$E/{}" --seed 1 --stats --method {})", name, method))
              .code,
          0)
          << name << method;
  }
}

}  // namespace
}  // namespace tileloom::test
