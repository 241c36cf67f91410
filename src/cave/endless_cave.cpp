#include "endless_cave.hpp"

#include <algorithm>

#include "automaton.hpp"
#include "disc.hpp"
#include "endless_refusal.hpp"
#include "fail.hpp"
#include "tunnels.hpp"

namespace tileloom {
namespace {

enum EndlessStream : std::uint8_t { kCellStream, kGateStream, kLoopStream };

constexpr int kLargestSmallRegion = 10'000;
/// How far from its square a way round may lie, for no passage to be needed.
constexpr int kDetour = 24;
constexpr int kMostWidenings = 8;

Recipe endless(Recipe recipe) {
  const Cave cave = recipe.cave.value_or(Cave{});
  refuse_when_endless(
      cave.update == Update::kInPlace, "update",
      "in place, a cell depends on all those before it, and an endless cave has no first");
  refuse_when_endless(!cave.from.empty(), "from",
                      "an endless cave cannot start from a finite grid");
  refuse_when_endless(!cave.mask.empty(), "mask",
                      "it is stretched over a whole map, which an endless cave never has");
  refuse_when_endless(cave.border > 0, "border", "an endless cave has no edge");
  refuse_when_endless(std::max(cave.min_wall, cave.min_room) > kLargestSmallRegion,
                      cave.min_wall > cave.min_room ? "min_wall" : "min_room",
                      formatted("in an endless cave the limit is {}", kLargestSmallRegion));
  return recipe;
}

/// Nearly every region of fewer cells than `area` is no wider or higher than this.
int reach_of(int area) {
  int reach = 0;
  while (reach * reach < 6 * area && reach + 1 < area) ++reach;
  return reach;
}

void set_ring(BitGrid& grid, int thickness) {
  for (int y = 0; y < grid.height(); ++y) {
    const bool is_whole = y < thickness || y >= grid.height() - thickness;
    grid.set_run(y, 0, is_whole ? grid.width() : thickness, true);
    grid.set_run(y, grid.width() - thickness, grid.width(), true);
  }
}

}  // namespace

EndlessCave::EndlessCave(const Recipe& recipe)
    : plan_(endless(recipe)),
      random_(recipe.seed),
      speck_reach_(plan_.cave.raw ? 0 : reach_of(plan_.cave.min_wall)),
      pocket_reach_(plan_.cave.raw ? 0 : reach_of(plan_.cave.min_room)),
      dig_radius_(std::max(plan_.cave.passage_radius, plan_.cave.agent_radius)) {
  if (!plan_.cave.raw && (plan_.cave.join || plan_.cave.agent_radius > 0))
    margin_ = kDetour + 2 * dig_radius_;
  // What is worked out round a square should not dwarf it.
  const int surroundings =
      margin_ + speck_reach_ + pocket_reach_ + static_cast<int>(plan_.passes.size());
  side_ = std::max(128, (2 * surroundings + 63) / 64 * 64);
}

BitGrid EndlessCave::natural_walls(const WorldBox& box) const {
  const int reach = static_cast<int>(plan_.passes.size()) + speck_reach_ + pocket_reach_ + 2;
  const WorldBox wide = box.grown(reach);
  BitGrid walls(wide.extent(0), wide.extent(1), true);
  fill_endlessly(walls, wide.first[0], wide.first[1], plan_.cave.fill, random_.fork(kCellStream));
  BitGrid spare = walls;
  for (const LifeRule rule : plan_.passes) {
    step_simultaneously(walls, rule, spare);
    std::swap(walls, spare);
  }
  // Each stage is right only some way in from the edge, so that much is cut off after it.
  const auto shrink = [&](int by) {
    walls = walls.part(by, by, walls.width() - 2 * by, walls.height() - 2 * by);
  };
  shrink(static_cast<int>(plan_.passes.size()));
  remove_small(walls, true);
  shrink(speck_reach_ + 1);
  remove_small(walls, false);
  shrink(pocket_reach_ + 1);
  return walls;
}

/// A region at the edge of the grid may go on beyond it, and stays.
void EndlessCave::remove_small(BitGrid& walls, bool of_walls) const {
  const int reach = of_walls ? speck_reach_ : pocket_reach_;
  if (reach == 0) return;
  Regions regions(walls, of_walls);
  struct Bounds {
    int west = 0;
    int east = 0;
    int north = -1;
  };
  std::vector<Bounds> bounds(regions.count());
  const int least = of_walls ? plan_.cave.min_wall : plan_.cave.min_room;
  const std::vector<bool> kept = regions.where([&](int y, const Regions::Run& run) {
    if (regions.area(run.region) >= least) return true;
    Bounds& own = bounds[run.region];
    if (own.north < 0) own = {run.begin, run.end, y};
    own = {std::min(own.west, run.begin), std::max(own.east, run.end), own.north};
    return own.east - own.west > reach || y - own.north >= reach || y == 0 ||
           y == walls.height() - 1 || run.begin == 0 || run.end == walls.width();
  });
  regions.keep_only(kept, walls);
}

/// A square shares its outermost cells with its neighbours. Where the agent can stand on none of
/// those along one side, both squares dig the same place for it.
void EndlessCave::open_gates(const WorldBox& box, BitGrid& walls) const {
  const BitGrid blocked = blocked_for_disc(walls, plan_.cave.agent_radius);
  const BitGrid no_bedrock(walls.width(), walls.height(), false);
  for (const int axis : {0, 1}) {
    for (const int across : {margin_, margin_ + side_}) {
      const auto cell = [&](int along) {
        return axis == 0 ? Position{across, margin_ + along} : Position{margin_ + along, across};
      };
      bool is_open = false;
      for (int along = 0; along <= side_; ++along)
        is_open = is_open || !blocked.at(cell(along).x, cell(along).y);
      if (is_open) continue;
      Random random = random_.fork(kGateStream)
                          .fork(axis)
                          .fork(box.first[0] + cell(0).x)
                          .fork(box.first[1] + cell(0).y);
      dig_disc(walls, no_bedrock, cell(static_cast<int>(random.below(side_))), dig_radius_);
    }
  }
}

std::vector<bool> EndlessCave::in_square(const Regions& regions) const {
  return regions.where([&](int y, const Regions::Run& run) {
    return y >= margin_ && y <= margin_ + side_ && run.end > margin_ &&
           run.begin <= margin_ + side_;
  });
}

/// Digs a place for the agent in each room of the square that has none in sight.
void EndlessCave::make_standing_room(BitGrid& walls) const {
  const int radius = plan_.cave.agent_radius;
  const BitGrid blocked = blocked_for_disc(walls, radius);
  const BitGrid no_bedrock(walls.width(), walls.height(), false);
  const Regions rooms(walls, false);
  std::vector<bool> has_place = rooms.where([&](int y, const Regions::Run& run) {
    return blocked.run_has(y, run.begin, run.end, false);
  });
  rooms.for_each_run([&](int y, const Regions::Run& run) {
    const int x = std::clamp(run.begin, margin_, margin_ + side_);
    if (has_place[run.region] || y < margin_ || y > margin_ + side_ || x < run.begin ||
        x >= run.end)
      return;
    dig_disc(walls, no_bedrock, {x, y}, radius);
    has_place[run.region] = true;
  });
}

/// Joins the places in the square where a disc of this radius fits. False if they were joined.
bool EndlessCave::join(BitGrid& walls, int radius, int loops, Random random) const {
  BitGrid blocked = blocked_for_disc(walls, radius);
  // A passage keeps away from the edge, where it would be cut narrow.
  BitGrid ring(walls.width(), walls.height(), false);
  set_ring(ring, dig_radius_ + 1);
  set_ring(blocked, dig_radius_ + 1);
  Regions spaces(blocked, false);
  spaces.keep_only(in_square(spaces), blocked);
  if (spaces.count() < 2) return false;
  const BitGrid no_bedrock(walls.width(), walls.height(), false);
  for (const Tunnel& tunnel : plan_tunnels(blocked, spaces, ring, loops, random).tunnels) {
    for (const Position cell : tunnel) dig_disc(walls, no_bedrock, cell, dig_radius_);
  }
  return true;
}

BitGrid EndlessCave::walls_of(const WorldBox& box) const {
  const Cave& cave = plan_.cave;
  BitGrid walls = natural_walls(box);
  if (margin_ == 0) return walls;
  if (cave.join) open_gates(box, walls);
  if (cave.agent_radius > 0) make_standing_room(walls);
  const Random random = random_.fork(kLoopStream).fork(box.first[0]).fork(box.first[1]);
  if (cave.join) join(walls, 0, cave.loops, random);
  remove_small(walls, true);
  // Digging can open new places for the agent, which are then joined too.
  for (int round = 0; cave.join && cave.agent_radius > 0 && round < kMostWidenings; ++round) {
    if (!join(walls, cave.agent_radius, 0, random)) break;
    remove_small(walls, true);
  }
  return walls;
}

}  // namespace tileloom
