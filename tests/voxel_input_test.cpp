#include "model.hpp"
#include "support/models.hpp"
#include "support/recipes.hpp"
#include "vox_reader.hpp"
#include "voxels.hpp"

namespace tileloom::test {
namespace {

Recipe load_folder(const std::map<std::string, Voxels>& models) {
  std::map<std::string, std::string> files{{"set/notes.txt", "text"}, {"set/._junk.vox", "junk"}};
  for (const auto& [name, voxels] : models) files["set/" + name] = vox_of(voxels);
  return load_recipe("set", from_memory(files));
}

std::string transform(int id, int child, const std::string& turn, const std::string& shift,
                      int layer = 0) {
  const auto text = [](const std::string& value) {
    return numbers({static_cast<int>(value.size())}) + value;
  };
  return chunk("nTRN", numbers({id, 0, child, -1, layer, 1, 2}) + text("_r") + text(turn) +
                           text("_t") + text(shift));
}

/// A red voxel with a green one to its east, once as it is and once as `second` places it.
std::string scene_with(const std::string& second) {
  return vox_file(chunk("PACK", numbers({1})) + vox_of(model({{"rg"}})).substr(20) +
                  transform(0, 1, "4", "5 5 5") + chunk("nGRP", numbers({1, 0, 2, 2, 4})) +
                  transform(2, 3, "4", "1 0 0") + chunk("nSHP", numbers({3, 0, 1, 0, 0})) +
                  chunk("MATL", "skip") + second);
}

TEST(VoxFile, HasNorthAtTheTopAndTheDefaultPalette) {
  const Voxels voxels = model({{"rg.", "..b"}, {"...", "w.."}});
  EXPECT_EQ(decode_vox(vox_of(voxels)), voxels);
  const std::string ramps =
      chunk("SIZE", numbers({2, 1, 1})) + chunk("XYZI", numbers({2, 216 << 24, 1 | 255 << 24}));
  EXPECT_THAT(decode_vox(vox_file(ramps))[0].pixels(),
              ElementsAre(Color{0xEE, 0, 0}, Color{0x11, 0x11, 0x11}));
}

TEST(VoxFile, ASceneTurnsMovesAndHidesItsModels) {
  // 17 takes x to y, and y to minus x: a quarter turn anticlockwise.
  EXPECT_EQ(decode_vox(scene_with(transform(4, 3, "17", "3 1 0"))), model({{"..g", "rgr"}}));
  const std::string hidden = chunk("LAYR", numbers({7, 1, 7}) + "_hidden" + numbers({1}) + "1");
  EXPECT_EQ(decode_vox(scene_with(transform(4, 3, "4", "9 9 9", 7) + hidden)), model({{"rg"}}));
}

TEST(VoxFile, BadFilesAreRefused) {
  const std::string whole = scene_with(transform(4, 3, "4", "0 0 1"));
  for (std::size_t length = 4; length < whole.size(); ++length)
    EXPECT_THAT(error_of([&] { decode_vox(whole.substr(0, length)); }), HasSubstr("ends too soon"));
  const std::map<std::string, std::string> cases{
      {"PK", "not a MagicaVoxel file"},
      {vox_file(""), "has no model"},
      {vox_file(chunk("SIZE", numbers({1, 1, 300}))), "a side of 300"},
      {vox_file(chunk("SIZE", numbers({1, 1, 1})) + chunk("XYZI", numbers({1, 2}))),
       "outside its model"},
      {scene_with(""), "node 4, which is missing"},
      {scene_with(transform(4, 1, "4", "0 0 0")), "contains itself"},
      {scene_with(transform(4, 3, "0", "0 0 0")), "cannot be read"},
      {scene_with(transform(4, 3, "4", "2000000000 2000000000 9")), "past the limit"}};
  for (const auto& bad : cases)
    EXPECT_THAT(error_of([&] { decode_vox(bad.first); }), HasSubstr(bad.second));
}

TEST(VoxelFolder, NamesGiveWeightsAndTurns) {
  const Voxels corner = model({{"r.", ".."}, {"..", ".."}});
  const Recipe recipe =
      load_folder({{"a_prior2.5 copy 2.VOX", corner},
                   {"b_NoRotation_prior.vox", model({{"g.", ".."}, {"..", ".."}})},
                   {"c.vox", model({{"."}})}});
  std::vector<std::pair<std::string, double>> tiles;
  tiles.reserve(recipe.tiles.size());
  for (const Tile& tile : recipe.tiles) tiles.emplace_back(tile.name, tile.weight);
  using testing::_;
  using testing::Pair;
  EXPECT_THAT(tiles,
              ElementsAre(Pair("a_prior2.5 copy 2", 2.5), Pair("a_prior2.5 copy 2@90", 2.5), _, _,
                          Pair("b_NoRotation_prior", 1), Pair("c", 4), Pair("c@90", 0), _, _));
  EXPECT_EQ(recipe.tiles[1].voxels[0], picture({".r", ".."}));
  EXPECT_EQ(recipe.size.depth, 1);
  EXPECT_THAT(Model(recipe).rules().beside(1, kEast), ElementsAre(0));
  EXPECT_EQ(parse_recipe(recipe_json(recipe)), recipe);
}

TEST(VoxelFolder, MistakesAreNamed) {
  const Voxels cube = filled_voxels({2, 2, 2}, {255, 0, 0});
  const auto error = [&](const std::string& name, const Voxels& voxels) {
    return error_of([&] { load_folder({{"a.vox", cube}, {"b.vox", cube}, {name, voxels}}); });
  };
  EXPECT_THAT(error("c_prior0,5.vox", cube), AllOf(HasSubstr("c_prior0,5"), HasSubstr("one dot")));
  EXPECT_THAT(error("c_prior1.2.3.vox", cube), HasSubstr("one dot"));
  EXPECT_THAT(error("c.vox", filled_voxels({3, 2, 2}, {255, 0, 0})),
              HasSubstr("it is 3x2x2, but most tiles are 2x2x2"));
  EXPECT_THAT(error_of([] { load_folder({}); }), HasSubstr("set: the folder has no .vox files"));
}

TEST(VoxelFolder, ALargeModelStaysWhole) {
  const Voxels air = model({{"."}});
  Recipe recipe = load_folder({{"air.vox", air},
                               {"dot.vox", model({{"w"}})},
                               {"pad.vox", model({{"b"}})},
                               {"long.vox", model({{"rr"}})}});
  // Alone, the pieces are dominoes.
  std::erase_if(recipe.tiles, [](const Tile& tile) { return !tile.name.starts_with("long"); });
  recipe.ground = recipe.sky = false;
  recipe.wrap = {true, true};
  recipe.size = {4, 4};
  EXPECT_EQ(generate(recipe).outcome, Outcome::kSolved);
  recipe.size = {3, 3};
  EXPECT_EQ(generate(recipe).outcome, Outcome::kImpossible);
}

TEST(VoxelFolder, AWorldStandsOnTheGroundUnderTheSky) {
  Recipe recipe = load_folder({{"air.vox", model({{"..", ".."}, {"..", ".."}})},
                               {"earth.vox", model({{"rr", "rr"}, {"rr", "rr"}})},
                               {"turf.vox", model({{"rr", "rr"}, {"..", ".."}})}});
  for (const Method method : kMethods) {
    recipe.method = method;
    const Map map = solved(recipe);
    EXPECT_EQ(count_of(map, "turf"), 16 * 16);
    EXPECT_NE(map.at(3, 3, 0).tile, "air");
    EXPECT_NE(map.at(3, 3, 4).tile, "earth");
  }
  recipe.ground = false;
  recipe.border[kDown] = {"air"};
  EXPECT_EQ(count_of(solved(recipe), "air"), 16 * 16 * 5);
  EXPECT_THAT(refusal(R"({"sky": true, "tiles": [{"name": "a", "edges": "x"}]})"),
              HasSubstr("these rules are flat"));
}

TEST(VoxelRecipe, TakesModelsFromFilesOrRowsAndLabelsWinOverFaces) {
  const Recipe recipe =
      load_recipe("r.json", from_memory({{"r.json", R"({"colors": {"r": "#f00"}, "tiles": [
      {"name": "file", "voxels": "art\\red.vox"}, {"name": "rows", "voxels": [["r"]]},
      {"name": "apart", "voxels": [["r"]], "edges": {"west": "x"}}]})"},
                                         {"art/red.vox", vox_of(model({{"r"}}))}}));
  EXPECT_THAT(Model(recipe).rules().beside(0, kEast), ElementsAre(0, 1));
  EXPECT_THAT(Model(recipe).rules().beside(0, kUp), ElementsAre(0, 1, 2));
  EXPECT_THAT(
      refusal(R"({"colors": {"r": "#f00"}, "tiles": [{"name": "a", "voxels": [["r"], ["rr"]]}]})"),
      HasSubstr("slices differ"));
  EXPECT_THAT(
      refusal(
          R"({"colors": {"r": "#f00"}, "tiles": [{"name": "a", "voxels": [["r"]]}, {"name": "b", "voxels": [["rr"]]}]})"),
      HasSubstr("give all tiles the same size"));
}

TEST(FaceLabels, TheTopAndBottomTurnWithTheTile) {
  Recipe recipe;
  recipe.tiles = {edge_tile("low", "xxxxxx"), edge_tile("high", "xxxxxx")};
  recipe.tiles[0].edges[kUp] = {"step", "rail", "-", "-"};
  recipe.tiles[1].edges[kDown] = {"-", "step", "rail", "-"};
  for (Tile& tile : recipe.tiles) tile.transforms = Transforms::kAll;
  const Model compiled(recipe);
  const auto above = [&](const std::string& name) {
    const TileList& tiles = compiled.rules().beside(compiled.variants().named(name), kUp);
    return tiles.size() == 1 ? compiled.tile_name(tiles[0]) : "not one";
  };
  EXPECT_EQ(above("low"), "high@270");
  EXPECT_EQ(above("low@90"), "high");
  EXPECT_EQ(above("low@m0"), "high@m90");
  recipe.tiles[0].edges[kUp].pop_back();
  EXPECT_THAT(error_of([&] { generate(recipe); }), HasSubstr("a list of 4 or 8"));
}

}  // namespace
}  // namespace tileloom::test
