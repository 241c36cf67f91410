#include "support/recipes.hpp"
#include "value_codecs.hpp"

namespace tileloom::test {
namespace {

constexpr std::string_view kEveryKey = R"({
  "$schema": "x", "version": 1, "size": [5, 4], /* a comment */ "seed": 12, "wrap": ["x"],
  "method": "wfc", "order": "fewest", "recover": "repair", "work_limit": 9000000000,
  "border": {"north": ["a", "b"]}, "colors": {"█": "#123", "숲": "#01020304"}, "constraints": [],
  "pins": [{"at": [1, 2], "tiles": ["길"], "tags": ["t"]}],
  "tiles": [
    {"name": "길", "weight": 0.1, "edges": "a", "transforms": "all", "art": ["█숲", "숲숲"], "tags": ["t"]},
    {"name": "b", "neighbors": {"east": []}, "color": "#abcdef", "symbol": "\"",
     "variant_of": {"tile": "c", "rotation": 270, "mirrored": true}}]})";

TEST(RecipeJson, ReadsEveryKey) {
  const Recipe recipe = parse_recipe(kEveryKey);
  EXPECT_EQ(recipe.seed, "12");
  EXPECT_EQ(recipe.wrap, (Wrap{true, false}));
  EXPECT_EQ(recipe.order, Order::kFewest);
  EXPECT_EQ(recipe.recover, Recovery::kRepair);
  EXPECT_EQ(recipe.work_limit, 9'000'000'000);
  EXPECT_THAT(recipe.border[kNorth], ElementsAre("a", "b"));
  EXPECT_EQ(recipe.tiles[0].art.at(1, 0), (Color{1, 2, 3, 4}));
  EXPECT_THAT(recipe.tiles[0].edges[kWest], ElementsAre("a"));
  EXPECT_TRUE(recipe.tiles[1].neighbors[kEast].has_value());
  EXPECT_FALSE(recipe.tiles[1].neighbors[kWest].has_value());
  EXPECT_EQ(recipe.tiles[1].variant_of, (VariantOf{"c", 270, true}));
}

TEST(RecipeJson, WhatIsWrittenReadsBackEqual) {
  for (const Recipe& recipe :
       {parse_recipe(kEveryKey), load_case("many-colors.png"), random_edges(9, 2, true),
        load_recipe(in_project("examples/roads.json"))}) {
    EXPECT_TRUE(parse_recipe(recipe_json(recipe)) == recipe) << recipe_json(recipe);
  }
}

TEST(RecipeJson, AnUnknownKeySuggestsTheNearest) {
  EXPECT_EQ(refusal(R"({"tyles": []})"), R"(unknown key "tyles"; did you mean "tiles"?)");
  EXPECT_EQ(refusal(R"({"tiles": [{"name": "a", "neighbours": {}}]})"),
            R"(tiles: item 1 ("a"): unknown key "neighbours"; did you mean "neighbors"?)");
  EXPECT_THAT(refusal(R"({"border": {"North": "x"}})"), HasSubstr(R"(did you mean "north"?)"));
}

TEST(RecipeJson, BadValuesNameTheirPlace) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "not valid JSON"},
      {"{\n\"size\": [1, 2],\n}", "line 3"},
      {"[]", "expected an object"},
      {R"({"version": 2, "new": 1})", "reads only version 1"},
      {R"({"size": [4, 4], "size": [5, 5]})", R"("size" appears twice)"},
      {R"({"size": [4.5, 4]})", "size: expected a whole number from 1 to 65536, not 4.5"},
      {R"({"size": 4})", "size: expected [width, height]"},
      {R"({"order": "best"})", R"(order: expected "auto", "entropy", "fewest" or "scanline")"},
      {R"({"pattern": 2})", R"(needs a "sample")"},
      {R"({"cells": []})", "this is a map"},
      {R"({"constraints": [{"type": "cuont"}]})", R"(or "mirror", not "cuont")"},
      {R"({"pins": [{"tiles": ["a"]}]})", R"(pins: item 1: the key "at" is missing)"},
      {R"({"tiles": [{"name": "a", "weight": "0,5"}]})", "weight: expected a number"},
      {R"({"tiles": [{"name": "a", "weight": -1}]})", "weight: expected a number from 0"},
      {R"({"tiles": [{"name": "a", "edges": ["a", "b", "c", "d"]}]})", "a key for each side"},
      {R"({"tiles": [{"name": "a", "color": "green"}]})", "color: expected a colour"},
      {R"({"tiles": [{"name": "a", "art": "a.png"}]})", "cannot be opened from here"},
      {R"({"sample": ["?"]})", R"(row 1 uses "?"; add it to "colors")"},
      {R"({"colors": {".": "#000"}, "sample": ["..", "."]})", "row 2 has 1 characters"},
      {std::string(100'000, '['), "nested more than 96 deep"},
  };
  for (const auto& [json, message] : cases) EXPECT_THAT(refusal(json), HasSubstr(message));
}

TEST(RecipeJson, EveryTruncationIsAnError) {
  for (std::size_t length = 0; length < kEveryKey.size(); ++length) {
    EXPECT_THAT(refusal(std::string(kEveryKey.substr(0, length))), HasSubstr("not valid JSON"));
  }
}

TEST(RecipeJson, AByteOrderMarkAndWindowsLineEndsChangeNothing) {
  EXPECT_TRUE(parse_recipe("\xEF\xBB\xBF// note\r\n" + std::string(kEveryKey) + "\r\n") ==
              parse_recipe(kEveryKey));
}

TEST(RecipeJson, ArtComesFromFilesBesideTheRecipe) {
  const auto load = [](const std::string& art) {
    return load_recipe("set/r.JSON",
                       from_memory({{"set/r.JSON", R"({"sample": )" + art + "}"},
                                    {"set/art/숲.png", png_of(picture({"rg", "bk"}))}}))
        .sample;
  };
  EXPECT_EQ(load(R"("art\\숲.png")"), picture({"rg", "bk"}));
  EXPECT_EQ(load(R"({"file": "art/숲.png", "rect": [1, 0, 1, 2]})"), picture({"g", "k"}));
  EXPECT_THAT(error_of([&] { load(R"({"file": "art/숲.png", "rect": [1, 0, 2, 2]})"); }),
              HasSubstr("inside the 2x2 picture"));
  EXPECT_THAT(error_of([&] { load(R"("gone.png")"); }),
              HasSubstr("set/r.JSON: sample: cannot read set/gone.png"));
}

TEST(RecipeJson, AnAtlasNamedWholeByEveryTileIsRefused) {
  Document document{
      {}, [](const std::string&) { return Image(8, 8); }, {}, {}, limits::kInputPixels - 64};
  EXPECT_EQ(art_codec().read("atlas.png", document).width(), 8);
  EXPECT_THAT(error_of([&] { art_codec().read("atlas.png", document); }),
              HasSubstr("past the limit"));
}

TEST(Parameters, AreSetFromText) {
  Recipe recipe;
  set_parameter(recipe, "size", "3X04x5");
  set_parameter(recipe, "wrap_input", "false");
  set_parameter(recipe, "seed", "007");
  EXPECT_EQ(recipe.size, (Size{3, 4, 5}));
  EXPECT_EQ(recipe.wrap_input, false);
  EXPECT_EQ(recipe.seed, "007");
  for (const char* size :
       {"", "x", "3x", "0x4", "-1x4", "1x2x3x4", "4.5x4", "99999999999999999999x1"}) {
    EXPECT_THAT(error_of([&] { set_parameter(recipe, "size", size); }), HasSubstr("expected"))
        << size;
  }
  EXPECT_THAT(error_of([&] { set_parameter(recipe, "sise", "1"); }),
              HasSubstr(R"(did you mean "size"?)"));
}

TEST(Parameters, TheirDefaultsAreTheRecipes) {
  Recipe defaults;
  defaults.cave.emplace();
  Recipe recipe = defaults;
  for (const Parameter& parameter : parameters())
    set_parameter(recipe, parameter.name, parameter.default_text);
  EXPECT_TRUE(recipe == defaults);
}

}  // namespace
}  // namespace tileloom::test
