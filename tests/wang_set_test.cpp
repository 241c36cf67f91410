#include <fmt/core.h>

#include "model.hpp"
#include "support/recipes.hpp"
#include "support/tiled.hpp"

namespace tileloom::test {
namespace {

using Corners = std::array<std::string, 4>;

Recipe load_tsx(const std::string& body, const std::string& subset = "") {
  return load_tiled(
      "a.tsx",
      R"(<tileset name="two" tilewidth="2" tileheight="2"><image source="two.png"/>)" + body +
          "</tileset>",
      subset);
}

std::string wang_set(const std::string& type, const std::string& first,
                     const std::string& name = "Set") {
  return fmt::format(
      R"(<wangsets><wangset name="{}" type="{}"><wangcolor name="A" probability="0.5"/><wangcolor name="B"/>
    <wangtile tileid="0" wangid="{}"/><wangtile tileid="1" wangid="1,1,1,1,1,1,1,1"/></wangset></wangsets>)",
      name, type, first);
}

std::vector<std::string> names_of(const Recipe& recipe) {
  std::vector<std::string> names;
  names.reserve(recipe.tiles.size());
  for (const Tile& tile : recipe.tiles) names.push_back(tile.name);
  return names;
}

TEST(WangSet, EachTypeUsesItsOwnSlotsForLabelsAndWeights) {
  const std::string chance = R"(<tile id="1" probability="3"/>)";
  const Recipe corner = load_tsx(chance + wang_set("corner", "1,2,1,2,1,2,1,1"));
  EXPECT_EQ(corner.tiles[0].corners, (Corners{"A", "B", "B", "B"}));
  EXPECT_EQ(corner.tiles[0].edges, PerSide<Edge>{});
  EXPECT_EQ(corner.tiles[0].weight, 0.5);
  EXPECT_EQ(corner.tiles[1].weight, 3.0 / 16);
  EXPECT_THAT(corner.tiles[1].tags, ElementsAre("A"));
  const Recipe edge = load_tsx(wang_set("edge", "1,0,2,0,2,0,2,0"));
  EXPECT_THAT(names_of(edge), ElementsAre("0", "1"));
  EXPECT_EQ(edge.tiles[0].edges, (PerSide<Edge>{Edge{"A"}, {"B"}, {"B"}, {"B"}}));
  const Recipe mixed = load_tsx(wang_set("mixed", "1,2,0,1,2,2,2,1"));
  EXPECT_THAT(names_of(mixed), ElementsAre("0", "1", "empty"));
  EXPECT_EQ(Model(mixed).variants()[0].edges[kEast], (Edge{"B", "none", "A"}));
  EXPECT_EQ(mixed.tiles[2].gids, std::vector<Gid>{0});
}

TEST(WangSet, FlipsAndTurnsAreThoseAllowed) {
  const auto with = [](const std::string& allowed) {
    return load_tsx("<transformations " + allowed + "/>" + wang_set("corner", "0,1,0,1,0,1,0,2"));
  };
  const Recipe down = with(R"(vflip="1" preferuntransformed="1")");
  EXPECT_THAT(names_of(down), ElementsAre("0", "1", "0@m180"));
  EXPECT_EQ(down.tiles[2].corners, (Corners{"A", "A", "A", "B"}));
  EXPECT_EQ(down.tiles[2].gids, std::vector<Gid>{0x4000'0001});
  EXPECT_EQ(down.tiles[2].art, picture({"bk", "rg"}));
  const Recipe turned = with(R"(rotate="1")");
  ASSERT_EQ(turned.tiles.size(), 8U);
  EXPECT_EQ(turned.tiles[2].gids, std::vector<Gid>{0xA000'0001});
  EXPECT_EQ(turned.tiles[2].corners, (Corners{"A", "B", "A", "A"}));
  EXPECT_EQ(with(R"(hflip="1" vflip="1")").tiles.size(), 8U);
  EXPECT_EQ(with(R"(hflip="1" rotate="1")").tiles.size(), 16U);
}

TEST(WangSet, JsonAndTheOlderFormsGiveTheSameTiles) {
  const auto json = [](const std::string& body) {
    return load_tiled("a.json",
                      R"({"name": "two", "tilewidth": 2, "tileheight": 2, "image": "two.png", )" +
                          body + "}")
        .tiles;
  };
  const std::vector<Tile> expected =
      load_tsx(R"(<wangsets><wangset type="corner"><wangcolor name="A"/><wangcolor name="B"/>
    <wangtile tileid="1" wangid="0,2,0,0,0,1,0,1"/></wangset></wangsets>)")
          .tiles;
  ASSERT_EQ(expected[0].corners, (Corners{"A", "B", "none", "A"}));
  EXPECT_EQ(
      load_tsx(
          R"(<terraintypes><terrain name="A"/><terrain name="B"/></terraintypes><tile id="1" terrain="0,1,0,"/>)")
          .tiles,
      expected);
  EXPECT_EQ(load_tsx(R"(<wangsets><wangset><wangcornercolor name="A"/><wangcornercolor name="B"/>
    <wangtile tileid="1" wangid="0x10100020"/></wangset></wangsets>)")
                .tiles,
            expected);
  EXPECT_EQ(json(R"("wangsets": [{"type": "corner", "colors": [{"name": "A"}, {"name": "B"}],
    "wangtiles": [{"tileid": 1, "wangid": [0,2,0,0,0,1,0,1]}]}])"),
            expected);
  EXPECT_EQ(
      json(
          R"("terrains": [{"name": "A"}, {"name": "B"}], "tiles": {"1": {"terrain": [0,1,0,-1]}})"),
      expected);
}

TEST(WangSet, ArtComesFromMarginsKeysAndCollections) {
  const std::string set = wang_set("edge", "1,0,1,0,1,0,1,0");
  const std::map<std::string, std::string> files{
      {"art/spaced.png", png_of(picture({"wwwwww", "wrgwbb", "wkkwbr"}))}};
  const Recipe spaced =
      load_tiled("a.tsx",
                 R"(<tileset tilewidth="2" tileheight="2" margin="1" spacing="1" columns="9">
    <image source="art\spaced.png" trans="0000ff"/>)" +
                     set + "</tileset>",
                 "", files);
  EXPECT_EQ(spaced.tiles[0].art, picture({"rg", "kk"}));
  EXPECT_EQ(spaced.tiles[1].art, picture({"..", ".r"}));
  const Recipe collection = load_tiled("a.tsx",
                                       R"(<tileset tilewidth="2" tileheight="2">
    <tile id="0" x="1" y="1" width="2" height="2"><image source="art/spaced.png"/></tile>
    <tile id="1"><image source="two.png"/></tile>)" +
                                           set + "</tileset>",
                                       "", files);
  EXPECT_EQ(collection.tiles[0].art, picture({"rg", "kk"}));
  EXPECT_EQ(collection.tiled.sprites.at(1).art.width(), 4);
  EXPECT_EQ(parse_recipe(recipe_json(collection)), collection);
}

TEST(WangSet, MistakesAreNamed) {
  const std::string plain = "1,1,1,1,1,1,1,1";
  const std::string two = wang_set("edge", plain, "Roads") + wang_set("corner", plain, "Hills");
  EXPECT_THAT(error_of([&] { load_tsx(two); }),
              HasSubstr(R"(choose one with --subset: "Roads", "Hills")"));
  EXPECT_THAT(error_of([&] { load_tsx(two, "hill"); }), HasSubstr(R"(did you mean "Hills"?)"));
  EXPECT_EQ(load_tsx(two, "Hills").tiles[0].corners[0], "A");
  EXPECT_THAT(error_of([] { load_tsx(""); }), HasSubstr("there is no terrain set"));
  EXPECT_THAT(error_of([] { load_tsx(wang_set("edge", "3,0,1,0,1,0,1,0")); }),
              HasSubstr("tile 0 has colour 3"));
  EXPECT_THAT(error_of([] { load_tsx(wang_set("edge", "1,1")); }), HasSubstr("8 numbers"));
  EXPECT_THAT(error_of([] { load_tsx(R"(<tile id="0" probability="0,5"/>)"); }),
              HasSubstr("written with a dot"));
  EXPECT_THAT(
      error_of([] { load_tiled("a.tsj", R"({"tilewidth": 2, "tileheight": 2, "image": 7})"); }),
      HasSubstr("not as Tiled writes it"));
}

TEST(Corners, TurnWithTheTileAndSuitABorderOfOneLabel) {
  const Recipe recipe = parse_recipe(
      R"({"size": [2, 2], "border": "sea", "pins": [{"at": [0, 0], "tiles": ["cape"]}], "tiles": [
    {"name": "sea", "corners": "sea"},
    {"name": "cape", "transforms": "rotate", "corners": {"northwest": "land", "northeast": "sea", "southeast": "sea", "southwest": "sea"}}]})");
  EXPECT_THAT(cell_names(solved(recipe)), ElementsAre("cape@180", "cape@270", "cape@90", "cape"));
  EXPECT_EQ(parse_recipe(recipe_json(recipe)), recipe);
  EXPECT_THAT(refusal(R"({"tiles": [{"name": "a", "corners": {"northwest": 1}}]})"),
              HasSubstr(R"("northeast" is missing)"));
}

}  // namespace
}  // namespace tileloom::test
