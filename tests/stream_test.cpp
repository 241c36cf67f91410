#include <map>
#include <set>

#include "support/worlds.hpp"

namespace tileloom::test {
namespace {

using Place = std::pair<std::int64_t, std::int64_t>;

std::vector<ChunkEvent> events_of(Stream& stream) {
  std::vector<ChunkEvent> events;
  while (std::optional<ChunkEvent> event = stream.poll()) events.push_back(std::move(*event));
  return events;
}

TEST(Stream, ChunksComeNearestFirstAndASliceAtATime) {
  const World world(example("roads.json"));
  Stream stream(world, {{16, 16}, 1});
  stream.move_to({-1, 14});
  EXPECT_EQ(stream.waiting(), 9U);
  int slices = 1;
  while (!stream.advance(500)) ++slices;
  EXPECT_GT(slices, 20);
  std::vector<Place> order;
  for (const auto& [origin, map] : events_of(stream)) {
    order.emplace_back(origin.x, origin.y);
    EXPECT_EQ(map.value_or(Map{}).cells, window_of(world, origin, {16, 16}).cells);
  }
  ASSERT_EQ(order.size(), 9U);
  EXPECT_THAT(std::vector(order.begin(), order.begin() + 4),
              ElementsAre(Place{-16, 0}, Place{0, 0}, Place{-16, 16}, Place{0, 16}));
  EXPECT_EQ(order.back(), Place(-32, -16));
}

TEST(Stream, AWalkHoldsFewChunksAndGetsThemBackTheSame) {
  constexpr std::int64_t kCache = 20'000;
  const World world(example("roads.json"), {kCache});
  Stream stream(world, {{8, 8}, 1});
  std::map<Place, std::vector<std::uint16_t>> seen;
  std::set<Place> shown;
  int returns = 0;
  for (int step = -300; step <= 300; step += 3) {
    stream.move_to({300 - std::abs(step), 0});
    stream.advance(step % 2 == 0 ? 1'000'000 : 100);
    for (const auto& [origin, map] : events_of(stream)) {
      const Place place{origin.x, origin.y};
      ASSERT_TRUE(map ? shown.insert(place).second : shown.erase(place) == 1);
      if (!map) continue;
      const auto [earlier, is_new] = seen.emplace(place, map->cells);
      returns += is_new ? 0 : 1;
      EXPECT_EQ(earlier->second, map->cells);
    }
    EXPECT_LE(shown.size(), 15U);
    EXPECT_LE(world.cached_bytes(), kCache);
  }
  EXPECT_GT(returns, 90);
}

TEST(Stream, PacingOverABoundaryDoesNotThrowWorkAway) {
  Stream stream(World(example("roads.json"), {0}), {{8, 8}, 1});
  for (int step = 0; step < 200; ++step) {
    stream.move_to({7 + step % 2, 0});
    stream.advance(1000);
  }
  EXPECT_THAT(events_of(stream), Not(IsEmpty()));
}

TEST(Stream, AChunkThatWasNeverTakenIsNotReportedGone) {
  Stream stream(World(example("cave.json")), {{8, 8}, 0});
  for (const std::int64_t x : {0, 1000}) {
    stream.move_to({x, 0});
    EXPECT_TRUE(stream.advance(1'000'000));
  }
  const std::vector<ChunkEvent> events = events_of(stream);
  ASSERT_EQ(events.size(), 1U);
  EXPECT_EQ(events.front().origin, (WorldPosition{1000, 0}));
}

TEST(Stream, CancellingForgetsWhatWaits) {
  Stream stream(World(example("roads.json")));
  stream.move_to({});
  stream.advance(100);
  stream.cancel();
  EXPECT_TRUE(stream.advance(100));
  EXPECT_THAT(events_of(stream), IsEmpty());
  stream.move_to({});
  EXPECT_EQ(stream.waiting(), 25U);
}

TEST(Stream, NothingIsAskedForBelowTheGround) {
  Recipe recipe;
  recipe.tiles = {edge_tile("air", "aaaaaa")};
  recipe.border[kDown] = {"a"};
  recipe.endless_up = true;
  Stream stream(World(recipe), {{4, 4, 4}, 0, 2});
  stream.move_to({0, 0, 5});
  EXPECT_EQ(stream.waiting(), 4U);
  EXPECT_THAT(error_of([&] { Stream(World(recipe), {{0, 4}}); }), HasSubstr("chunk"));
}

}  // namespace
}  // namespace tileloom::test
