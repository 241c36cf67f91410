#include <fstream>

#include "json.hpp"
#include "map_json.hpp"
#include "pixels.hpp"
#include "png_codec.hpp"
#include "support/recipes.hpp"

namespace tileloom::test {
namespace {

Map two_by_two(const std::string& first = "a", const std::string& second = "b") {
  const Palette palette{{first, "base", {90, true}, {"tag"}, "", {255, 0, 0}, {}},
                        {second, second, {}, {}, "", {}, picture({"gb", "wk"})}};
  return {{2, 2}, {true, false}, "s\"d", std::make_shared<Palette>(palette), {0, 1, 1, 1}, {}};
}

TEST(MapJson, HasTheFixedKeysAndReadsBack) {
  const std::string text = written(two_by_two(), MapFormat::kJson);
  const Json json = parse_json(text);
  EXPECT_EQ(json["version"], 1);
  EXPECT_EQ(json["size"].dump() + json["cells"].dump(), "[2,2][0,1,1,1]");
  EXPECT_EQ(
      json["palette"][0].dump(),
      R"({"name":"a","tile":"base","rotation":90,"mirrored":true,"color":"#ff0000","tags":["tag"]})");
  EXPECT_EQ(written(parse_map_json(text), MapFormat::kJson), text);
}

TEST(MapJson, BrokenMapsAreRefused) {
  const auto error = [](const std::string& cells) {
    return error_of([&] {
      parse_map_json(R"({"size": [2, 1], "palette": [{"name": "a"}], "cells": )" + cells + "}");
    });
  };
  EXPECT_EQ(error("[0, 0]"), "no error");
  EXPECT_THAT(error("[0]"), HasSubstr("needs 2 cells"));
  EXPECT_THAT(error("[0, 1]"), HasSubstr("the palette has only 1"));
  EXPECT_THAT(error("[0, -1]"), HasSubstr("cells: item 2"));
}

TEST(MapPng, DrawsArtAtItsOwnScale) {
  const Image expected = picture({"rrgb", "rrwk", "gbgb", "wkwk"});
  EXPECT_EQ(decode_png(written(two_by_two(), MapFormat::kPng)), expected);
  EXPECT_EQ(decode_png(written(two_by_two(), MapFormat::kPng, {3})), resized(expected, 12, 12));
  EXPECT_EQ(thumbnail(two_by_two(), 80), expected);
  EXPECT_EQ(thumbnail(two_by_two(), 1), picture({"r"}));
}

TEST(MapPng, KeepsAlphaAndAnyNumberOfColours) {
  for (const int colors : {2, 256, 257}) {
    Image art(colors, 1);
    for (int x = 0; x < colors; ++x) {
      art.at(x, 0) = {static_cast<std::uint8_t>(x / 256), 0, 0, static_cast<std::uint8_t>(x)};
    }
    Recipe recipe = random_edges(1, 1);
    recipe.tiles[0].art = art;
    recipe.size = {1, 1};
    EXPECT_EQ(decode_png(written(solved(recipe), MapFormat::kPng, {2})),
              resized(art, 2 * colors, 2));
  }
}

TEST(MapPng, APictureTooLargeIsRefusedBeforehand) {
  EXPECT_THAT(
      error_of([] { require_writable({60000, 60000}, *two_by_two().palette, MapFormat::kPng); }),
      HasSubstr("would be 120000x120000"));
}

TEST(MapText, NamesStayText) {
  EXPECT_EQ(written(two_by_two("=1+1", "b,\"c\""), MapFormat::kCsv),
            "\"'=1+1\",\"b,\"\"c\"\"\"\n\"b,\"\"c\"\"\",\"b,\"\"c\"\"\"\n");
  EXPECT_EQ(written(two_by_two("\x1b[2J"), MapFormat::kText), "\\x1b[2J, b\nb, b\n");
}

TEST(MapText, UsesSymbolsAndSeparatesLayers) {
  Recipe recipe = random_edges(1, 1, true);
  recipe.tiles[0].symbol = "#";
  recipe.size = {3, 2, 2};
  EXPECT_EQ(written(solved(recipe), MapFormat::kText), "###\n###\n\n###\n###\n");
}

TEST(StagedFiles, AFailureLeavesEveryFileAsItWas) {
  const Scratch folder;
  folder.write("old.txt", "old");
  {
    StagedFiles files;
    files.stage(folder / "old.txt", [](std::ostream& out) { out << "new"; });
    EXPECT_THAT(error_of([&] {
                  files.stage(folder / "b.txt",
                              [](std::ostream& out) { out.setstate(std::ios::badbit); });
                }),
                HasSubstr("cannot write"));
  }
  EXPECT_THAT(folder.names(), ElementsAre("old.txt"));
  EXPECT_EQ(folder.read("old.txt"), "old");
}

TEST(StagedFiles, KeepLinksAndPermissions) {
  const Scratch folder;
  folder.write("real.txt", "old");
  fs::permissions(folder / "real.txt", fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("real.txt", folder / "link.txt");
  save_map(two_by_two(), folder / "link.txt");
  EXPECT_EQ(folder.read("real.txt"), "a, b\nb, b\n");
  EXPECT_EQ(fs::status(folder / "real.txt").permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
}

}  // namespace
}  // namespace tileloom::test
