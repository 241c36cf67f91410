#include "caves.hpp"

#include <queue>

#include "random.hpp"

namespace tileloom::test {
namespace {

/// Fills in `steps` for one area, and returns its size.
int flood(const Sketch& rows, Position from, std::vector<int>& steps) {
  const int width = static_cast<int>(rows[0].size());
  const char kind = rows[from.y][from.x];
  int size = 0;
  steps[from.y * width + from.x] = 0;
  for (std::queue<Position> waiting({from}); !waiting.empty(); waiting.pop(), ++size) {
    const Position at = waiting.front();
    for (int i = 0; i < 9; ++i) {
      const int x = at.x + i % 3 - 1;
      const int y = at.y + i / 3 - 1;
      if (x < 0 || y < 0 || x == width || y == std::ssize(rows) || (kind == '.' && i % 2 == 0))
        continue;
      if (rows[y][x] != kind || steps[y * width + x] >= 0) continue;
      steps[y * width + x] = steps[at.y * width + at.x] + 1;
      waiting.push({x, y});
    }
  }
  return size;
}

}  // namespace

Recipe cave_of(Size size, Cave cave) {
  Recipe recipe;
  recipe.size = size;
  recipe.cave = std::move(cave);
  return recipe;
}

Recipe cave_from(const Sketch& grid) {
  return cave_of({static_cast<int>(grid[0].size()), static_cast<int>(grid.size())},
                 {.steps = 0, .from = grid, .min_wall = 0, .min_room = 0});
}

Sketch random_sketch(int width, int height, int wall_percent, int seed) {
  Random random(std::to_string(seed));
  Sketch rows(height, std::string(width, '.'));
  for (std::string& row : rows) {
    for (char& cell : row) cell = std::cmp_less(random.below(100), wall_percent) ? '#' : '.';
  }
  return rows;
}

Sketch rows_of(const Map& map) {
  Sketch rows(map.size.height);
  for (int y = 0; y < map.size.height; ++y) {
    for (int x = 0; x < map.size.width; ++x) rows[y] += map.at(x, y).symbol;
  }
  return rows;
}

bool is_floor(const Sketch& rows, int x, int y) {
  return x >= 0 && y >= 0 && y < std::ssize(rows) && x < std::ssize(rows[y]) && rows[y][x] == '.';
}

std::vector<int> distances(const Sketch& rows, Position from) {
  std::vector<int> steps(rows.size() * rows[0].size(), -1);
  flood(rows, from, steps);
  return steps;
}

std::vector<int> areas(const Sketch& rows, char kind) {
  const int width = static_cast<int>(rows[0].size());
  std::vector<int> steps(rows.size() * width, -1);
  std::vector<int> sizes;
  for (int cell = 0; cell < std::ssize(steps); ++cell) {
    const Position at{cell % width, cell / width};
    if (rows[at.y][at.x] == kind && steps[cell] < 0) sizes.push_back(flood(rows, at, steps));
  }
  return sizes;
}

}  // namespace tileloom::test
