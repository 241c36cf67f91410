// Other people's Tiled files and batch file; see corpus_test.cpp.
#include <fmt/core.h>

#include <cstdlib>

#include "model.hpp"
#include "support/recipes.hpp"
#include "support/tiled.hpp"

namespace tileloom::test {
namespace {

class TiledCorpus : public TiledProgram {
 protected:
  void SetUp() override {
    const char* path = std::getenv("TILELOOM_CORPUS");
    if (path == nullptr) GTEST_SKIP() << "TILELOOM_CORPUS is not set";
    corpus = path;
  }

  void expect_valid_and_drawn_alike(Recipe recipe, const std::string& name) const {
    recipe.size = {128, 128};
    EXPECT_EQ(verify(recipe, solved(recipe)).faults, 0) << name;
    recipe.size = {9, 7};
    const Map map = solved(recipe);
    save_map(map, folder / "a.tmx");
    save_map(map, folder / "a.png");
    // Its tiles are parts of pictures, which Tiled reads only from version 1.9.
    if (name.ends_with("forest.tmx")) return;
    EXPECT_EQ(differing_pixels("a.tmx", "a.png"), 0) << name;
  }

  fs::path corpus;
};

TEST_F(TiledCorpus, WangSetsHaveTheirCountsAndSolve) {
  // File, set, and the tiles and pairs on each axis without flips or the empty tile.
  const std::vector<std::tuple<std::string, std::string, std::vector<std::int64_t>>> sets{
      {"debroglie/grass/grass_biome.tsx", "", {57, 491, 491}},
      {"rs-tiled/assets/tilesheet_wangsets.tsx", "Void", {12, 40, 40}},
      {"rs-tiled/assets/tilesheet_wangsets.tsx", "Wall", {54, 312, 352}},
      {"rs-tiled/assets/tilesheet_wangsets.tsx", "Floor", {18, 78, 78}},
      {"tiled/examples/desert.tsx", "", {48, 426, 426}},
      {"tiled/examples/isometric_grass_and_water.tmx", "Grass and Water", {24, 150, 150}},
      {"tiled/examples/isometric_staggered_grass_and_water.tmx", "Terrains", {24, 150, 150}},
      {"tiled/examples/orthogonal-outside.tmx", "Terrains", {185, 3441, 3441}},
      {"tiled/tests/wangtiles/PathAndObjects.tsx", "Lots", {71, 471, 471}},
      {"tiled/tests/wangtiles/PathAndObjects.tsx", "Grass and Water", {13, 41, 31}},
      {"tiled/tests/wangtiles/grassAndWater.tsx", "", {24, 150, 150}},
      {"tiled/tests/wangtiles/walkways.tsx", "WalkwaysAndPaths", {81, 2187, 2187}},
      {"tiled/tests/wangtiles/walkways.tsx", "Path and Grass", {16, 128, 128}},
      {"tiled/tests/wangtiles/wangblob.tsx", "Blob", {49, 547, 547}},
      {"tiled/tests/wangtiles/wangblob.tsx", "Blob (only Yellow)", {46, 466, 466}},
      {"tiled/tests/wangtiles/wangblob.tsx", "Blob (only Blue)", {48, 538, 538}},
      {"wild/ageofclicking/src/assets/tilemap/TilesetBlob.tsx", "", {47, 477, 464}},
      {"wild/ageofclicking/src/assets/tilemap/TilesetTest.tsx", "", {33, 401, 401}},
      {"wild/community-rpg/resources/tilesets/[A]Water_pipo.json", "", {96, 792, 792}},
      {"wild/gmcx12/Tiled/tilesets/Town.tsx", "", {16, 70, 70}},
      {"wild/sourceoftales/tiles/terrain.tsx", "", {459, 7825, 7825}},
  };
  for (const auto& [file, set, counts] : sets) {
    Recipe recipe = load_recipe(corpus / file, {set});
    expect_valid_and_drawn_alike(recipe, file);
    std::erase_if(recipe.tiles,
                  [](const Tile& tile) { return tile.variant_of || tile.name == "empty"; });
    const Rules rules = Model(recipe).rules();
    EXPECT_THAT(counts,
                ElementsAre(rules.tile_count(), rules.pair_count(kEast), rules.pair_count(kSouth)))
        << file << set;
  }
}

TEST_F(TiledCorpus, EveryMapWithSquareCellsIsLearned) {
  int learned = 0;
  for (const auto& file : fs::recursive_directory_iterator(corpus)) {
    const fs::path& path = file.path();
    const std::string name = path.filename().string();
    if (!name.ends_with(".tmx") && !name.ends_with("tilemap.json")) continue;
    if (name.contains("hexagonal") || name.contains("staggered")) {
      EXPECT_THAT(error_of([&] { load_recipe(path); }), HasSubstr("only orthogonal and isometric"));
      continue;
    }
    expect_valid_and_drawn_alike(load_recipe(path), name);
    ++learned;
  }
  EXPECT_EQ(learned, 25);
}

TEST_F(TiledCorpus, EveryEntryOfTheBatchFileIsSolvedButTheOddChessboard) {
  const auto entries = load_batch(corpus / "mxgmn/samples.xml").value_or(std::vector<BatchEntry>{});
  std::vector<std::string> exceptions;
  for (const BatchEntry& entry : entries) {
    const Result result = generate(entry.recipe);
    if (entry.choices) exceptions.push_back(entry.name + " stops");
    if (result.outcome == Outcome::kSolved) {
      EXPECT_EQ(verify(entry.recipe, result.map).faults, 0) << entry.name;
    } else {
      exceptions.push_back(fmt::format("{} {} {}", entry.name, entry.recipe.size.width,
                                       outcome_name(result.outcome)));
    }
  }
  EXPECT_THAT(exceptions, ElementsAre("Chess 47 impossible", "Village stops", "Summer stops"));
}

}  // namespace
}  // namespace tileloom::test
