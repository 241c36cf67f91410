// Files that are cut short, ask for too much or hold names with a sting, and writes that fail.
#include <fmt/format.h>
#include <unistd.h>
#include <zlib.h>

#include <csignal>

#include "csv.hpp"
#include "png_codec.hpp"
#include "support/models.hpp"
#include "support/recipes.hpp"
#include "support/tiled.hpp"
#include "text.hpp"
#include "text_grids.hpp"
#include "tileloom/limits.hpp"

namespace tileloom::test {
namespace {

std::string seed_file(const std::string& name) {
  return read_file(in_project("tests/fuzz/seeds/" + name));
}

/// What a loader says of the first bytes of a file, for each length that leaves some content out.
std::vector<std::string> errors_when_cut(const std::string& name, const std::string& whole,
                                         const std::function<void(const LoadOptions&)>& load) {
  std::string bytes = whole;
  LoadOptions options = from_memory({});
  const std::map<fs::path, std::string> others{{".png", seed_file("art.png")},
                                               {".tsx", seed_file("terrains.tsx")},
                                               {".xml", seed_file("pipes.xml")}};
  options.resolver = [&](const fs::path& path) {
    return path.filename() == name ? bytes : others.at(path.extension());
  };
  EXPECT_EQ(error_of([&] { load(options); }), "no error") << name;
  std::vector<std::string> errors;
  bytes.erase(bytes.find_last_not_of("\r\n") + 1);
  while (!bytes.empty()) {
    bytes.pop_back();
    errors.push_back(error_of([&] { load(options); }));
  }
  return errors;
}

TEST(Truncation, IsRefusedByEveryLoaderWithTheNameOfTheFile) {
  const auto expect_refused = [](const std::string& name, const std::string& whole,
                                 const std::function<void(const LoadOptions&)>& load) {
    EXPECT_THAT(errors_when_cut(name, whole, load), testing::Each(HasSubstr(name + ": "))) << name;
  };
  for (const std::string name :
       {"pipes.xml", "layers.tmx", "infinite.tmj", "corners.tsj", "art.png", "scene.vox"})
    expect_refused(name, seed_file(name),
                   [&](const LoadOptions& files) { load_recipe(name, files); });
  const std::string map = seed_file("infinite.tmj");
  const std::string set = seed_file("pipes.xml");
  const auto load_beside = [](const std::string& name, const std::string& text) {
    return [=](LoadOptions files) {
      files.resolver = [&, others = files.resolver](const fs::path& path) {
        return path == name ? text : others(path);
      };
      load_recipe(name, files);
    };
  };
  expect_refused("terrains.tsx", seed_file("terrains.tsx"), load_beside("a.tmj", map));
  expect_refused("gap.png", seed_file("art.png"), load_beside("a.xml", set));
  expect_refused("norotation.vox", seed_file("scene.vox"), [](LoadOptions files) {
    files.lister = from_memory({{"set/norotation.vox", ""}}).lister;
    load_recipe("set", files);
  });
  expect_refused("samples.xml", seed_file("samples.xml"),
                 [](const LoadOptions& files) { load_batch("samples.xml", files); });
  expect_refused("a.png", seed_file("art.png"),
                 [](const LoadOptions& files) { load_sketch("a.png", files.resolver); });
  expect_refused("a.json", read_file(in_project("tests/format-1/neighbors.json")),
                 [](const LoadOptions& files) { load_recipe("a.json", files); });
  expect_refused("a.json", read_file(in_project("tests/format-1/cave.map.json")),
                 [](const LoadOptions& files) { load_map("a.json", files.resolver); });
}

// These formats have no end mark, so a file that ends with a row is a smaller grid.
TEST(Truncation, InsideARowOfAGridIsRefused) {
  const auto accepted = [](const std::string& name, const std::string& whole, bool is_sketch) {
    const auto errors = errors_when_cut(name, whole, [&](const LoadOptions& files) {
      if (is_sketch) {
        load_sketch(name, files.resolver);
      } else {
        load_recipe(name, files);
      }
    });
    std::vector<std::string> texts;
    for (std::size_t length = 0; length < errors.size(); ++length) {
      if (errors[errors.size() - 1 - length] == "no error")
        texts.push_back(whole.substr(0, length));
    }
    return texts;
  };
  EXPECT_THAT(accepted("a.txt", "#.\n.#", true), ElementsAre("#", "#.", "#.\n"));
  EXPECT_THAT(accepted("a.txt", "풀.\n.풀", false), ElementsAre("풀", "풀.", "풀.\n"));
  EXPECT_THAT(accepted("a.csv", "\"a\",b\nc,\"풀\"", false),
              ElementsAre("\"a\"", "\"a\",", "\"a\",b", "\"a\",b\n", "\"a\",b\nc,"));
}

std::string repeated(const std::string& text, std::size_t count) {
  std::string all;
  all.reserve(text.size() * count);
  for (std::size_t index = 0; index < count; ++index) all += text;
  return all;
}

std::string big_endian(std::size_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::string png_chunk(const std::string& kind, const std::string& content) {
  const std::string body = kind + content;
  return big_endian(content.size()) + body +
         big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

std::string deflated(const std::string& bytes) {
  std::string packed(compressBound(bytes.size()), '\0');
  uLongf size = packed.size();
  compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
            reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), Z_BEST_SPEED);
  return packed.substr(0, size);
}

/// A black PNG of one bit to a pixel. Unless it is `whole`, only its header is that large.
std::string black_png(std::size_t width, std::size_t height, bool whole,
                      const std::string& more = "") {
  return "\x89PNG\r\n\x1a\n" +
         png_chunk("IHDR", big_endian(width) + big_endian(height) + std::string("\1\0\0\0\0", 5)) +
         more +
         png_chunk("IDAT",
                   deflated(std::string(whole ? (1 + (width + 7) / 8) * height : 1, '\0'))) +
         png_chunk("IEND", "");
}

constexpr bool kSanitized = TILELOOM_SANITIZED;

class Limits : public Program {
 protected:
  /// Runs the program with too little memory to get past a limit and then notice.
  [[nodiscard]] Ran capped(const std::string& arguments) const {
    // AddressSanitizer reserves terabytes of addresses, so it must apply the cap itself.
    const std::string cap = kSanitized
                                ? "ASAN_OPTIONS=max_allocation_size_mb=150:hard_rss_limit_mb=600"
                                : "ulimit -v 150000;";
    return shell(cap + " \"$T\" " + arguments);
  }

  void expect_refused(const std::string& name, const std::string& bytes, const std::string& cause,
                      const std::string& command = "import") const {
    folder.write(name, bytes);
    const Ran ran = capped(command + " " + name);
    EXPECT_EQ(ran.code, 1) << name;
    EXPECT_THAT(ran.err, AllOf(HasSubstr(name), HasSubstr(cause))) << bytes.substr(0, 100);
  }
};

TEST_F(Limits, TheCapHolds) {
  folder.write("a.png", black_png(8192, 8192, false));
  EXPECT_THAT(capped("import a.png").err,
              HasSubstr(kSanitized ? "allocation-size-too-big" : "out of memory"));
}

TEST_F(Limits, OnSize) {
  folder.write("huge.json", "");
  fs::resize_file(folder / "huge.json", limits::kFileBytes + 1);
  EXPECT_THAT(capped("import huge.json").err, HasSubstr("past the limit of 1073741824 bytes"));
  expect_refused("a.json", R"({"size": [65537, 1]})", "from 1 to 65536");
  expect_refused("a.json", R"({"size": [65536, 65536], "cave": {}})", "limit of 268435456 cells");
  expect_refused("a.png", black_png(8193, 8192, false), "limit of 67108864 pixels");
  expect_refused("a.png", black_png(1, 60'000'000, false), "1000000 on a side");
  expect_refused("a.txt", repeated("#\n", 5'000'000), "65536 cells on a side", "cave --from");
  expect_refused("a.txt", std::string(10'000'000, '#'), "65536 cells on a side");
  expect_refused("a.txt", "a" + std::string(60'000, ' ') + repeated("a\n", 60'000),
                 "67108864 cells");
  expect_refused("a.csv", std::string(10'000'000, ','), "limit of 65536 cells");
  expect_refused("a.csv", repeated("a\n", 5'000'000), "65536 cells on a side");
  expect_refused("a.json", R"({"examples": [[")" + std::string(10'000'000, '#') + R"("]]})",
                 "on a side");
  expect_refused("a.json", R"({"sample": [")" + std::string(10'000'000, '#') + R"("]})",
                 "on a side");
  std::string scene = seed_file("scene.vox");
  const auto moved = [&](const std::string& shift) {
    const std::size_t at = scene.find("nTRN", scene.find("nSHP"));
    return vox_file(scene.substr(20, at - 20) +
                    chunk("nTRN", numbers({4, 0, 3, -1, 0, 1, 1, 2}) + "_t" +
                                      numbers({static_cast<int>(shift.size())}) + shift));
  };
  expect_refused("a.vox", moved("1 0 9000000"), "1000000 voxels on a side");
  expect_refused("a.vox", moved("900 900 900"), "limit of 67108864 voxels");
}

TEST_F(Limits, OnCounts) {
  expect_refused("a.json", R"({"tiles": [)" + repeated("{},", 300'000) + "{}]}", "limit of 16384");
  expect_refused("a.json", R"({"passes": [)" + repeated("{},", 300'000) + "{}]}", "limit of 256");
  expect_refused("a.json", R"({"tiles": [{"name": "a", "edges": 0, "size": [9000, 9000]}]})",
                 "more than 16384 tiles");
  std::string tiles;
  std::string names;
  for (int index = 0; index <= limits::kTiles; ++index) {
    tiles += fmt::format(R"(<tile name="t{}"/>)", index);
    names += fmt::format("{}\n", index);
  }
  expect_refused("a.xml", "<set><tiles>" + tiles + "</tiles></set>", "more than 16384 tiles");
  expect_refused("a.csv", names, "more than 16384 different cells");
  fs::create_directory(folder / "samples");
  folder.write("samples/a.png", seed_file("art.png"));
  expect_refused("a.xml", R"(<samples><overlapping name="a" screenshots="2000000000"/></samples>)",
                 "limit of 65536 maps", "generate --stats");
}

TEST_F(Limits, OnNesting) {
  expect_refused("a.json", std::string(100'000, '['), "more than 96 deep");
  const auto nested = [](const std::string& open, const std::string& inner,
                         const std::string& close, int depth) {
    return tmx_of(1, 1, repeated(open, depth) + inner + repeated(close, depth));
  };
  expect_refused("a.tmx", nested("<group>", "", "</group>", 100'000), "more than 32 deep");
  expect_refused(
      "a.tmx",
      nested(R"(<properties><property type="class">)", "", "</property></properties>", 50'000),
      "more than 32 deep");
  expect_refused("a.json", R"({"base": "a.json"})", "its own base");

  const Recipe deep =
      load_tiled("a.tmx", nested("<group>", layer_of("a", "1"), "</group>", limits::kXmlDepth - 1));
  EXPECT_TRUE(parse_recipe(recipe_json(deep)) == deep);
}

TEST_F(Limits, OnWhatIsUnpacked) {
  folder.write("two.png", two_tiles_png());
  // 16 KB of zstd's blocks of one repeated byte, which come to 512 MB.
  const std::string layer = R"(<layer><data encoding="base64" compression="zstd">KLUv/QBY)" +
                            repeated("AgAQAAIAEAACABAA", 1365) + "AwAQAA==</data></layer>";
  expect_refused("a.tmx", tmx_of(2, 2, layer), "does not hold 4 cells");
  expect_refused("a.tmx", tmx_of(8192, 8192, layer + layer), "67108864 cells in all its layers");

  const std::string note =
      png_chunk("zTXt", std::string("a\0\0", 3) + deflated(std::string(7'000'000, 'a')));
  folder.write("a.png", black_png(4, 4, true, repeated(note, 200)));
  const Ran ran = capped("import a.png");
  EXPECT_EQ(ran.code, 0) << ran.err;

  fs::create_directory(folder / "b");
  folder.write("b/a.png", black_png(3000, 3000, true));
  expect_refused("b.xml", R"(<set><tiles><tile name="a" symmetry="F"/></tiles></set>)",
                 "the art of all tiles is past the limit");
}

TEST_F(Limits, OnEstimatedMemory) {
  for (const char* command : {"import", "check"}) {
    expect_refused(
        "a.json",
        R"({"size": [16000, 16000], "painted": ["a"], "tiles": [{"name": "a", "edges": 0}]})",
        "past the limit of 4096 MB", command);
  }
  expect_refused("a.json", "[" + repeated("[[[[[[[[]]]]]]]],", 4'100'000) + "0]",
                 "past the limit of 2048 MB");
  expect_refused("a.xml", std::string(34'000'000, '<'), "past the limit of 2048 MB");
  expect_refused("a.json",
                 R"({"tiles": [{"edges": 0, "size": [100, 100], "name": ")" +
                     std::string(1'000'000, 'a') + R"("}]})",
                 "past the limit of 2048 MB");
}

TEST_F(Limits, OnAllThatOneInputNames) {
  folder.write("two.png", two_tiles_png());
  folder.write("a.tsj", R"({"tilewidth": 2, "tileheight": 2, "image": "two.png"})" +
                            std::string(4'000'000, ' '));
  std::string tilesets;
  std::string tiles;
  for (int index = 1; index <= 1000; ++index) {
    tilesets += fmt::format(R"(<tileset firstgid="{}0" source="a.tsj"/>)", index);
    tiles += fmt::format(R"({{"name": {0}, "art": {{"file": "{0}.png", "rect": [0, 0, 1, 1]}}}},)",
                         index);
  }
  expect_refused("a.tmx", tmx_of(1, 1, tilesets + layer_of("a", "1")), "past the limit of 2048 MB");

  const Image largest(8192, 8192);
  EXPECT_THAT(error_of([&] {
                parse_recipe(R"({"tiles": [)" + tiles + "{}]}",
                             [&](const std::string&) { return Image(largest); });
              }),
              AllOf(HasSubstr("item 8: art"), HasSubstr("past the limit of 2048 MB")));
}

using TileNames = TiledProgram;

/// Names that would do something in one format or another.
std::vector<std::string> stings() {
  const std::string right_to_left{'\xe2', '\x80', '\xae'};
  return {"=1+1",
          " @SUM(A1)",
          "'-1",
          "?",
          "sep=;",
          "a\tb;c,d\"e",
          "a\r\nv 1 2 3\no b",
          " spaced ",
          "</map><script>&amp;]]>",
          "\x1b[2J\a",
          "\u009b2J\x7f",
          right_to_left + "gnp\xef\xbf\xbf",
          "풀"};
}

Recipe stinging_recipe() {
  Recipe recipe;
  recipe.size = {static_cast<int>(stings().size()), 1};
  for (const std::string& name : stings()) {
    recipe.pins.push_back({{std::ssize(recipe.tiles), 0}, {name}, {}});
    Tile& tile = recipe.tiles.emplace_back(edge_tile(name, "aaaa"));
    tile.tags = {name, recipe.tiles.size() % 2 == 0 ? "solid" : "open"};
  }
  return recipe;
}

TEST_F(TileNames, ComeBackFromCsvAndAreNeverFormulas) {
  const Drawing drawing = parse_csv_grid(written(solved(stinging_recipe()), MapFormat::kCsv));
  EXPECT_EQ(drawing.names, stings());
  for (const std::string& name : stings())
    EXPECT_THAT(parse_csv_grid(csv_field(name)).names, ElementsAre(name));
  EXPECT_EQ(csv_field(" @SUM(A1)"), "\"' @SUM(A1)\"");
  EXPECT_EQ(csv_field("a\t=1"), "\"a\t=1\"");
}

TEST_F(TileNames, NeverReachAMeshOrAnOutline) {
  Map map = solved(stinging_recipe());
  Map plain = map;
  Palette palette = *map.palette;
  for (PaletteEntry& entry : palette) entry.name = entry.tile = entry.tags.front() = "a";
  plain.palette = std::make_shared<Palette>(palette);
  map.seed = stings()[8];
  for (const MapFormat format : {MapFormat::kSvg, MapFormat::kObj, MapFormat::kGlb})
    EXPECT_EQ(written(map, format), written(plain, format));
}

TEST_F(TileNames, StayTextInTiled) {
  Recipe recipe = stinging_recipe();
  recipe.tiles.push_back(edge_tile(std::string("a\0\xff", 3), "aaaa"));
  const Map map = solved(recipe);
  save_map(map, folder / "a.tmx");
  std::vector<std::string> expected = stings();
  expected[9] = R"(\x1b[2J\x07)";
  expected[10] = R"(\x9b2J\x7f)";
  expected[11] = R"(\u202egnp\uffff)";
  expected.emplace_back(R"(a\x00\xff)");
  std::vector<std::string> classes;
  const Json tiles = exported("a.tmx")["tilesets"][0]["tiles"];
  for (const Json& tile : tiles) classes.push_back(tile["type"]);
  EXPECT_EQ(classes, expected);
  for (const MapFormat format : {MapFormat::kJson, MapFormat::kTmj})
    EXPECT_THAT(parse_json(written(map, format)).dump(), HasSubstr("\"a\\u0000\ufffd\""));
}

TEST_F(TileNames, CannotDriveTheTerminal) {
  const std::string sting = R"(\u001b[2J\u009b\u007f\u202e)";
  folder.write("r.json", fmt::format(R"({{"size": [2, 1], "seed": "{0}", "tiles": [
    {{"name": "{0}", "edges": "{0}", "tags": ["{0}"]}}, {{"name": "b{0}", "edges": "b{0}"}},
    {{"name": "c{0}", "edges": {{"north": "{0}1", "east": "{0}2", "south": "{0}3", "west": "{0}4"}}}}]}})",
                                     sting));
  folder.write("clash.json", fmt::format(R"({{"base": "r.json", "pins": [
    {{"at": [0, 0], "tags": ["{0}"]}}, {{"at": [1, 0], "tiles": ["b{0}"]}}]}})",
                                         sting));
  folder.write("count.json", fmt::format(R"({{"base": "r.json", "shares": {{"{0}": 50}},
    "constraints": [{{"type": "count", "tags": ["{0}"], "min": 3}}]}})",
                                         sting));
  folder.write("key.json", fmt::format(R"({{"{0}": 1}})", sting));
  folder.write("file.json", fmt::format(R"({{"sample": "{0}"}})", sting));
  for (const std::string command :
       {"generate r.json", "generate r.json --stats -o '{seed}.txt' -o m.json", "world r.json",
        "check r.json", "check r.json --json", "import r.json", "generate clash.json --stats",
        "check clash.json", "verify clash.json m.json", "generate count.json",
        "verify count.json m.json", "import key.json", "import file.json",
        "generate \"$(printf '\\033[2J\\302\\233\\240')\""}) {
    const Ran ran = tileloom(command);
    std::string text = ran.out + ran.err;
    EXPECT_THAT(text, HasSubstr("[2J")) << command;
    std::erase(text, '\n');
    EXPECT_EQ(printable(text), text) << command;
  }
  EXPECT_EQ(printable("\xc2\x9b\xa0 \xc0\x9b \xed\xa0\x80 \xe2\x9b"),
            R"(\x9b\xa0 \xc0\x9b \xed\xa0\x80 \xe2\x9b)");
}

class Outputs : public Program {
 protected:
  void SetUp() override {
    fs::create_directory(folder / "out");
    for (const char* name : {"out/a.csv", "out/a.json", "out/a.png"})
      folder.write(name, "precious");
  }

  void expect_untouched() const {
    EXPECT_EQ(shell("cd out; ls -A; cat *").out, "a.csv\na.json\na.png\npreciouspreciousprecious");
  }
};

TEST_F(Outputs, SurviveAFullDisk) {
  for (const std::string command :
       {R"(generate "$E/roads.json" --size 8 --scale 64 -o out/a.csv -o out/a.png)",
        R"(world "$E/cave.json" -o out/a.json)", R"(import "$E/roads.json" -o out/a.json)"}) {
    const Ran ran = shell("ulimit -f 4; \"$T\" " + command);
    EXPECT_EQ(ran.code, 1) << command;
    EXPECT_THAT(ran.err, HasSubstr(": File too large"));
    expect_untouched();
  }
  EXPECT_THAT(tileloom("cave >/dev/full").err, HasSubstr("cannot write to standard output"));
}

TEST_F(Outputs, SurviveAFolderThatCannotBeWritten) {
  const std::string as_a_user = geteuid() == 0 ? "setpriv --bounding-set=-dac_override " : "";
  const Ran ran = shell("chmod a-w out; " + as_a_user + R"("$T" cave -o b.png -o out/a.png)");
  fs::permissions(folder / "out", fs::perms::owner_all);
  EXPECT_EQ(ran.code, 1);
  EXPECT_THAT(ran.err, HasSubstr("cannot write out/a.png: Permission denied"));
  EXPECT_THAT(folder.names(), ElementsAre("out"));
  expect_untouched();
}

TEST_F(Outputs, SurviveASignal) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    // A shell has what it runs in the background ignore Ctrl-C.
    const Ran ran = shell(fmt::format(
        R"(env --default-signal "$T" generate "$E/roads.json" --size 100 --scale 40 -o out/a.csv -o out/a.png &
           until ls out/.tileloom-* || ! kill -0 $!; do sleep 0.01; done; kill -{} $!; wait $!)",
        signal));
    EXPECT_EQ(ran.code, 128 + signal);
    expect_untouched();
  }
}

TEST_F(Outputs, StayInTheirFolderWhateverTheSeed) {
  fs::create_directory(folder / "maps");
  const std::map<std::string, std::string> names{{"../out/a", "..%2Fout%2Fa"},
                                                 {"/a", "%2Fa"},
                                                 {"..\\a", "..%5Ca"},
                                                 {"C:a", "C%3Aa"},
                                                 {"..", "%2E%2E"},
                                                 {".", "%2E"},
                                                 {"", "%"},
                                                 {"%2Fa", "%252Fa"}};
  for (const auto& [seed, name] : names) {
    const std::string cave = "cave --size 8 --raw --seed '" + seed + "' -o ";
    EXPECT_EQ(tileloom(cave + "'maps/{seed}.csv'").err,
              fmt::format("seed {}: wrote maps/{}.csv\n", seed, name));
    EXPECT_THAT(tileloom(cave + "'out/{seed}/a.csv'").err, HasSubstr("its folder does not exist"));
  }
  expect_untouched();
}

}  // namespace
}  // namespace tileloom::test
