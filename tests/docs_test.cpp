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

}  // namespace
}  // namespace tileloom::test
