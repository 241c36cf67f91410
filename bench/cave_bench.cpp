#include <malloc.h>

#include <chrono>

#include "automaton.hpp"
#include "level_builder.hpp"
#include "scenes.hpp"

namespace tileloom::bench {
namespace {

using benchmark::State;

// By default glibc reuses small blocks but gets large ones fresh from the system, so only large
// maps would pay for their pages. With these settings and a run to warm up, no size does.
[[maybe_unused]] const int kNoMapping = mallopt(M_MMAP_MAX, 0);
[[maybe_unused]] const int kNoTrimming = mallopt(M_TRIM_THRESHOLD, -1);

Recipe cave_recipe(const State& state, const Cave& cave) {
  Recipe recipe;
  recipe.size = square(state);
  recipe.cave = cave;
  return recipe;
}

void cave_sides(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(512)->Arg(2048)->Arg(8192)->Unit(benchmark::kMillisecond);
}

/// Many rooms and narrow necks, so that every stage has work to do.
Cave hard_cave() { return {.fill = 52, .loops = 20, .agent_radius = 1}; }

BitGrid smoothed(const CavePlan& plan) {
  BitGrid walls(plan.size.width, plan.size.height, true);
  fill_randomly(walls, plan.cave.fill, {});
  for (const LifeRule rule : plan.passes) step_simultaneously(BitGrid(walls), rule, walls);
  return walls;
}

void cave(State& state, const Cave& settings, bool with_map) {
  Job job(Generator(cave_recipe(state, settings)), "");
  benchmark::DoNotOptimize(job.finish());
  int seed = 0;
  while (state.KeepRunning()) {
    job.restart(std::to_string(++seed));
    benchmark::DoNotOptimize(with_map ? job.finish() : job.finish_without_map());
  }
  report_per_cell(state, square(state));
}
BENCHMARK_CAPTURE(cave, fill, Cave{.steps = 0, .raw = true}, false)->Apply(cave_sides);
BENCHMARK_CAPTURE(cave, raw, Cave{.raw = true}, false)->Apply(cave_sides);
BENCHMARK_CAPTURE(cave, raw_in_place, Cave{.update = Update::kInPlace, .raw = true}, false)
    ->Apply(cave_sides);
BENCHMARK_CAPTURE(cave, raw_with_map, Cave{.raw = true}, true)->Apply(cave_sides);
BENCHMARK_CAPTURE(cave, whole_with_map, Cave{}, true)->Apply(cave_sides);
BENCHMARK_CAPTURE(cave, sparse_with_map, Cave{.fill = 62, .min_room = 10}, true)->Apply(cave_sides);

void cave_stage(State& state, LevelBuilder::Stage stage) {
  const CavePlan plan(cave_recipe(state, hard_cave()));
  const BitGrid start = smoothed(plan);
  const auto seconds_in_stage = [&] {
    BitGrid walls = start;
    LevelBuilder builder(plan, walls, {});
    while (builder.stage() < stage) builder.step();
    const auto began = std::chrono::steady_clock::now();
    while (builder.stage() == stage) builder.step();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  };
  seconds_in_stage();
  while (state.KeepRunning()) state.SetIterationTime(seconds_in_stage());
  report_per_cell(state, plan.size);
}

void stage_runs(benchmark::internal::Benchmark* benchmark) {
  benchmark->Apply(cave_sides)->UseManualTime()->Iterations(2);
}
BENCHMARK_CAPTURE(cave_stage, remove_specks, LevelBuilder::kRemoveSpecks)->Apply(stage_runs);
BENCHMARK_CAPTURE(cave_stage, find_rooms, LevelBuilder::kFindRooms)->Apply(stage_runs);
BENCHMARK_CAPTURE(cave_stage, join_rooms, LevelBuilder::kJoinRooms)->Apply(stage_runs);
BENCHMARK_CAPTURE(cave_stage, make_standing_room, LevelBuilder::kMakeStandingRoom)
    ->Apply(stage_runs);
BENCHMARK_CAPTURE(cave_stage, tidy, LevelBuilder::kTidy)->Apply(stage_runs);
BENCHMARK_CAPTURE(cave_stage, widen, LevelBuilder::kWiden)->Apply(stage_runs);
BENCHMARK_CAPTURE(cave_stage, place_ends, LevelBuilder::kPlaceEnds)->Apply(stage_runs);

template <class Use>
void cave_geometry(State& state, const Use& use) {
  const Map map = generate(cave_recipe(state, {})).map;
  benchmark::DoNotOptimize(use(map));
  while (state.KeepRunning()) benchmark::DoNotOptimize(use(map));
  report_per_cell(state, map.size);
}
BENCHMARK_CAPTURE(cave_geometry, outlines, outlines_of)->Apply(cave_sides);
BENCHMARK_CAPTURE(cave_geometry, mesh, [](const Map& map) {
  return mesh_of(map);
})->Apply(cave_sides);

}  // namespace
}  // namespace tileloom::bench
