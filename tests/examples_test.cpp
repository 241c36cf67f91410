// Learning from example maps of every kind.
#include <fmt/core.h>

#include <set>

#include "drawings.hpp"
#include "model.hpp"
#include "random.hpp"
#include "support/models.hpp"
#include "support/recipes.hpp"
#include "support/tiled.hpp"

namespace tileloom::test {
namespace {

std::vector<std::string> names_in(const Drawing& drawing) {
  std::vector<std::string> names;
  names.reserve(drawing.cells.size());
  for (const std::uint16_t cell : drawing.cells)
    names.push_back(cell == Drawing::kBlank ? "?" : drawing.names[cell]);
  return names;
}

std::vector<std::string> cells_of(const std::string& name, const std::string& text) {
  return names_in(load_tiled(name, text).examples.at(0));
}

std::set<std::string> windows_of(const Drawing& drawing, int width, int height) {
  const std::vector<std::string> names = names_in(drawing);
  std::set<std::string> windows;
  for (int top = 0; top + height <= drawing.size.height; ++top) {
    for (int left = 0; left + width <= drawing.size.width; ++left) {
      std::string window;
      for (int i = 0; i < width * height; ++i)
        window += names[(top + i / width) * drawing.size.width + left + i % width] + " ";
      windows.insert(window);
    }
  }
  return windows;
}

TEST(ExampleMap, EveryEncodingGivesTheSameCells) {
  const auto expected = ElementsAre("0", "1@m0", "empty", "0@90");
  for (
      const char* data :
      {R"(<data encoding="csv"> 1,2147483650,
                                0, 2952790017 </data>)",
       R"(<data><tile gid="1"/><tile gid="2147483650"/><tile/><tile gid="2684354561"/></data>)",
       R"(<data encoding="base64"> AQAAAAIAAIAAAAAAAQAAoA== </data>)",
       R"(<data encoding="base64" compression="zlib">eJxjZGBgYGJgaABSDIwMDAsABVwBJQ==</data>)",
       R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkYGBgYmBoAFIMjAwMCwCZgNemEAAAAA==</data>)",
       R"(<data encoding="base64" compression="zstd">KLUv/SAQgQAAAQAAAAIAAIAAAAAAAQAAoA==</data>)"}) {
    EXPECT_THAT(cells_of("a.TMX", tmx_of(2, 2, fmt::format("<layer>{}</layer>", data))), expected)
        << data;
  }
  for (
      const char* data :
      {R"("data": [1, 2147483650, 0, 2684354561])",
       R"("encoding": "base64", "compression": "zlib", "data": "eJxjZGBgYGJgaABSDIwMDAsABVwBJQ==")"}) {
    EXPECT_THAT(
        cells_of("a.json", std::string(R"({"width": 2, "height": 2, "tilewidth": 2, "tileheight": 2,
      "tilesets": [{"firstgid": 1, "image": "two.png", "tilewidth": 2, "tileheight": 2}], "layers": [{"type": "tilelayer", )") +
                               data + "}]}"),
        expected);
  }
}

TEST(ExampleMap, AnInfiniteMapIsCutToItsPaintAndMissingChunksAreUnknown) {
  EXPECT_THAT(cells_of("a.tmx", tmx_of(9, 9, R"(<layer><data encoding="csv">
      <chunk x="-2" y="-1" width="2" height="1">0,1</chunk><chunk x="0" y="0" width="3" height="1">0,2,0</chunk></data></layer>)",
                                       R"(infinite="1")")),
              ElementsAre("0", "?", "?", "?", "empty", "1"));
}

TEST(ExampleMap, LayersInGroupsAreOneStackOverSeveralTilesets) {
  const Recipe recipe = load_tiled(
      "a.tmx",
      tmx_of(3, 1,
             R"(<tileset firstgid="7" source="sets/b.tsx"/>)" + layer_of("low", "1,1,0") +
                 R"(<objectgroup/><group name="g">)" + layer_of("high", "0,8,7") + "</group>"),
      "",
      {{"sets/b.tsx", R"(<tileset tilewidth="2" tileheight="2"><image source="b.png"/></tileset>)"},
       {"sets/b.png", png_of(picture({"ggw.", "gg.."}))}});
  EXPECT_THAT(names_in(recipe.examples[0]), ElementsAre("0", "0+2:1", "empty+2:0"));
  EXPECT_EQ(recipe.tiles[1].gids, (std::vector<Gid>{1, 8}));
  EXPECT_EQ(recipe.tiles[1].art, picture({"wg", "bk"}));
  EXPECT_EQ(parse_recipe(recipe_json(recipe)), recipe);
}

TEST(ExampleMap, SeveralShareTheirTilesWhateverTheirNumbers) {
  LoadOptions options = from_memory(
      {{"two.png", two_tiles_png()},
       {"a.tmx", tmx_of(2, 1, layer_of("l", "1,1"))},
       {"b.tmx",
        R"(<map width="2" height="1" tilewidth="2" tileheight="2"><tileset firstgid="50" tilewidth="2" tileheight="2">
         <image source="two.png"/></tileset>)" +
            layer_of("other", "50,51") + "</map>"},
       {"c.txt", "ab"}});
  options.more_examples = {"b.tmx"};
  const Recipe recipe = load_recipe("a.tmx", options);
  EXPECT_THAT(names_in(recipe.examples.at(1)), ElementsAre("0", "1"));
  EXPECT_EQ(recipe.tiles.at(1).gids, std::vector<Gid>{2});
  options.more_examples = {"c.txt"};
  EXPECT_THAT(error_of([&] { load_recipe("a.tmx", options); }),
              HasSubstr("c.txt: the first example is a map of Tiled's"));
}

TEST(ExampleMap, BadMapsAreRefused) {
  const std::map<std::string, std::string> cases{
      {tmx_of(1, 1, layer_of("l", "1"), R"(orientation="hexagonal")"),
       R"("hexagonal", and only orthogonal and isometric)"},
      {tmx_of(1, 1, layer_of("l", "1"), R"(orientation="staggered")"), R"("staggered", and only)"},
      {tmx_of(2, 1, layer_of("l", "1")), R"(layer "l": it should have 2 cells, but has 1)"},
      {tmx_of(1, 1, layer_of("l", "3")), "tile 3, which is in none"},
      {tmx_of(1, 1, layer_of("l", "x")), "not the number of a tile"},
      {tmx_of(1, 1, ""), "no tile layer"},
      {tmx_of(
           1, 1,
           R"(<layer><data encoding="base64" compression="zlib">eJxjZGBgYGJgaABSDIwMDAsABVwBJQ==</data></layer>)"),
       "does not hold 1 cells"},
      {tmx_of(60000, 60000, R"(<layer><data encoding="base64">AAAA</data></layer>)"),
       "past the limit"}};
  for (const auto& bad : cases)
    EXPECT_THAT(error_of([&] { load_tiled("a.tmx", bad.first); }), HasSubstr(bad.second));
  const std::string whole = tmx_of(1, 1, layer_of("l", "1"));
  for (std::size_t length = 0; length < whole.size(); ++length)
    EXPECT_THAT(error_of([&] { load_tiled("a.tmx", whole.substr(0, length)); }),
                HasSubstr("not well-formed"));
}

TEST(ExampleGrid, TextAndCsvAsPeopleSaveThem) {
  const auto expected = ElementsAre("a", "숲", "?", "a");
  for (const char* text : {"a숲\n?a", "\xEF\xBB\xBF\r\na숲 \r\n?a\r\n\r\n", "a숲\r?a\r"})
    EXPECT_THAT(cells_of("a.txt", text), expected);
  for (const char* text : {"a,숲\n,a\n", "\uFEFFa;숲\r\n\r\n?;a\r\n", "\"a\", 숲 ,\n,\"a\",\n",
                           "a,숲,\n?,a", "sep=;\na;숲\n;a", "a\t숲\n\ta"})
    EXPECT_THAT(cells_of("a.csv", text), expected) << text;
  EXPECT_THAT(cells_of("a.csv", "\"x,\"\"y\",\"'-1\""), ElementsAre("x,\"y", "-1"));
  EXPECT_THAT(cells_of("a.txt", "# #\n#"), ElementsAre("#", " ", "#", "#", " ", " "));
  EXPECT_THAT(error_of([] { cells_of("a.txt", "ab\na"); }), HasSubstr("row 2 has 1 characters"));
  EXPECT_THAT(error_of([] { cells_of("a.csv", "a,b\na"); }), HasSubstr("row 2 has 1 cells"));
  EXPECT_THAT(error_of([] { cells_of("a.csv", std::string("a\0,\0", 4)); }),
              HasSubstr("save it as UTF-8"));
}

TEST(ExampleGrid, AScreenshotIsCutIntoTiles) {
  LoadOptions options = from_memory({{"a.png", png_of(picture({"rgkkrg", "rgkkrg"}))}});
  options.tile_size = {2, 2};
  const Recipe recipe = load_recipe("a.png", options);
  EXPECT_THAT(names_in(recipe.examples[0]), ElementsAre("t0", "t1", "t0"));
  EXPECT_EQ(recipe.tiles[0].art, picture({"rg", "rg"}));
  options.tile_size = {4, 2};
  EXPECT_THAT(error_of([&] { load_recipe("a.png", options); }),
              HasSubstr("6x2, which is not a whole number of tiles of 4x2"));
}

TEST(ExampleGrid, AModelIsLearnedInThreeDimensions) {
  const std::vector<std::string> soil(4, "gggg");
  const std::vector<std::string> posts{"....", ".r..", "....", "...."};
  Recipe recipe =
      load_tiled("a.vox", vox_of(model({soil, posts, posts, std::vector<std::string>(4, "....")})));
  recipe.size = {12, 12, 5};
  recipe.ground = recipe.sky = true;
  for (const int pattern : {1, 2}) {
    recipe.pattern = pattern;
    const Map map = solved(recipe);
    EXPECT_EQ(verify(recipe, map).faults, 0);
    EXPECT_EQ(count_of(map, "#00ff00"), 144);
    EXPECT_GT(count_of(map, "#ff0000"), 0);
    for (std::size_t cell = 288; cell < map.cells.size(); ++cell)
      EXPECT_TRUE(cell_names(map)[cell] != "#ff0000" || cell_names(map)[cell - 144] == "#ff0000");
  }
}

TEST(Learning, AMapHasOnlyThePairsOrWindowsOfItsExample) {
  Recipe recipe = load_recipe(in_project("examples/tiled/island.tmx"));
  for (const int pattern : {1, 2}) {
    recipe.pattern = pattern;
    const Drawing made = drawing_of(solved(recipe));
    for (const auto& [width, height] : {std::pair{2, pattern}, {pattern, 2}}) {
      EXPECT_THAT(windows_of(made, width, height),
                  testing::IsSubsetOf(windows_of(recipe.examples[0], width, height)));
    }
    EXPECT_GT(made.names.size(), 10U);
  }
}

TEST(Learning, AnExampleWrapsOnlyIfItMust) {
  const auto notes = [](const std::string& rows) {
    return Generator(parse_recipe(R"({"examples": [)" + rows + "]}")).notes();
  };
  EXPECT_THAT(notes(R"(["aab", "aab"])"), IsEmpty());
  EXPECT_THAT(notes(R"(["ab", "cd"])"), ElementsAre(HasSubstr("taken to wrap round")));
  EXPECT_EQ(generate(parse_recipe(R"({"examples": [["ab", "cd"]], "wrap_input": false})")).outcome,
            Outcome::kImpossible);
}

TEST(Learning, SymmetryTurnsTheTilesWithTheMap) {
  Recipe recipe = load_tiled("a.tmx", tmx_of(2, 1, layer_of("l", "1,2")));
  recipe.symmetry = 2;
  recipe.wrap_input = false;
  const Model model(recipe);
  ASSERT_EQ(model.palette()->size(), 4U);
  EXPECT_EQ(model.palette()->at(3).gids, std::vector<Gid>{0x8000'0002});
  EXPECT_EQ(model.tile_name(model.rules().beside(model.tiles_showing({3}, {}).at(0), kEast).at(0)),
            "0@m0");
}

TEST(Learning, TooManyPatternsAreRefusedWithTheCure) {
  Random random("noise");
  Recipe recipe;
  recipe.examples = {{{512, 512}, {"a", "b", "c", "d"}, {}}};
  for (int cell = 0; cell < 512 * 512; ++cell)
    recipe.examples[0].cells.push_back(static_cast<std::uint16_t>(random.below(4)));
  recipe.pattern = 3;
  EXPECT_THAT(error_of([&] { generate(recipe); }),
              AllOf(HasSubstr("more than 16384 patterns"), HasSubstr("use a smaller pattern")));
}

}  // namespace
}  // namespace tileloom::test
