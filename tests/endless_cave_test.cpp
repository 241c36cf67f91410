#include <set>

#include "support/caves.hpp"
#include "support/property.hpp"
#include "support/worlds.hpp"

namespace tileloom::test {
namespace {

/// The cells where a disc fits, as floor.
Sketch room_for(const Sketch& rows, int radius) {
  Sketch places = rows;
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      for (int step = 0; step < (2 * radius + 1) * (2 * radius + 1); ++step) {
        const int dx = step % (2 * radius + 1) - radius;
        const int dy = step / (2 * radius + 1) - radius;
        if (dx * dx + dy * dy <= radius * (radius + 1) && !is_floor(rows, x + dx, y + dy))
          places[y][x] = '#';
      }
    }
  }
  return places;
}

/// The floor cells of four squares that cannot be reached from the first, by any way near them.
int cut_off(const Sketch& rows) {
  constexpr int kMargin = 170;
  std::vector<int> steps;
  int count = 0;
  for (int y = kMargin; y < kMargin + 200; ++y) {
    for (int x = kMargin; x < kMargin + 200; ++x) {
      if (!is_floor(rows, x, y)) continue;
      if (steps.empty()) steps = distances(rows, {x, y});
      count += steps[y * rows.front().size() + x] < 0 ? 1 : 0;
    }
  }
  return steps.empty() ? -1 : count;
}

Sketch rows_round_origin(const Cave& cave) {
  return rows_of(window_of(World(cave_of({1, 1}, cave)), {-270, -270}, {540, 540}));
}

TEST(EndlessCave, AllFloorIsConnectedAtAnyFill) {
  for (const double fill : {45, 55, 62, 100})
    EXPECT_EQ(cut_off(rows_round_origin({.fill = fill})), 0) << fill;
  EXPECT_EQ(cut_off(rows_round_origin({.fill = 58, .min_room = 0, .passage_radius = 0})), 0);
  EXPECT_GT(cut_off(rows_round_origin({.fill = 55, .join = false})), 0);
}

TEST(EndlessCave, TheAgentCanGoWhereverItFits) {
  EXPECT_EQ(cut_off(room_for(rows_round_origin({.fill = 52, .agent_radius = 2}), 2)), 0);
  EXPECT_GT(cut_off(room_for(rows_round_origin({.fill = 52}), 2)), 0);
}

TEST(EndlessCave, TheAutomatonHasNoSeams) {
  Recipe recipe = cave_of({1, 1}, {.steps = 0, .raw = true});
  const Sketch start = rows_of(window_of(World(recipe), {-80, -80}, {160, 160}));
  const Map finite = solved(cave_of({160, 160}, {.from = start, .raw = true}));
  recipe.cave = {.raw = true};
  EXPECT_EQ(window_of(World(recipe), {-75, -75}, {150, 150}).cells,
            cells_in(finite, {5, 5}, {150, 150}));
}

TEST(EndlessCave, SpecksAndPocketsGoAsInAFiniteCave) {
  const Sketch raw = rows_round_origin({.fill = 50, .raw = true});
  const Map finite = solved(cave_of(
      {540, 540}, {.steps = 0, .from = raw, .min_wall = 20, .min_room = 20, .join = false}));
  const Map endless =
      window_of(World(cave_of({1, 1}, {.fill = 50, .min_wall = 20, .min_room = 20, .join = false})),
                {-200, -200}, {400, 400});
  EXPECT_EQ(endless.cells, cells_in(finite, {70, 70}, {400, 400}));
}

double area_of(const Surface& surface) {
  double area = 0;
  for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
    const auto corner = [&](int index) {
      return surface.vertices[surface.indices[first + index]].position;
    };
    const auto [a, b, c] = std::array{corner(0), corner(1), corner(2)};
    const double twice = (b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]);
    RC_ASSERT(twice > 0);
    area += twice / 2;
  }
  return area;
}

/// Where the vertices on one line across an axis lie along it, and how high.
std::set<std::pair<float, float>> vertices_on(const Surface& surface, int axis, float line) {
  std::set<std::pair<float, float>> found;
  for (const Vertex& vertex : surface.vertices) {
    if (vertex.position[axis] == line) found.emplace(vertex.position[2 - axis], vertex.position[1]);
  }
  return found;
}

TEST(EndlessCave, TheMeshesOfNeighboursMeetVertexToVertex) {
  const std::array worlds{World(example("cave.json")),
                          World(cave_of({1, 1}, {.fill = 50, .steps = 0, .raw = true}))};
  check_property(150, [&] {
    const World& world = worlds[pick(0, 1)];
    const WorldPosition origin{pick(-99, 99), pick(-99, 99)};
    const Size size{pick(1, 70), pick(1, 20)};
    const Mesh mesh = mesh_of(window_of(world, origin, size));
    RC_ASSERT(area_of(mesh.floor) + area_of(mesh.top) == size.width * size.height);
    const Mesh east = mesh_of(window_of(world, {origin.x + size.width, origin.y}, size));
    const Mesh south = mesh_of(window_of(world, {origin.x, origin.y + size.height}, size));
    for (const auto part : {&Mesh::floor, &Mesh::top}) {
      RC_ASSERT(vertices_on(mesh.*part, 0, size.width + 0.5F) == vertices_on(east.*part, 0, 0.5F));
      RC_ASSERT(vertices_on(mesh.*part, 2, size.height + 0.5F) ==
                vertices_on(south.*part, 2, 0.5F));
    }
    RC_ASSERT(vertices_on(mesh.walls, 0, size.width + 0.5F) == vertices_on(east.walls, 0, 0.5F));
    RC_ASSERT(vertices_on(mesh.walls, 2, size.height + 0.5F) == vertices_on(south.walls, 2, 0.5F));
  });
}

TEST(EndlessCave, AWindowIsOutlinedRoundItsWallsAndHasNoWallAlongTheCut) {
  Map map = solved(cave_of({2, 1}, {.steps = 0, .from = {"#."}, .raw = true}));
  map.beyond = {0, 0, 1, 0, 0};
  EXPECT_THAT(outlines_of(map),
              ElementsAre(testing::UnorderedElementsAre(Point{0.5, 0.5}, Point{0.5, 1.5},
                                                        Point{1, 1.5}, Point{1, 0.5})));
  const Surface walls = mesh_of(map).walls;
  ASSERT_EQ(walls.vertices.size(), 4U);
  EXPECT_THAT(walls.vertices.front().normal, ElementsAre(1, 0, 0));
}

TEST(EndlessCave, WhatNeedsAWholeMapIsRefused) {
  EXPECT_THAT(world_refusal(cave_of({4, 4}, {.update = Update::kInPlace})), HasSubstr("update: "));
  EXPECT_THAT(world_refusal(cave_of({4, 4}, {.mask = {"#"}})), HasSubstr("mask: "));
  EXPECT_THAT(world_refusal(cave_of({4, 4}, {.border = 1})), HasSubstr("no edge"));
  EXPECT_THAT(world_refusal(cave_of({4, 4}, {.min_room = 20'000})), HasSubstr("min_room: "));
}

}  // namespace
}  // namespace tileloom::test
