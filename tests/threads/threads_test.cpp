// What the public headers promise about threads. `scripts/test threads` runs it under
// ThreadSanitizer.
#include <gtest/gtest.h>

#include <functional>
#include <thread>

#include "tileloom/generate.hpp"
#include "tileloom/stream.hpp"

namespace tileloom::test {
namespace {

std::vector<Recipe> recipes() {
  Recipe terrain;
  for (int corners = 0; corners < 16; ++corners) {
    Tile& tile = terrain.tiles.emplace_back();
    tile.name = std::to_string(corners);
    for (int corner = 0; corner < 4; ++corner)
      tile.corners[corner] = (corners >> corner & 1) != 0 ? "land" : "sea";
  }
  terrain.pins = {{{5, 5}, {"15"}, {}}};
  terrain.block = 16;
  Recipe placed = terrain;
  placed.method = Method::kLookahead;
  return {terrain, placed, parse_recipe(R"({"cave": {"fill": 52}})")};
}

void on_threads(std::size_t count, const std::function<void(std::size_t)>& work) {
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (std::size_t thread = 0; thread < count; ++thread) threads.emplace_back(work, thread);
  for (std::thread& thread : threads) thread.join();
}

TEST(Threads, AWindowIsTheSameOnAnyNumberWithAnyCache) {
  for (const Recipe& recipe : recipes()) {
    const Size size = recipe.cave ? Size{600, 300} : Size{120, 90};
    const Result alone = World(recipe).window({-50, -50}, size);
    for (const std::size_t threads : {2, 3, 8}) {
      const ForEach in_turns = [&](std::size_t count, const auto& task) {
        on_threads(threads, [&](std::size_t first) {
          for (std::size_t index = first; index < count; index += threads) task(index);
        });
      };
      const Result shared =
          World(recipe, {threads == 3 ? 5000 : 1 << 24}).window({-50, -50}, size, in_turns);
      EXPECT_EQ(shared.map.cells, alone.map.cells);
      EXPECT_EQ(shared.statistics, alone.statistics);
    }
  }
}

TEST(Threads, StreamsShareAWorld) {
  for (const Recipe& recipe : recipes()) {
    const World world(recipe, {50'000});
    const World reference(recipe);
    on_threads(4, [&](std::size_t thread) {
      Stream stream(world, {{16, 16}, 1});
      int chunks = 0;
      for (std::int64_t step = 0; step < 12; ++step) {
        stream.move_to({9 * step, static_cast<std::int64_t>(thread) * step});
        stream.advance(20'000);
        for (auto event = stream.poll(); event; event = stream.poll(), ++chunks) {
          if (!event->map) continue;
          EXPECT_EQ(event->map->cells, reference.window(event->origin, {16, 16}).map.cells);
        }
      }
      EXPECT_GT(chunks, 0);
    });
  }
}

TEST(Threads, JobsShareAGenerator) {
  for (const Recipe& recipe : recipes()) {
    const Generator generator(recipe);
    const Result alone = generate(recipe);
    on_threads(
        4, [&](std::size_t) { EXPECT_EQ(Job(generator, "").finish().map.cells, alone.map.cells); });
  }
}

}  // namespace
}  // namespace tileloom::test
