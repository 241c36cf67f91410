#include "support/recipes.hpp"

namespace tileloom::test {
namespace {

/// Each finding as "fault KIND: MESSAGE" or "note KIND: MESSAGE".
std::vector<std::string> findings(const Recipe& recipe) {
  std::vector<std::string> lines;
  for (const Finding& finding : diagnose(recipe).findings) {
    lines.push_back((finding.fault ? "fault " : "note ") + finding.kind + ": " + finding.message);
  }
  return lines;
}

TEST(Doctor, FindsNothingInSoundSets) {
  EXPECT_THAT(findings(load_recipe(in_project("examples/roads.json"))), IsEmpty());
  EXPECT_THAT(findings(load_recipe(in_project("examples/islands.json"))), IsEmpty());
  EXPECT_THAT(findings(load_case("zero-weight.json")), IsEmpty());
}

TEST(Doctor, ListsEveryOneSidedRule) {
  Recipe recipe = load_case("one-sided.json");
  recipe.tiles[1].neighbors[kNorth] = {"fence", "field"};
  EXPECT_THAT(findings(recipe),
              ElementsAre(HasSubstr(R"(fault one_sided: "field" lists "fence" on its east)"),
                          HasSubstr(R"(fault one_sided: "fence" lists "field" on its north)")));
}

TEST(Doctor, NamesTilesThatNeverAppear) {
  EXPECT_THAT(
      findings(load_case("lonely-tile.json")),
      ElementsAre(HasSubstr(R"(fault never_appears: "hermit" can never appear: nothing fits)")));
  Recipe recipe = load_case("zero-weight.json");
  recipe.pins.clear();
  EXPECT_THAT(findings(recipe),
              ElementsAre(AllOf(HasSubstr("note never_appears"), HasSubstr("weight is 0"))));
}

TEST(Doctor, NamesLabelsWithoutAPartnerUnlessTheBorderIsOne) {
  Recipe recipe;
  recipe.tiles = {edge_tile("field", "ffff"), edge_tile("coast", "fsff")};
  EXPECT_THAT(
      findings(recipe),
      ElementsAre(
          HasSubstr(R"(fault unmatched_label: the label "s" is on the east side of "coast")"),
          HasSubstr(R"(note edge_only: "coast")")));
  recipe.border[kEast] = {"s"};
  EXPECT_THAT(findings(recipe), ElementsAre(HasSubstr("note edge_only")));
}

TEST(Doctor, NamesImpossibleBorders) {
  Recipe recipe = load_case("clashing-pins.json");
  recipe.pins.clear();
  recipe.border[kWest] = {"lava"};
  EXPECT_THAT(
      findings(recipe),
      ElementsAre(R"(fault impossible_border: no tile fits against the west border "lava")"));
  recipe.border[kWest] = {"w"};
  recipe.border[kEast] = {"g"};
  EXPECT_THAT(findings(recipe),
              ElementsAre(AllOf(HasSubstr("fault impossible:"), HasSubstr("east border"),
                                HasSubstr("west border"))));
}

TEST(Doctor, SaysWhenATrialGetsNowhere) {
  EXPECT_THAT(findings(load_case("dominoes.json")), ElementsAre(HasSubstr("note hard")));
}

TEST(Verifier, NamesEachKindOfFault) {
  Recipe recipe;
  recipe.tiles = {edge_tile("sea", "wwww"), edge_tile("land", "gggg"),
                  edge_tile("wreck", "wwww", 0)};
  recipe.border[kWest] = {"w"};
  recipe.pins = {{{1, 0}, {"land"}, {}}};
  Palette palette(4);
  palette[0].name = "wreck";
  palette[1].name = "land";
  palette[2].name = "sea";
  palette[3].name = "lava";
  const Verdict verdict =
      verify(recipe, {{4, 1}, {}, "", std::make_shared<Palette>(palette), {1, 2, 0, 3}, {}});
  EXPECT_EQ(verdict.faults, 5);
  EXPECT_THAT(verdict.messages,
              ElementsAre(R"(at (3, 0): the rules have no tile "lava")",
                          R"(at (0, 0): "land" may not have "sea" on its east side)",
                          R"(at (0, 0): "land" breaks the west border "w")",
                          R"(at (1, 0): "sea" breaks the pin at (1, 0) to "land")",
                          R"(at (2, 0): "wreck" has weight 0, and no pin asks for it here)"));
}

TEST(Verifier, FindsAWindowThatTheSampleLacks) {
  Recipe recipe;
  recipe.sample = picture({"kw", "wk"});
  recipe.pattern = 2;
  recipe.size = {5, 5};
  Map map = solved(recipe);
  EXPECT_EQ(verify(recipe, map).faults, 0);
  map.wrap.x = true;
  EXPECT_EQ(verify(recipe, map).faults, 4);
  map.wrap.x = false;
  map.cells[0] ^= 1;
  EXPECT_THAT(verify(recipe, map).messages,
              ElementsAre("at (0, 0): these 2x2 cells are not in the sample"));
}

std::vector<Finding> findings_of(const Recipe& recipe, const std::string& kind) {
  std::vector<Finding> findings = diagnose(recipe).findings;
  std::erase_if(findings, [&](const Finding& finding) { return finding.kind != kind; });
  return findings;
}

TEST(Doctor, NamesAndDrawsTheTilesThatASetLacks) {
  Recipe recipe = load_recipe(in_project("examples/tiled/meadow.tsx"));
  EXPECT_TRUE(diagnose(recipe).missing_tiles.empty());
  std::erase_if(recipe.tiles, [](const Tile& tile) {
    return tile.corners == std::array<std::string, 4>{"Rock", "Sand", "Sand", "Sand"};
  });
  EXPECT_THAT(findings_of(recipe, "missing_tiles").at(0).tiles, ElementsAre("Rock Sand Sand Sand"));
  const Image drawn = diagnose(recipe).missing_tiles;
  const Generator generator(recipe);
  EXPECT_EQ(drawn.at(6, 6), generator.palette()[3].color);
  EXPECT_EQ(drawn.at(24, 6), generator.palette()[1].color);
  // Of the 16 ways for corridors to meet rock, this set lacks only the crossing.
  EXPECT_THAT(findings_of(load_case("dungeon.json"), "missing_tiles").at(0).tiles,
              ElementsAre("o o o o"));
}

TEST(Doctor, FindsLabelsAndColoursThatNearlyMatch) {
  const auto near_misses = [](const std::string& usual, const std::string& rare) {
    Recipe recipe;
    recipe.tiles = {edge_tile("a", "xxxx"), edge_tile("b", "xxxx"), edge_tile("odd", "xxxx")};
    for (Tile& tile : recipe.tiles)
      tile.edges[kNorth] = tile.edges[kSouth] = {tile.name == "odd" ? rare : usual};
    return findings_of(recipe, "near_miss");
  };
  EXPECT_EQ(near_misses("grass", "gras").at(0).message,
            R"("gras", on "odd", is nearly "grass", but does not match it)");
  EXPECT_EQ(near_misses("deep water", "Deep_Water").size(), 1U);
  EXPECT_EQ(near_misses("#7a7a7a", "#777777").size(), 1U);
  for (const auto& [usual, rare] :
       {std::pair{"wall1", "wall2"}, {"#7a7a7a", "#606060"}, {"sand", "rock"}})
    EXPECT_THAT(near_misses(usual, rare), IsEmpty());
}

TEST(Doctor, NamesOnlyThePinsThatClashEvenIfItTakesASearch) {
  // A hole leaves an odd number of cells for dominoes to cover. A pinned domino is no part of that.
  Recipe recipe = load_case("dominoes.json");
  recipe.size = {4, 4};
  recipe.tiles.push_back(edge_tile("hole", "xxxx", 0));
  Names halves;
  for (const Tile& tile : recipe.tiles) halves.push_back(tile.name);
  halves.pop_back();
  recipe.pins = {{{1, 2}, halves, {}}, {{3, 3}, {"hole"}, {}}};
  EXPECT_THAT(findings_of(recipe, "clashing_pins").at(0).message,
              testing::EndsWith(R"(that: the pin at (3, 3) to "hole")"));
  recipe = load_case("clashing-pins.json");
  recipe.pins.push_back({{2, 2}, {"sea", "land"}, {}});
  EXPECT_THAT(findings_of(recipe, "clashing_pins").at(0).message,
              AllOf(HasSubstr("(0, 0)"), HasSubstr("(5, 6)"), Not(HasSubstr("(2, 2)"))));
}

TEST(Doctor, FindsATorusOrSaysNothing) {
  Recipe recipe = parse_recipe(R"({"examples": [["abc", "def"]], "wrap_input": true})");
  EXPECT_EQ(diagnose(recipe).torus, (Size{3, 2}));
  recipe.wrap_input = false;
  EXPECT_EQ(diagnose(recipe).torus, std::nullopt);
}

TEST(Doctor, MeasuresConflictsAndNamesTheTilesBehindThem) {
  const Diagnosis easy = diagnose(load_recipe(in_project("examples/tiled/meadow.tsx")));
  EXPECT_EQ(easy.trials, 20);
  EXPECT_EQ(easy.conflict_rate, 0);
  const Diagnosis hard = diagnose(load_recipe(in_project("examples/dungeon.json")));
  EXPECT_GT(hard.conflict_rate, 0.001);
  ASSERT_EQ(hard.conflict_tiles.size(), 5U);
  EXPECT_GE(hard.conflict_tiles.front().conflicts, hard.conflict_tiles.back().conflicts);
}

}  // namespace
}  // namespace tileloom::test
