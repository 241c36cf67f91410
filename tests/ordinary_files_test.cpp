// Files as people really save them, and as earlier releases did.
#include <png.h>

#include "csv.hpp"
#include "file_names.hpp"
#include "map_json.hpp"
#include "png_codec.hpp"
#include "support/program.hpp"
#include "support/recipes.hpp"
#include "text_grids.hpp"
#include "xml.hpp"

namespace tileloom::test {
namespace {

using OrdinaryFiles = Program;

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

std::string upper_extension(const fs::path& name) {
  std::string extension = name.extension();
  for (char& letter : extension) letter = static_cast<char>(std::toupper(letter));
  return name.stem().string() + extension;
}

/// What a reader makes of a file, without the paths that it holds.
std::string reading_of(const fs::path& path) {
  const std::string stem = path.stem();
  if (stem == "cave") return testing::PrintToString(load_sketch(path));
  if (stem == "edges.map") return written(load_map(path), MapFormat::kJson);
  if (const auto batch = load_batch(path)) return recipe_json(batch->back().recipe);
  LoadOptions options;
  if (stem == "terrains") options.subset = "Plain";
  Recipe recipe = load_recipe(path, options);
  recipe.tiled.map.clear();
  return recipe_json(recipe);
}

TEST_F(OrdinaryFiles, EveryReaderTakesFilesFromWindows) {
  ASSERT_EQ(shell(R"(mkdir -p clean/pipes clean/samples clean/tilesets && cd clean &&
    cp "$C"/../fuzz/seeds/* "$C"/../format-1/typed* "$C"/../format-1/edges.map.json . &&
    for name in gap bend odd; do cp art.png pipes/$name.png; done &&
    cp art.png samples && cp -r pipes pipes.xml tilesets)")
                .code,
            0);
  std::vector<fs::path> names;
  for (const auto& entry : fs::recursive_directory_iterator(folder / "clean")) {
    if (entry.is_directory()) continue;
    const fs::path name = entry.path().lexically_relative(folder / "clean");
    const bool is_text = name.extension() != ".png" && name.extension() != ".vox";
    const fs::path place = "내 지도 1" / name.parent_path();
    const std::string bytes = read_file(entry);
    fs::create_directories(folder.path() / place);
    folder.write(
        place / upper_extension(name),
        is_text ? "\xEF\xBB\xBF" + replaced(replaced(bytes, "\r", ""), "\n", "\r\n") : bytes);
    if (!name.has_parent_path()) names.push_back(name);
  }
  ASSERT_GE(names.size(), 16U);
  for (const fs::path& name : names) {
    EXPECT_EQ(reading_of(folder / "내 지도 1" / upper_extension(name)),
              reading_of(folder / "clean" / name))
        << name;
  }
}

/// "풀", as macOS saves it in the name of a file.
constexpr std::string_view kLetterByLetter = "\u1111\u116e\u11af";

TEST_F(OrdinaryFiles, AFileIsFoundAsWindowsOrMacOsWouldFindIt) {
  const Image art = picture({"rg", "bk"});
  const std::string real = "my art/grass " + std::string(kLetterByLetter) + ".png";
  fs::create_directory(folder / "my art");
  folder.write(real, png_of(art));
  folder.write("r.json",
               R"({"tiles": [{"name": "a", "edges": 0, "art": ".\\My Art\\Grass 풀.PNG"}]})");
  folder.write("m.tmx", R"(<map width="1" height="1" tilewidth="2" tileheight="2">
    <tileset firstgid="1" tilewidth="2" tileheight="2"><image source="My Art\Grass 풀.PNG"/></tileset>
    <layer><data encoding="csv">1</data></layer></map>)");
  EXPECT_EQ(load_recipe(folder / "r.json").tiles[0].art, art);
  EXPECT_EQ(load_recipe(folder / "m.tmx").tiles[0].art, art);
  EXPECT_THAT(tileloom("generate r.json -o '" + real + "'").err,
              HasSubstr("would destroy an input"));

  folder.write("my art/GRASS 풀.png", png_of(art));
  EXPECT_THAT(tileloom("generate r.json").err,
              AllOf(HasSubstr("could be"), HasSubstr("GRASS 풀.png")));
}

TEST_F(OrdinaryFiles, VoxelTilesHaveTheNamesThatAreTyped) {
  const std::string model = read_file(in_project("examples/village/air_prior2.5.vox"));
  folder.write(std::string(kLetterByLetter) + " norotation.VOX", model);
  folder.write("\xb9\xb0 norotation.vox", model);
  const Recipe recipe = load_recipe(folder.path());
  EXPECT_EQ(recipe.tiles.at(0).name, "\\xb9\\xb0 norotation");
  EXPECT_EQ(recipe.tiles.at(1).name, "풀 norotation");
  EXPECT_EQ(with_whole_syllables("\u1100\u1161\u1112\u1175\u11c2\u1100"), "가힣\u1100");
}

TEST_F(OrdinaryFiles, AnotherEncodingIsNamed) {
  const std::string korean = "\xb9\xb0";
  const std::map<std::string, std::string> files{
      {"a.csv", "a\n" + korean},
      {"a.txt", "a\n" + korean},
      {"a.json", "{\n\"seed\": \"" + korean + "\"}"},
      {"a.xml", "<set>\n<tile name=\"" + korean + "\"/></set>"},
      {"a.tmx", "<map>\n<text>" + korean + "</text></map>"}};
  for (const auto& [name, text] : files) {
    EXPECT_EQ(error_of([&, &path = name] { load_recipe(path, from_memory(files)); }),
              name + ": line 2: the text is not UTF-8; save it as UTF-8");
  }
  EXPECT_THAT(refusal(std::string("\xff\xfe{\0\n\0}\0", 8)), HasSubstr("not UTF-8"));
  EXPECT_EQ(parse_recipe("// " + korean + "\n{\"seed\": 1}").seed, "1");
  EXPECT_EQ(error_of([&] { parse_xml("<!--" + korean + "--><set/>"); }), "no error");
  EXPECT_THAT(refusal(R"({"tiles": [{"name": "caf\u00e9", "edges": 0}], "painted": {"size": [1, 1],
                          "names": ["cafe\u0301"], "rows": ["0"]}})"),
              HasSubstr("decomposed Unicode"));
}

TEST(CsvGrid, EveryDialectGivesTheSameCells) {
  const Drawing clean{{3, 2}, {"sea", "a,b", "풀"}, {0, 1, 2, 2, Drawing::kBlank, 0}};
  for (const char* text :
       {"sea,\"a,b\",풀\n풀,?,sea", "sea;a,b;풀\r\n풀;;sea\r\n", "sea\ta,b\t풀\r풀\t\tsea\r",
        "\n\nsea;a,b;풀\r\r\n \r\r\n풀;\"?\";sea\n\n", "sep=|\nsea|a,b|풀\n풀||sea",
        "sea, \"a,b\", 풀,\n풀, , sea,\n", "sea,\"a,b\",풀,\n풀,,sea",
        "sea,\"a,b\",풀\t\n풀,,sea\t\n"})
    EXPECT_EQ(parse_csv_grid(text), clean) << text;
  EXPECT_EQ(parse_csv_grid("a,b;c\nd;e").names, (Names{"a,b", "c", "d", "e"}));
  EXPECT_THAT(error_of([] { parse_csv_grid("a,b;c\nd;e,f"); }),
              HasSubstr(R"(both "," and ";" could separate the cells)"));
  EXPECT_THAT(error_of([] { parse_csv_grid("a,b\nc"); }), HasSubstr("row 2 has 1 cells"));
}

TEST(CsvGrid, ForLayeredTilesABlankLineBeginsALayer) {
  const Recipe recipe = load_recipe(in_project("tests/format-1/voxels.json"));
  const Map map = solved(recipe);
  const std::string text = written(map, MapFormat::kCsv);
  const auto read = [&](const std::string& csv) {
    return load_map_for(recipe, "a.csv", from_memory({{"a.csv", csv}}).resolver);
  };
  for (const std::string& csv : {text, "\n" + replaced(text, "\n", "\r\r\n") + "\n"}) {
    EXPECT_EQ(read(csv).size, map.size);
    EXPECT_EQ(cell_names(read(csv)), cell_names(map));
  }
  EXPECT_THAT(error_of([&] { read("air\nair\n\nair"); }), HasSubstr("layer 2 has 1 rows"));
}

/// The four greys that every depth can hold, in a PNG whose gamma a reader must not apply.
std::string greys_as_png(int type, int depth, int interlace) {
  constexpr int kSide = 4;
  const bool is_indexed = type == PNG_COLOR_TYPE_PALETTE;
  const int channels = (type & PNG_COLOR_MASK_COLOR) != 0 && !is_indexed ? 3 : 1;
  std::vector<std::vector<png_byte>> rows(kSide);
  std::vector<png_bytep> starts;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const int grey = (x + y) % 4;
      const int value = is_indexed ? grey : grey * ((1 << std::min(depth, 8)) - 1) / 3;
      const std::size_t bytes = depth == 16 ? 2 : 1;
      rows[y].insert(rows[y].end(), channels * bytes, static_cast<png_byte>(value));
      if ((type & PNG_COLOR_MASK_ALPHA) != 0) rows[y].insert(rows[y].end(), bytes, 255);
    }
    starts.push_back(rows[y].data());
  }
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp writer, png_bytep data, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + count);
  };
  png_set_write_fn(png, &bytes, append, nullptr);
  png_set_IHDR(png, info, kSide, kSide, depth, type, interlace, 0, 0);
  const std::array<png_color, 4> palette{
      {{0, 0, 0}, {85, 85, 85}, {170, 170, 170}, {255, 255, 255}}};
  if (is_indexed) png_set_PLTE(png, info, palette.data(), palette.size());
  png_set_gAMA(png, info, 1.0);
  png_set_rows(png, info, starts.data());
  png_write_png(png, info, PNG_TRANSFORM_PACKING, nullptr);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

TEST(Png, EveryKindGivesTheStoredValues) {
  Image expected(4, 4);
  for (int cell = 0; cell < 16; ++cell) {
    const auto grey = static_cast<std::uint8_t>((cell % 4 + cell / 4) % 4 * 85);
    expected.at(cell % 4, cell / 4) = {grey, grey, grey};
  }
  const std::map<int, std::vector<int>> depths{{PNG_COLOR_TYPE_GRAY, {2, 4, 8, 16}},
                                               {PNG_COLOR_TYPE_GRAY_ALPHA, {8, 16}},
                                               {PNG_COLOR_TYPE_PALETTE, {2, 4, 8}},
                                               {PNG_COLOR_TYPE_RGB, {8, 16}},
                                               {PNG_COLOR_TYPE_RGB_ALPHA, {8, 16}}};
  for (const auto& [type, list] : depths) {
    for (const int depth : list) {
      for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7})
        EXPECT_EQ(decode_png(greys_as_png(type, depth, interlace)), expected)
            << type << ' ' << depth;
    }
  }
}

// The files of tests/format-1 are never rewritten: every later release must open them.
fs::path version_1(const std::string& name) { return in_project("tests/format-1/" + name); }

/// The values of a document that its copy lacks, or has otherwise.
std::vector<std::string> lost_from(const std::string& document, const std::string& copy) {
  const Json before = parse_json(document).flatten();
  const Json after = parse_json(copy).flatten();
  std::vector<std::string> lost;
  for (const auto& [place, value] : before.items()) {
    if (place != "/version" && after.value(place, Json()) != value) lost.push_back(place);
  }
  return lost;
}

TEST(FormatVersion1, RecipesOpenWholeAndAreSolved) {
  for (const std::string name : {"cave", "corners", "edges", "examples", "neighbors", "raw-cave",
                                 "sample", "steered", "voxels", "window", "world"}) {
    const fs::path path = version_1(name + ".json");
    const Recipe recipe = load_recipe(path);
    EXPECT_THAT(lost_from(read_file(path), recipe_json(recipe)), IsEmpty()) << name;
    EXPECT_EQ(recipe.endless_up ? World(recipe).outcome() : generate(recipe).outcome,
              Outcome::kSolved)
        << name;
  }
  EXPECT_TRUE(load_recipe(version_1("typed.json")) == load_recipe(version_1("edges.json")));
}

TEST(FormatVersion1, MapsOpenWholeAndAreValid) {
  for (const std::string name : {"cave", "edges", "neighbors", "voxels", "window", "world"}) {
    const fs::path path = version_1(name + ".map.json");
    const Map map = load_map(path);
    EXPECT_THAT(lost_from(read_file(path), written(map, MapFormat::kJson)), IsEmpty()) << name;
    EXPECT_THAT(verify(load_recipe(version_1(name + ".json")), map).messages, IsEmpty()) << name;
  }
}

}  // namespace
}  // namespace tileloom::test
