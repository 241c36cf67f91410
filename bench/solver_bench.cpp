#include <cstdlib>

#include "random.hpp"
#include "scenes.hpp"

namespace tileloom::bench {
namespace {

using benchmark::State;

/// A new seed for each map, with the rules compiled once.
void solve(State& state, Recipe recipe, Size size) {
  recipe.size = size;
  Job job(Generator(recipe), "");
  int seed = 0;
  while (state.KeepRunning()) {
    job.restart(std::to_string(++seed));
    if (job.finish().outcome != Outcome::kSolved) state.SkipWithError("a seed was not solved");
  }
  report_per_cell(state, size);
}

void sides(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(32)->Arg(128)->Arg(1024)->Unit(benchmark::kMillisecond);
}

void file(State& state, const char* path) { solve(state, project_recipe(path), square(state)); }
BENCHMARK_CAPTURE(file, roads, "examples/roads.json")->Apply(sides);
BENCHMARK_CAPTURE(file, islands, "examples/islands.json")->Apply(sides);
BENCHMARK_CAPTURE(file, dominoes, "tests/cases/dominoes.json")->Apply(sides);

void placed(State& state, Method method) {
  Recipe recipe = project_recipe("examples/dungeon.json");
  recipe.method = method;
  solve(state, recipe, square(state));
}
BENCHMARK_CAPTURE(placed, wfc, Method::kWfc)->Apply(sides);
BENCHMARK_CAPTURE(placed, greedy, Method::kGreedy)->Apply(sides);
BENCHMARK_CAPTURE(placed, lookahead, Method::kLookahead)->Apply(sides);

void village(State& state) {
  const Size size = square(state);
  solve(state, project_recipe("examples/village"), {size.width, size.height, 8});
}
BENCHMARK(village)->Arg(16)->Arg(64)->Unit(benchmark::kMillisecond);

/// A connected dungeon with one boss, or the same tiles with no constraints.
void level(State& state, bool constrained) {
  Recipe recipe = project_recipe("tests/cases/dungeon.json");
  const Size size = square(state);
  recipe.pins.back().at = {size.width - 2, size.height - 2};
  if (!constrained) recipe.constraints.clear();
  solve(state, recipe, size);
}
BENCHMARK_CAPTURE(level, plain, false)->Apply(sides);
BENCHMARK_CAPTURE(level, constrained, true)->Apply(sides);

/// Random edge labels, of which there are enough that two known sides leave about four tiles.
void random_tiles(State& state, Size size) {
  const std::int64_t count = state.range(0);
  const bool layered = size.depth > 1;
  std::int64_t labels = 1;
  while (4 * labels * labels * (layered ? 4 * labels : 2) < count) ++labels;
  Random random;
  Recipe recipe;
  for (int index = 0; index < count; ++index) {
    Tile& tile = recipe.tiles.emplace_back();
    tile.name = std::to_string(index);
    for (int side = 0; side < (layered ? 6 : 4); ++side)
      tile.edges[side] = {std::to_string(random.next() % labels)};
  }
  solve(state, recipe, size);
}
BENCHMARK_CAPTURE(random_tiles, flat, Size{64, 64})
    ->RangeMultiplier(4)
    ->Range(16, 16384)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(random_tiles, layered, Size{64, 64, 8})
    ->Arg(64)
    ->Arg(256)
    ->Unit(benchmark::kMillisecond);

void corpus(State& state, const std::string& name, bool wrap) {
  const char* folder = std::getenv("TILELOOM_CORPUS");
  if (folder == nullptr) {
    state.SkipWithError("TILELOOM_CORPUS is not set");
    return;
  }
  Recipe recipe = load_recipe(std::filesystem::path(folder) / "mxgmn/tilesets" / (name + ".xml"));
  recipe.wrap = {wrap, wrap};
  solve(state, recipe, square(state));
}
BENCHMARK_CAPTURE(corpus, castle, "Castle", false)->Apply(sides);
BENCHMARK_CAPTURE(corpus, circles, "Circles", false)->Apply(sides);
BENCHMARK_CAPTURE(corpus, circuit, "Circuit", false)->Apply(sides);
BENCHMARK_CAPTURE(corpus, floor_plan, "FloorPlan", false)->Apply(sides);
BENCHMARK_CAPTURE(corpus, knots, "Knots", false)->Apply(sides);
BENCHMARK_CAPTURE(corpus, rooms, "Rooms", false)->Apply(sides);
BENCHMARK_CAPTURE(corpus, summer, "Summer", false)->Apply(sides);
BENCHMARK_CAPTURE(corpus, castle_wrap, "Castle", true)->Arg(128)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(corpus, summer_wrap, "Summer", true)->Arg(128)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tileloom::bench
