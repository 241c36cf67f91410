// Shares, guides and passes, and recipes that build on other inputs.
#include <algorithm>

#include "map_json.hpp"
#include "support/caves.hpp"
#include "support/recipes.hpp"
#include "support/tiled.hpp"

namespace tileloom::test {
namespace {

Recipe meadow(Size size) {
  Recipe recipe = load_recipe(in_project("examples/tiled/meadow.tsx"));
  recipe.size = size;
  return recipe;
}

/// The north-west corners that show a terrain, as floor.
Sketch where(const std::string& terrain, const Recipe& recipe, const Map& map) {
  Sketch rows(map.size.height);
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell)
    rows[cell / map.size.width] += recipe.tiles[map.cells[cell]].corners[0] == terrain ? '.' : '#';
  return rows;
}

double percent_of(const Sketch& rows) {
  double count = 0;
  for (const std::string& row : rows)
    count += static_cast<double>(std::count(row.begin(), row.end(), '.'));
  return 100 * count / static_cast<double>(rows.size() * rows[0].size());
}

/// The length of the run that a cell of floor lies in, on average.
double width_of(const Sketch& rows) {
  double cells = 0;
  double squares = 0;
  for (const std::string& row : rows) {
    for (std::size_t first = row.find('.'); first != std::string::npos;) {
      const std::size_t end = std::min(row.find('#', first), row.size());
      cells += static_cast<double>(end - first);
      squares += static_cast<double>((end - first) * (end - first));
      first = row.find('.', end);
    }
  }
  return squares / cells;
}

TEST(Shares, AreMetByEveryMethod) {
  for (const Method method : kMethods) {
    for (const double sand : {30, 70, 90}) {
      Recipe recipe = meadow({64, 48});
      recipe.method = method;
      recipe.wrap.x = sand == 70;
      recipe.shares = {{"Sand", sand}, {"Water", 8}};
      const Map map = solved(recipe);
      EXPECT_NEAR(percent_of(where("Sand", recipe, map)), sand, 5);
      EXPECT_NEAR(percent_of(where("Water", recipe, map)), 8, 5);
      EXPECT_EQ(verify(recipe, map).faults, 0);
      recipe.shares[1].percent = 0;
      EXPECT_THAT(verify(recipe, map).messages,
                  ElementsAre(HasSubstr(R"(the share of "Water" is)")));
    }
  }
}

TEST(Shares, ComeInPatchesOfAboutTheWidthAsked) {
  for (const int patch : {8, 20}) {
    Recipe recipe = meadow({200, 200});
    recipe.shares = {{"Sand", 50}, {"Grass", 20}};
    recipe.patch = patch;
    EXPECT_NEAR(width_of(where("Grass", recipe, solved(recipe))), patch, patch * 0.35);
  }
}

TEST(Shares, ATerrainSetHasRegionsWithNoSettings) {
  Recipe recipe = meadow({96, 96});
  const auto pure_percent = [&] {
    const Map map = solved(recipe);
    return 100 *
           std::count_if(map.cells.begin(), map.cells.end(),
                         [&](std::uint16_t cell) { return !recipe.tiles[cell].tags.empty(); }) /
           96 / 96;
  };
  EXPECT_GT(pure_percent(), 65);
  for (const char* terrain : {"Water", "Sand", "Grass", "Rock"})
    EXPECT_GT(percent_of(where(terrain, recipe, solved(recipe))), 10);
  recipe.patch = 0;
  EXPECT_LT(pure_percent(), 30);
}

TEST(Shares, NameTilesTagsAndColoursToo) {
  Recipe recipe = load_recipe(in_project("examples/islands.json"));
  const std::string sea = solved(recipe).at(0, 0).name;
  for (const double percent : {35, 70}) {
    recipe.shares = {{sea, percent}};
    const Map map = solved(recipe);
    EXPECT_NEAR(
        100.0 * static_cast<double>(count_of(map, sea)) / static_cast<double>(map.cells.size()),
        percent, 5);
  }
}

TEST(Shares, ThoseThatCannotBeAreNamed) {
  Recipe recipe =
      parse_recipe(R"({"size": [16, 16], "shares": {"black": 80}, "work_limit": 200000, "tiles": [
    {"name": "black", "edges": {"north": 1, "east": 2, "south": 2, "west": 1}}, {"name": "white", "edges": {"north": 2, "east": 1, "south": 1, "west": 2}}]})");
  EXPECT_THAT(generate(recipe).failure.message,
              HasSubstr(R"(the share of "black" was not met: it came to 50%)"));
  set_parameter(recipe, "shares", "black=80%, white=30");
  EXPECT_THAT(error_of([&] { generate(recipe); }), HasSubstr("add up to 100 at most"));
  set_parameter(recipe, "shares", "blak=1");
  EXPECT_THAT(error_of([&] { generate(recipe); }), HasSubstr(R"(did you mean "black"?)"));
}

TEST(Guides, MultiplyWeightsByTheirLightAndDark) {
  for (const Method method : kMethods) {
    Recipe recipe;
    recipe.size = {200, 100};
    recipe.method = method;
    recipe.tiles = {edge_tile("a", "xxxx"), edge_tile("b", "xxxx")};
    recipe.guides = {{.tiles = {"a"}, .picture = picture({"k", "w"}), .dark = 0.25, .light = 4}};
    const Map map = solved(recipe);
    const auto middle = map.cells.begin() + 10'000;
    EXPECT_NEAR(std::count(map.cells.begin(), middle, 0), 2000, 150);
    EXPECT_NEAR(std::count(middle, map.cells.end(), 0), 8000, 150);
    EXPECT_EQ(parse_recipe(recipe_json(recipe)), recipe);
  }
}

TEST(Guides, AnIslandHasSeaAllRound) {
  const Recipe recipe = load_recipe(in_project("examples/constraints/guide.json"));
  const Sketch water = where("Water", recipe, solved(recipe));
  EXPECT_GT(percent_of({water.front(), water.back()}), 70);
  EXPECT_LT(percent_of({water[16].substr(17, 20)}), 20);
}

TEST(Passes, LieOnlyWhereTheLayerBelowAllows) {
  Recipe recipe = parse_recipe(R"({"size": [40, 30], "cave": {}, "passes": [
    {"tiles": [{"name": "none", "edges": 0}, {"name": "torch", "on": ["solid"], "edges": 0}, {"name": "coin", "not_on": ["wall"], "edges": 0}],
     "constraints": [{"type": "count", "tiles": ["coin"], "min": 9, "max": 9}]},
    {"tiles": [{"name": "none", "edges": 0}, {"name": "smoke", "on": ["torch"], "edges": 0}]}]})");
  EXPECT_EQ(parse_recipe(recipe_json(recipe)), recipe);
  Job job(Generator(recipe), "");
  while (!job.advance(50)) {
  }
  Map map = parse_map_json(written(job.finish().map, MapFormat::kJson));
  ASSERT_EQ(map.passes.size(), 2U);
  EXPECT_EQ(map.passes[1].cells, solved(recipe).passes[1].cells);
  EXPECT_EQ(count_of(map.passes[0], "coin"), 9);
  const std::string stacks = written(map, MapFormat::kCsv);
  EXPECT_THAT(stacks, AllOf(HasSubstr("wall+torch+smoke"), HasSubstr("floor+coin+none"),
                            Not(HasSubstr("floor+torch")), Not(HasSubstr("wall+coin")),
                            Not(HasSubstr("none+smoke"))));
  EXPECT_EQ(verify(recipe, map).faults, 0);
  map.passes[0].cells[0] = 2;
  EXPECT_THAT(verify(recipe, map).messages,
              testing::Contains(AllOf(HasSubstr("passes: item 1: at (0, 0)"),
                                      HasSubstr(R"("coin" is not allowed)"))));
  recipe.passes[1].tiles[1].on = {"toch"};
  EXPECT_THAT(
      error_of([&] { Generator{recipe}; }),
      HasSubstr(R"(passes: item 2: tile "smoke": no layer below has a tile or tag "toch")"));
}

TEST_F(TiledProgram, PassesAndRoutesAreLayersAndObjects) {
  ASSERT_EQ(
      tileloom(
          R"(generate "$E/constraints/passes.json" --size 30x20 --seed 1 -o a.tmx -o a.png -o a.gif)")
          .code,
      0);
  EXPECT_EQ(differing_pixels("a.tmx", "a.png"), 0);
  EXPECT_EQ(exported("a.tmx")["layers"][1]["name"], "Pass 1");
  ASSERT_EQ(tileloom(R"(generate "$E/constraints/through.json" --seed 1 -o b.tmj -o b.json)").code,
            0);
  const Json objects = exported("b.tmj")["layers"][1]["objects"];
  EXPECT_EQ(objects[0]["width"], 40);
  EXPECT_EQ(objects[1]["polyline"].size(), load_map(folder / "b.json").route.size());
}

TEST(Base, IsAddedToAndOverridden) {
  const LoadOptions files = from_memory(
      {{"set/a.json",
        R"({"size": [3, 3], "seed": "a", "tiles": [{"name": "a", "edges": 0}], "pins": [{"at": [0, 0], "tiles": ["a"]}]})"},
       {"b.json", R"({"base": "set/a.json", "seed": "b", "tiles": [{"name": "b", "edges": 0}]})"},
       {"self.json", R"({"base": "self.json"})"}});
  const Recipe recipe = load_recipe("b.json", files);
  EXPECT_EQ(recipe.seed + recipe.tiles.at(0).name + recipe.tiles.at(1).name, "bab");
  EXPECT_EQ(recipe.size.width + recipe.pins.size(), 4U);
  EXPECT_THAT(error_of([&] { load_recipe("self.json", files); }), HasSubstr("it is its own base"));
  EXPECT_THAT(refusal(R"({"base": "a.tsx"})"),
              HasSubstr("`tileloom import` writes it into the recipe"));
}

}  // namespace
}  // namespace tileloom::test
