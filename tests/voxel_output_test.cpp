#include <cmath>
#include <set>

#include "grid.hpp"
#include "pixels.hpp"
#include "png_codec.hpp"
#include "support/models.hpp"
#include "support/program.hpp"
#include "support/property.hpp"
#include "support/recipes.hpp"
#include "vox_reader.hpp"
#include "voxels.hpp"

namespace tileloom::test {
namespace {

Map world_of(const std::vector<Voxels>& models, Size size, std::vector<std::uint16_t> cells = {}) {
  Palette palette(models.size());
  for (std::size_t index = 0; index < models.size(); ++index) palette[index].voxels = models[index];
  cells.resize(Grid(size, {}).cell_count());
  return {size, {}, "", std::make_shared<Palette>(palette), cells, {}};
}

Map random_world() {
  const Size block{pick(1, 3), pick(1, 3), pick(1, 3)};
  std::vector<Voxels> models(3);
  const std::array<Color, 3> colors{kNoVoxel, Color{255, 0, 0}, Color{0, 0, 255}};
  for (Voxels& voxels : models) {
    for (int z = 0; z < block.depth; ++z)
      voxels.push_back(
          painted(block.width, block.height, [&](int, int) { return colors[pick(0, 4) % 3]; }));
  }
  Map map = world_of(models, {pick(1, 3), pick(1, 3), pick(1, 3)});
  for (std::uint16_t& cell : map.cells) cell = static_cast<std::uint16_t>(pick(0, 2));
  return map;
}

/// Every voxel of a world, as one model.
Voxels flattened(const Map& map) {
  const Size block = size_of(map.palette->front().voxels);
  Voxels voxels;
  for (int z = 0; z < map.size.depth * block.depth; ++z) {
    voxels.push_back(
        painted(map.size.width * block.width, map.size.height * block.height, [&](int x, int y) {
          return map.at(x / block.width, y / block.height, z / block.depth)
              .voxels[z % block.depth]
              .at(x % block.width, y % block.height);
        }));
  }
  return voxels;
}

/// The colour, the voxel and the direction in which the face looks.
using Face = std::tuple<std::uint32_t, Coordinates, Coordinates>;

std::multiset<Face> open_faces(const Voxels& voxels) {
  const Grid grid(size_of(voxels), {});
  const auto color_at = [&](Coordinates at) {
    return grid.contains({at[0], at[1], at[2]}) ? voxels[at[2]].at(at[0], at[1]) : kNoVoxel;
  };
  std::multiset<Face> faces;
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    for (const Direction side : kDirections) {
      const Coordinates at = grid.coordinates(cell);
      Coordinates step{};
      step[axis_of(side)] = sign_of(side);
      if (is_filled(color_at(at)) &&
          !is_filled(color_at({at[0] + step[0], at[1] + step[1], at[2] + step[2]})))
        faces.emplace(packed(color_at(at)), at, step);
    }
  }
  return faces;
}

/// Adds the faces that the rectangle of one triangle covers, looking the way that it winds.
void add_faces(const ColoredSurface& part, std::size_t first, int voxels_per_unit,
               std::multiset<Face>& faces) {
  std::array<Coordinates, 3> corners{};
  for (std::size_t corner = 0; corner < 3; ++corner) {
    const auto [x, up, south] =
        part.surface.vertices[part.surface.indices[first + corner]].position;
    for (int axis = 0; axis < 3; ++axis)
      corners[corner][axis] =
          static_cast<int>(std::lround(std::array{x, south, up}[axis] * voxels_per_unit));
  }
  Box box;
  Coordinates step{};
  for (int axis = 0; axis < 3; ++axis) {
    const auto edge = [&](int to, int turn) {
      return corners[to][(axis + turn) % 3] - corners[0][(axis + turn) % 3];
    };
    step[axis] = std::clamp(edge(1, 2) * edge(2, 1) - edge(1, 1) * edge(2, 2), -1, 1);
    const auto [least, most] = std::minmax({corners[0][axis], corners[1][axis], corners[2][axis]});
    box.first[axis] = least - (step[axis] > 0 ? 1 : 0);
    box.extent[axis] = std::max(1, most - least);
  }
  const std::array normal = part.surface.vertices[part.surface.indices[first]].normal;
  EXPECT_THAT(normal, ElementsAre(step[0], step[2], step[1]));
  const Grid room({16, 16, 16}, {});
  room.for_each_cell(
      box, [&](Cell cell) { faces.emplace(packed(part.color), room.coordinates(cell), step); });
}

TEST(VoxelMesh, HasEachOpenFaceOnceAndNoOther) {
  check_property(100, [] {
    const Map map = random_world();
    std::array<std::multiset<Face>, 2> halves;
    for (const ColoredSurface& part : voxel_mesh_of(map)) {
      for (std::size_t first = 0; first < part.surface.indices.size(); first += 3)
        add_faces(part, first, map.palette->front().voxels[0].width(), halves[first % 2]);
    }
    EXPECT_EQ(halves[0], halves[1]);
    EXPECT_EQ(halves[0], open_faces(flattened(map)));
  });
}

TEST(VoxelMesh, ASolidWorldIsSixRectangles) {
  const auto parts = voxel_mesh_of(world_of({filled_voxels({3, 3, 3}, {9, 9, 9})}, {7, 5, 4}));
  ASSERT_EQ(parts.size(), 1U);
  EXPECT_EQ(parts[0].surface.indices.size(), 36U);
}

TEST(VoxelWorld, IsWrittenAndDrawnAsIfItWereOneModel) {
  check_property(60, [] {
    const Map map = random_world();
    const Voxels whole = flattened(map);
    EXPECT_EQ(decode_vox(written(map, MapFormat::kVox)), whole);
    EXPECT_EQ(decode_png(written(map, MapFormat::kPng)),
              decode_png(written(world_of({whole}, {1, 1}), MapFormat::kPng)));
  });
}

TEST(Isometric, ShowsTheTopSouthAndEastWithShadows) {
  const Image cube = decode_png(written(world_of({model({{"w"}})}, {1, 1}), MapFormat::kPng, {8}));
  ASSERT_EQ(cube.width(), 32);
  ASSERT_EQ(cube.height(), 32);
  EXPECT_EQ(cube.at(0, 0).alpha + cube.at(31, 31).alpha, 0);
  EXPECT_EQ(cube.at(16, 8).red, 255);
  EXPECT_EQ(cube.at(8, 20).red, 205);
  EXPECT_EQ(cube.at(24, 20).red, 139);
  // A post in the south-west shades the floor to its north-east.
  const Image yard = decode_png(
      written(world_of({model({{"gr", "gg"}, {"..", "w."}})}, {1, 1}), MapFormat::kPng, {8}));
  EXPECT_EQ(yard.at(48, 32), (Color{195, 0, 0}));
  EXPECT_EQ(yard.at(32, 40), (Color{0, 225, 0})) << "the floor to its east is half in the shade";
}

using VoxelProgram = Program;

TEST_F(VoxelProgram, AnotherReaderFindsEveryVoxelOfAWideWorld) {
  Map map = world_of({model({{"r..", "...", "..."}}), model({{"...", "...", ".gb"}})}, {100, 90});
  map.cells.back() = 1;
  save_map(map, folder / "a.vox");
  EXPECT_EQ(decode_vox(folder.read("a.vox")), flattened(map));
  const Json found = node(R"(
    const file = require("vox-reader")(fs.readFileSync("a.vox"));
    const last = file.xyzi.at(-1).values.at(-1);
    console.log(JSON.stringify([file.size, file.xyzi.flatMap(model => model.values).length, last, file.rgba.values[last.i - 1]]));)");
  EXPECT_EQ(
      found.dump(),
      R"([[{"x":255,"y":255,"z":1},{"x":45,"y":255,"z":1},{"x":255,"y":15,"z":1},{"x":45,"y":15,"z":1}],9001,{"x":44,"y":0,"z":0,"i":3},{"r":0,"g":0,"b":255,"a":255}])");
}

TEST_F(VoxelProgram, TheValidatorAcceptsAVillageAndAnEmptyWorld) {
  const Ran ran = tileloom(
      R"(generate "$E/village" --size 6x6x4 -o a.glb -o a.obj -o a.vox -o a.png -o a.gif -o a.json)");
  ASSERT_EQ(ran.code, 0) << ran.err;
  EXPECT_EQ(tileloom(R"(verify "$E/village/" a.json)").code, 0);
  save_map(world_of({model({{"."}})}, {2, 2, 2}), folder / "b.glb");
  for (const char* name : {"a.glb", "b.glb"}) {
    const Json issues = validate_glb(name)["issues"];
    EXPECT_EQ(issues["numErrors"].get<int>() + issues["numWarnings"].get<int>(), 0)
        << issues.dump();
  }
}

TEST_F(VoxelProgram, TooManyColoursForAVoxFileAreRefused) {
  const Ran ran = tileloom(R"(generate "$C/many-colors.png" --pattern 2 --symmetry 1 -o a.vox)");
  EXPECT_THAT(ran.err, HasSubstr("400 colours, and a .vox file holds 255"));
  EXPECT_THAT(folder.names(), IsEmpty());
}

}  // namespace
}  // namespace tileloom::test
