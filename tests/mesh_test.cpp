#include <cmath>
#include <sstream>

#include "support/caves.hpp"
#include "support/property.hpp"

namespace tileloom::test {
namespace {

using Vector = std::array<float, 3>;

/// Positive for an outline that runs clockwise with north up.
double area_of(const Outline& outline) {
  double twice = 0;
  Point before = outline.back();
  for (const Point& point : outline) {
    twice += double{before[0]} * point[1] - double{point[0]} * before[1];
    before = point;
  }
  return twice / 2;
}

/// The floor's area by the sixteen cases of marching squares, with walls joined at saddles.
double floor_area(const Sketch& rows) {
  double area = 0;
  for (int y = -1; y < std::ssize(rows); ++y) {
    for (int x = -1; x < std::ssize(rows[0]); ++x) {
      int corners = 0;
      for (int i = 0; i < 4; ++i) corners += is_floor(rows, x + i % 2, y + i / 2) ? 1 : 0;
      const bool saddle = corners == 2 && is_floor(rows, x, y) == is_floor(rows, x + 1, y + 1);
      area += saddle ? 0.25 : std::array{0.0, 0.125, 0.5, 0.875, 1.0}[corners];
    }
  }
  return area;
}

/// Asserts that each triangle has an area and faces as its normals do, and adds the areas up.
double checked_area(const Surface& surface) {
  double total = 0;
  for (std::size_t i = 0; i < surface.indices.size(); i += 3) {
    const Vertex& a = surface.vertices.at(surface.indices[i]);
    const auto side = [&](int corner, int axis) {
      return double{surface.vertices.at(surface.indices[i + corner]).position[axis % 3]} -
             a.position[axis % 3];
    };
    double along_normal = 0;
    double squared = 0;
    for (int axis = 0; axis < 3; ++axis) {
      const double cross =
          side(1, axis + 1) * side(2, axis + 2) - side(1, axis + 2) * side(2, axis + 1);
      along_normal += cross * a.normal[axis];
      squared += cross * cross;
    }
    RC_ASSERT(squared > 0);
    RC_ASSERT(std::abs(along_normal / std::sqrt(squared) - 1) < 1e-5);
    total += std::sqrt(squared) / 2;
  }
  return total;
}

/// The edges that no other triangle has the other way round. An edge may not be used twice.
int open_edges(const Mesh& mesh) {
  std::set<std::pair<Vector, Vector>> edges;
  for (const Surface* surface : {&mesh.floor, &mesh.walls, &mesh.top}) {
    const auto corner = [&](std::size_t i) {
      return surface->vertices[surface->indices[i]].position;
    };
    for (std::size_t i = 0; i < surface->indices.size(); ++i) {
      RC_ASSERT(edges.emplace(corner(i), corner(i / 3 * 3 + (i + 1) % 3)).second);
    }
  }
  int open = 0;
  for (const auto& [from, to] : edges) open += edges.contains({to, from}) ? 0 : 1;
  return open;
}

TEST(Mesh, HasNoCracksFacesOutAndHasTheAreaOfItsOutlines) {
  check_property(400, [] {
    const Size size{pick(0, 4) == 0 ? pick(62, 66) : pick(1, 24), pick(1, 20)};
    const Sketch noise = random_sketch(size.width, size.height, pick(0, 100), pick(0, 9999));
    const Map map =
        solved(cave_of(size, {.steps = pick(0, 1) * pick(0, 3), .from = noise, .raw = true}));
    const Mesh mesh = mesh_of(map, {2.5});
    double enclosed = 0;
    for (const Outline& outline : outlines_of(map)) enclosed += area_of(outline);
    RC_ASSERT(enclosed == floor_area(rows_of(map)));
    RC_ASSERT(checked_area(mesh.floor) == enclosed);
    RC_ASSERT(checked_area(mesh.top) == (size.width + 1) * (size.height + 1) - enclosed);
    RC_ASSERT((checked_area(mesh.walls) > 0) == (enclosed > 0));
    RC_ASSERT(open_edges(mesh) == 4);  // The outer rim of the top.
  });
}

TEST(Mesh, ARoomIsAnOctagonAndSolidAreasAreMerged) {
  const Map map = solved(cave_of({100, 60}, {.fill = 0, .steps = 0}));
  EXPECT_THAT(outlines_of(map),
              ElementsAre(testing::UnorderedElementsAre(
                  Point{1.5, 1}, Point{98.5, 1}, Point{99, 1.5}, Point{99, 58.5}, Point{98.5, 59},
                  Point{1.5, 59}, Point{1, 58.5}, Point{1, 1.5})));
  const Mesh mesh = mesh_of(map);
  EXPECT_EQ(mesh.floor.vertices.size(), 8U);
  EXPECT_EQ(mesh.floor.indices.size(), 3U * 6);
  EXPECT_EQ(mesh.top.indices.size(), 3U * 12);
  EXPECT_EQ(mesh.walls.indices.size(), 3U * 16);
}

TEST(Mesh, WallsFaceTheFloorAndTexturesAreOneToACell) {
  const Mesh mesh = mesh_of(solved(cave_of({12, 5}, {.fill = 0, .steps = 0})), {2});
  for (const Vertex& vertex : mesh.walls.vertices) {
    EXPECT_GT(
        (6 - vertex.position[0]) * vertex.normal[0] + (2.5 - vertex.position[2]) * vertex.normal[2],
        0);
    EXPECT_EQ(vertex.uv[1], 2 - vertex.position[1]);
  }
  EXPECT_NEAR(mesh.walls.vertices.back().uv[0], 2 * 9 + 2 * 2 + 4 * std::sqrt(0.5), 1e-4);
  for (const Vertex& vertex : mesh.floor.vertices) {
    EXPECT_THAT(vertex.uv, ElementsAre(vertex.position[0], vertex.position[2]));
    EXPECT_THAT(vertex.normal, ElementsAre(0, 1, 0));
  }
}

TEST(Mesh, FloorThatTouchesAtACornerIsTwoClosedRooms) {
  const Map map =
      solved(cave_of({4, 4}, {.steps = 0, .from = {"####", "#.##", "##.#", "####"}, .raw = true}));
  const std::vector<Outline> outlines = outlines_of(map);
  ASSERT_EQ(outlines.size(), 2U);
  EXPECT_EQ(area_of(outlines[0]), 0.5);
  EXPECT_EQ(area_of(outlines[1]), 0.5);
  EXPECT_EQ(mesh_of(map).floor.indices.size(), 3U * 4);
}

TEST(Mesh, NeedsSolidTilesAndAHeight) {
  Recipe recipe = random_edges(2, 1);
  EXPECT_THAT(error_of([&] { mesh_of(solved(recipe)); }), HasSubstr(R"(the tag "solid")"));
  recipe.tiles[0].tags = {"solid"};
  EXPECT_THAT(outlines_of(solved(recipe)), Not(IsEmpty()));
  EXPECT_THAT(error_of([&] { mesh_of(solved(recipe), {0}); }), HasSubstr("above 0"));
}

TEST(MapSvg, HoldsTheOutlinesAndTheEnds) {
  EXPECT_THAT(
      written(solved(cave_from({"###", "#.#", "###"})), MapFormat::kSvg),
      AllOf(HasSubstr(R"(viewBox="0 0 3 3")"), HasSubstr("\nM2 1.5 L1.5 2 L1 1.5 L1.5 1 Z\n"),
            HasSubstr(R"(id="exit" cx="1.5" cy="1.5")")));
}

TEST(MapObj, HoldsEveryTriangleOfTheMesh) {
  const Map map = solved(cave_of({40, 30}));
  const Mesh mesh = mesh_of(map);
  std::vector<Vector> expected;
  for (const Surface* surface : {&mesh.floor, &mesh.walls, &mesh.top}) {
    for (const std::uint32_t index : surface->indices) {
      const auto [position, normal, uv] = surface->vertices[index];
      expected.insert(expected.end(), {position, {uv[0], -uv[1], 0}, normal});
    }
  }
  std::map<std::string, std::vector<Vector>> lists;
  std::vector<Vector> found;
  std::istringstream lines(written(map, MapFormat::kObj));
  for (std::string kind, rest; lines >> kind && std::getline(lines, rest);) {
    std::replace(rest.begin(), rest.end(), '/', ' ');
    std::istringstream numbers(rest);
    for (std::size_t i = 0, index = 0; kind == "f" && numbers >> index; ++i) {
      found.push_back(lists[std::array{"v", "vt", "vn"}[i % 3]].at(index - 1));
    }
    Vector& vector = lists[kind].emplace_back();
    numbers >> vector[0] >> vector[1] >> vector[2];
  }
  EXPECT_EQ(found, expected);
}

}  // namespace
}  // namespace tileloom::test
