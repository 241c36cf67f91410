#include <clocale>
#include <cstdlib>
#include <locale>

#include "model.hpp"
#include "support/recipes.hpp"

namespace tileloom::test {
namespace {

constexpr std::string_view kPipes = R"(<set>
  <tiles><tile name="gap" weight="2.5"/><tile name="bend" symmetry="L"/><tile name="odd" symmetry="F"/></tiles>
  <neighbors>
    <neighbor left="gap" right="gap"/><neighbor left="bend 1" right="gap"/>
    <neighbor left="bend" right="bend 1"/><neighbor left="odd 5" right="gap"/>
  </neighbors>
  <subsets><subset name="Plain"><tile name="bend"/><tile name="gap"/></subset></subsets>
</set>)";

Recipe load_xml(std::string_view xml, const std::string& subset = "") {
  LoadOptions options = from_memory({{"pipes.xml", std::string(xml)},
                                     {"pipes/gap.png", png_of(Image(3, 3))},
                                     {"pipes/gap 0.png", png_of(picture({"r"}))},
                                     {"pipes/bend.png", png_of(picture({"kwk", "kww", "kkk"}))},
                                     {"pipes/odd.png", png_of(picture({"rgb", "kkk", "kkk"}))}});
  options.subset = subset;
  return load_recipe("pipes.xml", options);
}

TEST(XmlTileSet, ExpandsSymmetryClasses) {
  const Recipe recipe = load_xml(kPipes);
  ASSERT_EQ(recipe.tiles.size(), 13U);
  EXPECT_EQ(recipe.tiles[0].weight, 2.5);
  const Tile& turned = recipe.tiles[2];
  EXPECT_EQ(turned.name, "bend 1");
  EXPECT_EQ(turned.variant_of, (VariantOf{"bend", 270, false}));
  EXPECT_EQ(turned.art, picture({"kwk", "wwk", "kkk"}));
  EXPECT_EQ(turned.neighbors[kEast], (std::vector<std::string>{"gap 0"}));
  EXPECT_EQ(turned.neighbors[kNorth], (std::vector<std::string>{"bend 2"}));
  // Turned anticlockwise, then mirrored.
  EXPECT_EQ(recipe.tiles[10].art, picture({"kkb", "kkg", "kkr"}));
  EXPECT_EQ(recipe.tiles[10].neighbors[kEast], (std::vector<std::string>{"gap 0"}));
}

TEST(XmlTileSet, SubsetsDropTilesAndTheirRules) {
  const Recipe recipe = load_xml(kPipes, "Plain");
  ASSERT_EQ(recipe.tiles.size(), 5U);
  EXPECT_EQ(recipe.tiles[0].neighbors[kWest],
            (std::vector<std::string>{"gap 0", "bend 1", "bend 2"}));
  EXPECT_THAT(error_of([] { load_xml(kPipes, "plane"); }), HasSubstr(R"(did you mean "Plain"?)"));
}

TEST(XmlTileSet, UniqueSetsHaveABitmapForEachVariant) {
  EXPECT_EQ(load_xml(R"(<set unique="TRUE"><tiles><tile name="gap"/></tiles></set>)").tiles[0].art,
            picture({"r"}));
}

TEST(XmlTileSet, MistakesAreNamed) {
  const auto error = [](const std::string& tile, const std::string& line = "") {
    return error_of([&] {
      load_xml("<set><tiles>" + tile + "</tiles><neighbors>" + line + "</neighbors></set>");
    });
  };
  const std::string gap = R"(<tile name="gap"/>)";
  EXPECT_THAT(error(""), HasSubstr("there is no <tile>"));
  EXPECT_THAT(error(gap + gap), HasSubstr("listed twice"));
  EXPECT_THAT(error(R"(<tile name="gap" weight="0,5"/>)"), HasSubstr("written with a dot"));
  EXPECT_THAT(error(R"(<tile name="gap" symmetry="Q"/>)"), HasSubstr(R"(the symmetry "Q")"));
  EXPECT_THAT(error(R"(<tile name="gap" wieght="2"/>)"), HasSubstr(R"(did you mean "weight"?)"));
  EXPECT_THAT(error(R"(<tile name="lost"/>)"), HasSubstr("cannot read pipes/lost.png"));
  EXPECT_THAT(error(gap, R"(<neighbor left="gap" right="gup"/>)"),
              HasSubstr(R"(did you mean "gap"?)"));
  EXPECT_THAT(error(gap, R"(<neighbor left="gap 8" right="gap"/>)"), HasSubstr("from 0 to 7"));
  EXPECT_THAT(error(gap, R"(<neighbour left="gap" right="gap"/>)"),
              HasSubstr(R"(did you mean "neighbor"?)"));
  for (std::size_t length = 0; length < kPipes.size(); ++length) {
    EXPECT_THAT(error_of([&] { load_xml(kPipes.substr(0, length)); }), HasSubstr("not well-formed"))
        << length;
  }
}

Recipe load_sheet(const Image& sheet) {
  LoadOptions options = from_memory({{"sheet.png", png_of(sheet)}});
  options.sheet = true;
  return load_recipe("sheet.png", options);
}

TEST(Sheet, ReadsColumnsMarksAndWeights) {
  const Recipe recipe =
      load_sheet(picture({"gbgkwwwwrrr", "gbgwwwwwrrr", "gbgwwwwwrrr", "kwwwwwwwwww", "gggwbbbwwww",
                          "gggwbbbwwww", "gggwbbbwwww", "bwwwkrwwwww"}));
  std::vector<std::pair<std::string, double>> tiles;
  tiles.reserve(recipe.tiles.size());
  for (const Tile& tile : recipe.tiles) tiles.emplace_back(tile.name, tile.weight);
  using testing::Pair;
  // The turns of the first tile are twins in pairs, the blue one is disabled, and weight 0 is 1.
  EXPECT_THAT(tiles, ElementsAre(Pair("c0r0", 126), Pair("c0r0@90", 126), Pair("c0r0@180", 0),
                                 Pair("c0r0@270", 0), Pair("c0r1", 255), Pair("c2r0", 1)));
  EXPECT_THAT(Model(recipe).rules().beside(4, kEast), ElementsAre(0, 2, 4));
  EXPECT_THAT(error_of([] { load_sheet(picture({"www", "www", "www"})); }), HasSubstr("no tiles"));
}

/// In place of std::locale("de"), for which glibc leaks its copy of LOCPATH.
class GermanNumbers : public std::numpunct<char> {
 protected:
  [[nodiscard]] char do_decimal_point() const override { return ','; }
  [[nodiscard]] char do_thousands_sep() const override { return '.'; }
  [[nodiscard]] std::string do_grouping() const override { return "\3"; }
};

TEST(Locale, ADecimalCommaChangesNoByte) {
  const auto everything = [] {
    Recipe recipe = parse_recipe(recipe_json(load_xml(kPipes)));
    recipe.size = {1200, 2};
    return recipe_json(recipe) + written(solved(recipe), MapFormat::kJson);
  };
  const std::string expected = everything();
  const Scratch folder;
  // NOLINTNEXTLINE(bugprone-command-processor): a locale can be made only by this program.
  ASSERT_EQ(std::system(("localedef -i de_DE -f ISO-8859-1 " + (folder / "de").string()).c_str()),
            0);
  setenv("LOCPATH", folder.path().c_str(), 1);
  std::locale::global(std::locale(std::locale::classic(), new GermanNumbers));
  std::setlocale(LC_ALL, "de");
  EXPECT_STREQ(std::localeconv()->decimal_point, ",");
  EXPECT_EQ(everything(), expected);
  std::locale::global(std::locale::classic());
}

}  // namespace
}  // namespace tileloom::test
