#include "model.hpp"
#include "pixels.hpp"
#include "support/property.hpp"
#include "support/recipes.hpp"

namespace tileloom::test {
namespace {

std::vector<std::string> beside(const Model& model, const std::string& name, Direction side) {
  std::vector<std::string> names;
  for (const TileId tile : model.rules().beside(model.variants().named(name), side)) {
    names.push_back(model.tile_name(tile));
  }
  return names;
}

Edge pixels_along(const Image& art, Direction side) {
  Edge edge;
  const int line = sign_of(side) > 0 ? 2 : 0;
  for (int i = 0; i < 3; ++i)
    edge.push_back(to_text(axis_of(side) == 0 ? art.at(line, i) : art.at(i, line)));
  return edge;
}

Tile random_drawn_tile(const std::string& name) {
  Tile tile;
  tile.name = name;
  tile.transforms = static_cast<Transforms>(pick(0, 3));
  tile.art = Image(3, 3);
  for (int i = 0; i < 9; ++i) tile.art.at(i % 3, i / 3).red = pick(0, 1);
  for (const Direction side : directions(false)) tile.edges[side] = pixels_along(tile.art, side);
  return tile;
}

TEST(Rules, TurnedAndMirroredEdgesFitExactlyWhenTheirArtDoes) {
  check_property(100, [] {
    Recipe recipe;
    recipe.tiles = {random_drawn_tile("a"), random_drawn_tile("b")};
    const Model model(recipe);
    const Palette& palette = *model.palette();
    for (TileId a = 0; a < model.variants().count(); ++a) {
      for (const Direction side : directions(false)) {
        TileList expected;
        for (TileId b = 0; b < model.variants().count(); ++b) {
          if (pixels_along(palette[a].art, side) == pixels_along(palette[b].art, opposite(side))) {
            expected.push_back(b);
          }
        }
        RC_ASSERT(model.rules().beside(a, side) == expected);
      }
    }
  });
}

TEST(Rules, CopiesAreNamedAndShareTheWeight) {
  const Model model(parse_recipe(R"({"tiles": [{"name": "a", "edges": "x", "transforms": "all"},
                                               {"name": "b", "edges": "x"}]})"));
  EXPECT_THAT(beside(model, "b", kEast),
              ElementsAre("a", "a@90", "a@180", "a@270", "a@m0", "a@m90", "a@m180", "a@m270", "b"));
  EXPECT_EQ(model.rules().weight(8), 8 * model.rules().weight(3));
  EXPECT_EQ((*model.palette())[5].tile, "a");
  EXPECT_EQ((*model.palette())[5].orientation, (Orientation{90, true}));
  EXPECT_EQ(model.entries_named("a").size(), 8U);
  EXPECT_THAT(model.entries_named("a@0"), ElementsAre(0));
}

TEST(Rules, ASideLeftOutFollowsFromTheOtherLists) {
  const Model model(parse_recipe(R"({"tiles": [
      {"name": "a", "neighbors": {"east": ["b"], "south": ["a"]}},
      {"name": "b", "neighbors": {"east": ["a", "b"]}}]})"));
  EXPECT_THAT(beside(model, "b", kWest), ElementsAre("a", "b"));
  EXPECT_THAT(beside(model, "a", kWest), ElementsAre("b"));
  EXPECT_THAT(beside(model, "b", kNorth), IsEmpty());
  EXPECT_THAT(model.one_sided(), IsEmpty());
}

TEST(Rules, ListsTurnWithTheirTile) {
  const Model model(parse_recipe(R"({"tiles": [
      {"name": "grass", "edges": "g"},
      {"name": "road", "transforms": "rotate",
       "neighbors": {"north": ["road"], "south": ["road"], "east": ["grass"], "west": ["grass"]}}]})"));
  EXPECT_THAT(beside(model, "road@90", kEast), ElementsAre("road@90"));
  EXPECT_THAT(beside(model, "grass", kSouth), ElementsAre("grass", "road@90", "road@270"));
}

TEST(Rules, OneSidedListsAreRefusedByName) {
  EXPECT_THAT(
      error_of([] { generate(load_case("one-sided.json")); }),
      HasSubstr(
          R"("field" lists "fence" on its east side, but "fence" does not list "field" on its west)"));
}

TEST(Rules, MalformedTilesAreRefused) {
  const auto tiles = [](const std::string& list) {
    return refusal(R"({"tiles": [)" + list + "]}");
  };
  EXPECT_THAT(tiles(""), HasSubstr(R"(one of "tiles", "sample" and "cave")"));
  EXPECT_THAT(tiles(R"({"name": "a"}, {"name": "a"})"), HasSubstr(R"(two tiles are named "a")"));
  EXPECT_THAT(tiles(R"({"name": "a", "edges": {"north": "x"}})"), HasSubstr("no east edge"));
  EXPECT_THAT(tiles(R"({"name": "a", "edges": "x", "neighbors": {"east": []}})"),
              HasSubstr("keep one"));
  EXPECT_THAT(tiles(R"({"name": "grass", "neighbors": {"east": ["gras"]}})"),
              HasSubstr(R"(no tile "gras"; did you mean "grass"?)"));
}

TEST(Rules, AFlatSetHasNoBorderAboveOrBelow) {
  EXPECT_THAT(refusal(R"({"tiles": [{"name": "a", "edges": "x"}], "border": {"up": "x"}})"),
              HasSubstr("the rules are flat"));
}

TEST(Rules, ArtMustBeOfOneSizeAndSquareToTurn) {
  Recipe recipe = random_edges(2, 1);
  recipe.tiles[0].art = Image(2, 3);
  recipe.tiles[1].art = Image(3, 3);
  EXPECT_THAT(error_of([&] { generate(recipe); }), HasSubstr("the same size"));
  recipe.tiles[0].transforms = Transforms::kRotate;
  EXPECT_THAT(error_of([&] { generate(recipe); }), HasSubstr("must be square"));
}

TEST(Rules, LimitsAreEnforced) {
  const auto error_at = [](int tiles, Size size) {
    Recipe recipe = random_edges(tiles, 1);
    recipe.size = size;
    return error_of([&] { const Generator generator(recipe); });
  };
  EXPECT_THAT(error_at(limits::kTiles + 1, {2, 2}), HasSubstr("more than 16384 tiles"));
  EXPECT_THAT(error_at(1, {0, 2}), HasSubstr("from 1 to 65536"));
  EXPECT_THAT(error_at(1, {65536, 65536}), HasSubstr("past the limit"));
  EXPECT_THAT(error_at(2000, {8000, 8000}), HasSubstr("past the limit of 4096 MB"));
  EXPECT_THAT(error_at(1, {4, 4, 4}), HasSubstr("the rules are flat"));
}

}  // namespace
}  // namespace tileloom::test
