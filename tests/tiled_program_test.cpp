// What we write for Tiled, as the real Tiled sees it.
#include <fmt/core.h>

#include <set>

#include "support/recipes.hpp"
#include "support/tiled.hpp"

namespace tileloom::test {
namespace {

TEST_F(TiledProgram, DrawsEveryGeneratorsMapAsWeDo) {
  folder.write(
      "sketch.json",
      R"({"tiles": [{"name": "<a&\"b>", "transforms": "all", "corners": {"northwest": 1, "northeast": 1, "southeast": 1, "southwest": 2}}]})");
  ASSERT_EQ(shell("mkdir 'the 숲'").code, 0);
  for (const std::string command :
       {R"(generate "$E/roads.json")", R"(generate "$E/islands.json" --scale 3)",
        "generate sketch.json", R"(generate "$E/tiled/meadow.tsx")",
        R"(generate "$E/tiled/island.tmx" --symmetry 8)", "cave --border 1"}) {
    const Ran ran =
        tileloom(command + " --size 14x12 --seed 1 -o 'the 숲/a.tmx' -o a.tmj -o a.png");
    ASSERT_EQ(ran.code, 0) << ran.err;
    EXPECT_EQ(differing_pixels("the 숲/a.tmx", "a.png"), 0) << command;
    EXPECT_EQ(differing_pixels("a.tmj", "a.png"), 0) << command;
  }
}

TEST_F(TiledProgram, DrawsLayersOffsetsAndLargeTilesAsWeDo) {
  folder.write("two.png", two_tiles_png());
  folder.write("big.png", png_of(picture({"rgb.", "w.k.", "gggb", "k.rr", "..rw", "bb.w"})));
  const std::string body =
      R"(<tileset firstgid="3" name="big" tilewidth="4" tileheight="6"><tileoffset x="-1" y="1"/><image source="big.png"/></tileset>)" +
      layer_of("low", "1,2,1073741825,536870914") +
      R"(<group name="g" opacity="0.8" offsetx="2" offsety="-4">)" +
      layer_of("high", "0,3,2684354563,0", R"(opacity="0.5" tintcolor="#80ff80")") + "</group>" +
      layer_of("secret", "2,2,2,2", R"(visible="0")");
  for (const char* attributes :
       {R"(orientation="orthogonal")", R"(renderorder="left-up")", R"(orientation="isometric")"}) {
    folder.write("in.tmx", tmx_of(2, 2, body, attributes));
    ASSERT_EQ(
        shell(
            R"(mkdir -p deep && "$T" import in.tmx -o deep/r.json && "$T" generate deep/r.json --size 5x70 -o a.tmx -o a.tmj -o a.png)")
            .code,
        0);
    EXPECT_EQ(differing_pixels("a.tmx", "a.png"), 0) << attributes;
    EXPECT_EQ(differing_pixels("a.tmj", "a.png"), 0) << attributes;
  }
  const Json layers = exported("a.tmx")["layers"];
  EXPECT_EQ(layers[1]["layers"][0]["name"], "high");
  EXPECT_EQ(layers[2]["visible"], false);
}

TEST_F(TiledProgram, KeepsFlipsButNotTheBitForHexagons) {
  ASSERT_EQ(
      tileloom(R"(generate "$C/flipped.tmx" --pattern 2 --symmetry 1 --size 8x8 -o a.tmx)").code,
      0);
  EXPECT_THAT(exported("a.tmx")["layers"][0]["data"].get<std::set<Gid>>(),
              ElementsAre(1, 2, 2147483649));
}

TEST_F(TiledProgram, ACaveHasItsRoomsStartAndExitDressedOrNot) {
  ASSERT_EQ(tileloom("cave --size 60x40 --fill 52 --seed 1 -o cave.json -o a.tmx").code, 0);
  const Level level = load_map(folder / "cave.json").level.value_or(Level{});
  const Json objects = exported("a.tmx")["layers"][1]["objects"];
  ASSERT_EQ(objects.size(), level.rooms.size() + 2);
  EXPECT_EQ(objects[0]["width"], 8 * level.rooms[0].size.width);
  EXPECT_EQ(objects.back()["name"], "exit");
  EXPECT_EQ(objects.back()["x"], 8 * level.exit.x + 4);
  const std::string dress = R"(generate "$E/tiled/meadow.tsx" --dress cave.json )";
  EXPECT_THAT(tileloom(dress).err, HasSubstr("--terrain floor=NAME"));
  ASSERT_EQ(tileloom(dress + "--terrain wall=rock --terrain floor=Sand -o b.tmj -o b.png").code, 0);
  EXPECT_EQ(differing_pixels("b.tmj", "b.png"), 0);
  EXPECT_EQ(exported("b.tmj")["layers"][1]["objects"].back()["x"], 16 * level.exit.x);
}

TEST_F(TiledProgram, FillingAMapChangesNothingElseInIt) {
  folder.write("two.png", two_tiles_png());
  folder.write("rules.tmx", tmx_of(2, 2, layer_of("any", "2,2,2,2")));
  folder.write(
      "in.tmx",
      R"(<map orientation="orthogonal" width="3" height="1" tilewidth="2" tileheight="2" backgroundcolor="#102030" nextlayerid="5" nextobjectid="10">
    <properties><property name="story">two
lines &amp; more</property><property name="n" type="int" value="3"/><property name="f" type="file" value="two.png"/></properties>
    <tileset firstgid="5" name="two" tilewidth="2" tileheight="2"><image source="two.png" trans="00ff00"/>
      <tile id="1" type="wall"><objectgroup><object id="1" x="0.5" y="0"><polygon points="0,0 1.5,0 1,1"/></object></objectgroup>
        <animation><frame tileid="0" duration="90"/></animation></tile></tileset>
    <layer id="1" name="decor" width="3" height="1"><data encoding="csv">5,0,0</data></layer>
    <layer id="2" name="ground" width="3" height="1" parallaxx="0.5"><data encoding="csv">6,0,5</data></layer>
    <imagelayer id="3" name="sky" visible="0"><image source="two.png"/></imagelayer>
    <objectgroup id="4" name="Things"><object id="7" gid="2147483654" x="1" y="2" width="2" height="2"/>
      <object id="8" width="9" height="9"><text wrap="1">hi</text></object><object id="9"><ellipse/></object></objectgroup></map>)");
  ASSERT_EQ(tileloom("generate rules.tmx --from in.tmx -o a.tmx -o a.tmj -o a.png").code, 0);
  Json expected = exported("in.tmx");
  expected["layers"][1]["data"][1] = 2;  // Tiled numbers its tilesets from 1 again.
  EXPECT_EQ(exported("a.tmx").dump(1), expected.dump(1));
  EXPECT_EQ(exported("a.tmj").dump(1), expected.dump(1));
  EXPECT_EQ(differing_pixels("a.tmx", "a.png"), 0);
}

TEST_F(TiledProgram, AMapCanBeItsOwnExample) {
  folder.write("two.png", two_tiles_png());
  folder.write("in.tmx", tmx_of(5, 2, layer_of("l", "1,2,1,0,0, 1,2,0,0,0")));
  ASSERT_EQ(tileloom("generate in.tmx --from in.tmx -o a.csv").code, 0);
  EXPECT_EQ(folder.read("a.csv"), "0,1,0,1,0\n0,1,0,1,0\n");
}

TEST_F(TiledProgram, RerollsAndVerifiesAMapInEveryFormat) {
  for (const std::string rules :
       {R"("$E/roads.json" )", R"("$E/tiled/meadow.tsx" )", R"("$E/islands.json" )"}) {
    ASSERT_EQ(
        tileloom("generate " + rules + "--size 16x14 --seed 1 -o a.json -o a.tmx -o a.csv -o a.png")
            .code,
        0);
    const Map before = load_map(folder / "a.json");
    for (const std::string map : {"a.json", "a.tmx", "a.csv", "a.png"}) {
      const Ran ran = tileloom(fmt::format(
          "generate {} --from {} --reroll 1,2,14x11 --seed 2 -o b.json -o b.tmj -o b.csv", rules,
          map));
      ASSERT_EQ(ran.code, 0) << ran.err;
      const Map after = load_map(folder / "b.json");
      EXPECT_NE(after.cells, before.cells);
      EXPECT_TRUE(map == "a.png" ||
                  std::equal(after.cells.begin(), after.cells.begin() + 33, before.cells.begin()))
          << rules << map;
      for (const char* made : {"b.json", "b.tmj", "b.csv"})
        EXPECT_EQ(tileloom("verify " + rules + made).code, 0) << rules << map << made;
    }
  }
  EXPECT_THAT(tileloom(R"(generate "$E/islands.json" --from a.json --reroll 9,9,9x2)").err,
              HasSubstr("does not lie inside the 16x14 map"));
  for (const char* flags : {"--reroll 1,1,2x2", "--from a.json --reroll 1,2x2",
                            "--from a.json --reroll a,b,2x2", "--from a.json -o a.json"})
    EXPECT_EQ(tileloom(std::string(R"(generate "$E/islands.json" )") + flags).code, 2) << flags;
}

using BatchProgram = Program;

TEST_F(BatchProgram, RunsBothLayouts) {
  ASSERT_EQ(shell("mkdir -p new/samples new/tilesets/Set old/samples/Set").code, 0);
  const std::string set = R"(<set><tiles><tile name="a"/><tile name="b"/></tiles><neighbors>
    <neighbor left="a" right="a"/><neighbor left="a" right="b"/><neighbor left="b" right="b"/></neighbors></set>)";
  folder.write("new/tilesets/Set.xml", set);
  folder.write("old/samples/Set/data.xml", set);
  for (const std::string place : {"new/tilesets/Set/", "old/samples/Set/"}) {
    folder.write(place + "a.png", png_of(picture({"r"})));
    folder.write(place + "b.png", png_of(picture({"b"})));
  }
  folder.write("new/samples/Chess.png", png_of(picture({"kw", "wk"})));
  folder.write("old/samples/Sky line.png", png_of(picture({"bb", "bb", "bb", "gg", "rr"})));
  folder.write(
      "new/samples.xml",
      R"(<samples><overlapping name="Chess" N="2" size="5" periodic="True" screenshots="1"/>
    <simpletiled name="Set" width="3" textOutput="True" seed="7"/><simpletiled name="Set" limit="5" screenshots="1" blackBackground="True"/></samples>)");
  folder.write(
      "old/samples.xml",
      R"(<samples><overlapping name="Sky line" symmetry="1" ground="-2" screenshots="1"/><simpletiled name="Set" screenshots="1"/></samples>)");

  const Ran ran = tileloom("generate new/samples.xml -o out/new --stats");
  EXPECT_EQ(ran.code, 3);
  EXPECT_THAT(ran.err,
              AllOf(HasSubstr("impossible: no wrapping 5x5"), HasSubstr("2 Set, seed 8: wrote"),
                    HasSubstr("stopped after 5 choices")));
  EXPECT_EQ(shell("ls out/new").out,
            "2 Set 0.png\n2 Set 0.txt\n2 Set 1.png\n2 Set 1.txt\n3 Set 0.png\n");
  EXPECT_EQ(load_map(folder / "out/new/2 Set 0.png").size, (Size{3, 24}));
  EXPECT_EQ(count_of(load_map(folder / "out/new/3 Set 0.png"), "#000000"), 24 * 24 - 5);

  ASSERT_EQ(tileloom("generate old/samples.xml -o out/old").code, 0);
  EXPECT_EQ(load_map(folder / "out/old/2 Set 0.png").size, (Size{10, 10}));
  EXPECT_EQ(load_map(folder / "out/old/1 Sky line 0.png").at(3, 47).name, "#00ff00");
  EXPECT_EQ(tileloom("generate old/samples.xml").code, 2);
}

TEST_F(Program, ATilesetThatLacksItsImageIsNamedOnce) {
  EXPECT_THAT(shell(R"(cp "$E/tiled/meadow.tsx" . && "$T" generate meadow.tsx)").err,
              testing::StartsWith("tileloom: meadow.tsx: cannot read meadow.png"));
}

}  // namespace
}  // namespace tileloom::test
