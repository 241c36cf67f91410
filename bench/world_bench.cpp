// Each row reports its cost for each cell as a multiple of a finite map's, timed in the same run.
#include <sys/resource.h>

#include <array>
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <thread>

#include "scenes.hpp"

namespace tileloom::bench {
namespace {

using benchmark::State;

constexpr int kChunk = 32;
constexpr std::array kExamples{"roads.json",   "landscape.json", "continent.json", "dungeon.json",
                               "islands.json", "village",        "cave.json"};
constexpr std::array kCorpusSets{"Castle.xml", "Circuit.xml", "Summer.xml"};

Recipe input_of(State& state) {
  const auto index = static_cast<std::size_t>(state.range(0));
  const char* corpus = std::getenv("TILELOOM_CORPUS");
  const std::filesystem::path path =
      index < kExamples.size() || corpus == nullptr
          ? std::filesystem::path(TILELOOM_ROOT) / "examples" / kExamples.at(index)
          : std::filesystem::path(corpus) / "mxgmn/tilesets" /
                kCorpusSets.at(index - kExamples.size());
  state.SetLabel(path.filename().string());
  return load_recipe(path);
}

template <class Action>
double seconds_for(const Action& action) {
  const auto began = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

Size large(const Recipe& recipe) {
  const int side = recipe.size.depth > 1 ? 384 : 1024;
  return {side, side, recipe.size.depth};
}

/// Times make(recipe), which returns how many columns of cells it made, beside a large finite map.
template <class Make>
void against_finite(State& state, const Make& make) {
  Recipe recipe = input_of(state);
  Recipe finite = recipe;
  finite.size = large(recipe);
  double finite_time = 0;
  double time = 0;
  while (state.KeepRunning()) {
    finite.seed = recipe.seed += "1";
    finite_time += seconds_for([&] { generate(finite); }) / finite.size.width / finite.size.height;
    double columns = 0;
    const double taken = seconds_for([&] { columns = make(recipe); });
    time += taken / columns;
  }
  state.counters["times_finite"] = time / finite_time;
}

void window(State& state) {
  std::int64_t blocks = 0;
  std::int64_t fallbacks = 0;
  against_finite(state, [&](const Recipe& recipe) {
    const Result result = World(recipe).window({-1000, 1000}, large(recipe));
    blocks += result.blocks;
    fallbacks += result.fallbacks;
    return result.map.size.width * result.map.size.height;
  });
  state.counters["fallback_%"] = 100 * static_cast<double>(fallbacks) / static_cast<double>(blocks);
}

/// Each chunk has known ones to its west and north.
void chunks_in_rows(State& state) {
  against_finite(state, [](const Recipe& recipe) {
    const World world(recipe);
    const Size size = large(recipe);
    for (int y = 0; y < size.height; y += kChunk) {
      for (int x = 0; x < size.width; x += kChunk)
        std::ignore = world.window({x, y}, {kChunk, kChunk, size.depth});
    }
    return size.width * size.height;
  });
}

/// Goes east and then south, in turns, until this many chunks have been made.
std::int64_t walk(Stream& stream, WorldPosition& at, std::int64_t wanted) {
  std::int64_t chunks = 0;
  while (chunks < wanted) {
    ++((at.x + at.y) / 1024 % 2 == 0 ? at.x : at.y);
    stream.move_to(at);
    while (!stream.advance(50'000)) {
    }
    while (const auto event = stream.poll()) chunks += event->map ? 1 : 0;
  }
  return chunks;
}

void chunks_of_a_walk(State& state) {
  against_finite(state, [](const Recipe& recipe) {
    Stream stream(World(recipe), {.radius = 3});
    WorldPosition at;
    return static_cast<double>(walk(stream, at, recipe.size.depth > 1 ? 300 : 1000) * kChunk *
                               kChunk);
  });
}

void two_threads(State& state) {
  Recipe recipe = input_of(state);
  const ForEach from_both_ends = [](std::size_t count, const auto& task) {
    std::atomic<std::size_t> taken = 0;
    std::thread other([&] {
      for (std::size_t index = 0; taken++ < count; ++index) task(index);
    });
    for (std::size_t index = count - 1; taken++ < count; --index) task(index);
    other.join();
  };
  double one = 0;
  double two = 0;
  while (state.KeepRunning()) {
    recipe.seed += "1";
    one += seconds_for([&] { std::ignore = World(recipe).window({}, large(recipe)); });
    two +=
        seconds_for([&] { std::ignore = World(recipe).window({}, large(recipe), from_both_ends); });
  }
  state.counters["times_one"] = one / two;
}

/// The process's peak is reported, so run this one alone.
void long_walk(State& state) {
  while (state.KeepRunning()) {
    Stream stream(World(project_recipe("examples/roads.json")));
    WorldPosition at;
    for (int part = 1; part <= 4; ++part) {
      walk(stream, at, 25'000);
      rusage usage{};
      getrusage(RUSAGE_SELF, &usage);
      state.counters["MB_at_" + std::to_string(25 * part) + "k"] =
          static_cast<double>(usage.ru_maxrss) / 1024;
    }
  }
}
BENCHMARK(long_walk)->Iterations(1)->Unit(benchmark::kSecond);

void inputs(benchmark::internal::Benchmark* benchmark) {
  const int count =
      kExamples.size() + (std::getenv("TILELOOM_CORPUS") != nullptr ? kCorpusSets.size() : 0);
  benchmark->DenseRange(0, count - 1)->Iterations(3)->Unit(benchmark::kSecond);
}
BENCHMARK(window)->Apply(inputs);
BENCHMARK(chunks_in_rows)->Apply(inputs);
BENCHMARK(chunks_of_a_walk)->Apply(inputs);
BENCHMARK(two_threads)->Apply(inputs);

}  // namespace
}  // namespace tileloom::bench
