#include "learning.hpp"
#include "model.hpp"
#include "pixels.hpp"
#include "support/recipes.hpp"

namespace tileloom::test {
namespace {

Recipe sample_of(const std::vector<std::string>& rows, int pattern, int symmetry) {
  Recipe recipe;
  recipe.sample = picture(rows);
  recipe.pattern = pattern;
  recipe.symmetry = symmetry;
  recipe.size = {12, 10};
  return recipe;
}

Recipe flower() {
  return sample_of({"bbbbbb", "bbbbbb", "bbrbbb", "bbgbbb", "bbgbbb", "kkkkkk"}, 3, 2);
}

TEST(Sample, TransformsComeInTheOriginalsOrder) {
  Recipe recipe = sample_of({"rg", "bk"}, 2, 4);
  recipe.wrap_input = false;
  const Patterns patterns = learn(recipe).patterns;
  const auto top_row = [&](TileId id) {
    return 10 * patterns.entry_at(id, {0, 0, 0}) + patterns.entry_at(id, {1, 0, 0});
  };
  ASSERT_EQ(patterns.count(), 4);
  // As drawn, mirrored, turned anticlockwise, and that mirrored.
  EXPECT_THAT((std::vector{top_row(0), top_row(1), top_row(2), top_row(3)}),
              ElementsAre(1, 10, 13, 31));
}

TEST(Sample, PatternsWeighAsOftenAsTheyOccur) {
  const Rules rules = learn(sample_of({"kkkw"}, 1, 1)).rules;
  EXPECT_EQ(rules.weight(0), 3 * rules.weight(1));
}

TEST(Sample, EveryWindowOfTheMapIsInTheSample) {
  Recipe recipe = sample_of({"wwww", "wkkk", "wkrk", "wkkk"}, 2, 1);
  recipe.wrap_input = false;
  recipe.size = {6, 5};
  const Map map = solved(recipe);
  ASSERT_EQ(map.size, recipe.size);
  for (int cell = 0; cell < 5 * 4; ++cell) {
    Image window(2, 2);
    for (int i = 0; i < 4; ++i)
      window.at(i % 2, i / 2) = map.at(cell % 5 + i % 2, cell / 5 + i / 2).color;
    bool found = false;
    for (int i = 0; i < 9; ++i)
      found = found || window == cropped(recipe.sample, i % 3, i / 3, 2, 2);
    EXPECT_TRUE(found) << cell;
  }
}

TEST(Sample, GroundIsTheBottomRowAndNoOther) {
  for (const bool wrap : {false, true}) {
    Recipe recipe = flower();
    recipe.ground = true;
    recipe.wrap = {wrap, wrap};
    const Map map = solved(recipe);
    EXPECT_EQ(count_of(map, "#000000"), 12);
    for (int x = 0; x < 12; ++x) EXPECT_EQ(map.at(x, 9).name, "#000000");
    EXPECT_EQ(verify(recipe, map).faults, 0);
  }
}

TEST(Sample, PinsAndBordersAreColours) {
  Recipe recipe = sample_of({"wwww", "wkkk", "wkrk", "wkkk"}, 2, 8);
  recipe.border[kSouth] = recipe.border[kEast] = {"#FFF"};
  recipe.pins = {{{9, 7}, {"#ff0000"}, {}}, {{0, 9}, {"#ffffff"}, {}}};
  const Map map = solved(recipe);
  EXPECT_EQ(map.at(9, 7).name, "#ff0000");
  for (int i = 0; i < 10; ++i) EXPECT_EQ(map.at(i, 9).name + map.at(11, i).name, "#ffffff#ffffff");
}

TEST(Sample, FourHundredColoursStayDistinct) {
  Recipe recipe = load_case("many-colors.png");
  recipe.pattern = 2;
  recipe.symmetry = 1;
  recipe.size = {30, 30};
  const std::vector<std::string> names = cell_names(solved(recipe));
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), 400U);
}

TEST(Sample, WhatCannotHoldAPatternIsRefused) {
  Recipe recipe = flower();
  recipe.size = {2, 2};
  EXPECT_THAT(error_of([&] { generate(recipe); }), HasSubstr("make the map larger"));
  recipe.wrap_input = false;
  recipe.pattern = 7;
  EXPECT_THAT(error_of([&] { generate(recipe); }), HasSubstr("the sample is 6x6"));
  recipe.pattern = 0;
  EXPECT_THAT(error_of([&] { generate(recipe); }),
              HasSubstr("pattern: expected a whole number from 1"));
}

TEST(Sample, TooManyPatternsAreRefused) {
  Recipe recipe;
  recipe.sample = Image(100, 100);
  for (int i = 0; i < 10'000; ++i)
    recipe.sample.at(i % 100, i / 100) = color_of_name(std::to_string(i));
  EXPECT_THAT(error_of([&] { generate(recipe); }), HasSubstr("more than 16384 patterns"));
}

}  // namespace
}  // namespace tileloom::test
