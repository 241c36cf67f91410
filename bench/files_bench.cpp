#include <sstream>

#include "scenes.hpp"

namespace tileloom::bench {
namespace {

using benchmark::State;

void load_and_compile(State& state, const char* path) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(Job(Generator(project_recipe(path)), ""));
}
BENCHMARK_CAPTURE(load_and_compile, roads, "examples/roads.json")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load_and_compile, islands, "examples/islands.json")
    ->Unit(benchmark::kMillisecond);

Recipe large_roads() {
  Recipe recipe = project_recipe("examples/roads.json");
  recipe.size = {256, 256};
  return recipe;
}

void write(State& state, MapFormat format) {
  const Map map = generate(large_roads()).map;
  while (state.KeepRunning()) {
    std::ostringstream out;
    write_map(map, format, out);
  }
  report_per_cell(state, map.size);
}
BENCHMARK_CAPTURE(write, png, MapFormat::kPng)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(write, json, MapFormat::kJson)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(write, csv, MapFormat::kCsv)->Unit(benchmark::kMillisecond);

void verify_map(State& state) {
  const Recipe recipe = large_roads();
  const Map map = generate(recipe).map;
  while (state.KeepRunning()) benchmark::DoNotOptimize(verify(recipe, map));
  report_per_cell(state, map.size);
}
BENCHMARK(verify_map)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tileloom::bench
