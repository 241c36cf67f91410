#include "spheres.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "fail.hpp"
#include "fixed_log.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

/// The most that a sphere charges a tile that can be reached, and what it charges one that cannot.
/// That is finite, so that a cell where nothing fits still has a tile that fits best.
constexpr int kMostUnlikely = 6 * kCostPerBit;
constexpr int kNoWay = 24 * kCostPerBit;

/// For each tile, the ways to reach it, scaled to fit this many bits. 0 only if there are none.
using WayCounts = std::vector<std::uint64_t>;
constexpr int kWayBits = 20;

void rescale(WayCounts& ways) {
  const int excess = std::bit_width(*std::max_element(ways.begin(), ways.end())) - kWayBits;
  for (std::uint64_t& count : ways)
    count = excess > 0 ? (count + (std::uint64_t{1} << excess) - 1) >> excess : count << -excess;
}

/// Nearer offsets first, from the centre itself.
std::vector<Coordinates> offsets_within(int radius, const Grid& grid) {
  std::vector<Coordinates> offsets{{}};
  for (std::size_t next = 0; next < offsets.size(); ++next) {
    for (const Direction side : kDirections) {
      Coordinates at = offsets[next];
      at[axis_of(side)] += sign_of(side);
      if (std::abs(at[0]) + std::abs(at[1]) + std::abs(at[2]) > radius ||
          std::abs(at[axis_of(side)]) >= grid.extent(axis_of(side)))
        continue;
      if (std::find(offsets.begin(), offsets.end(), at) == offsets.end()) offsets.push_back(at);
    }
  }
  return offsets;
}

/// Counts the ways from the centre to each tile at each offset, by paths that never turn back.
class WayCounter {
 public:
  WayCounter(const Rules& rules, const std::vector<Coordinates>& offsets)
      : rules_(rules),
        steps_(offsets.size()),
        ways_(offsets.size(), WayCounts(rules.tile_count())) {
    for (std::size_t to = 1; to < offsets.size(); ++to) {
      for (const Direction side : rules.sides()) {
        Coordinates from = offsets[to];
        if (from[axis_of(side)] * sign_of(side) <= 0) continue;
        from[axis_of(side)] -= sign_of(side);
        steps_[to].emplace_back(std::find(offsets.begin(), offsets.end(), from) - offsets.begin(),
                                side);
      }
    }
  }

  const std::vector<WayCounts>& count_from(TileId center) {
    ways_[0].assign(rules_.tile_count(), 0);
    ways_[0][center] = 1;
    for (std::size_t to = 1; to < ways_.size(); ++to) {
      WayCounts& total = ways_[to];
      for (const auto& [from, side] : steps_[to]) {
        step(ways_[from], side, from == 0);
        const bool first = side == steps_[to].front().second;
        // Each cell on the way is really there, so a tile needs a way through every one of them.
        for (std::size_t tile = 0; tile < total.size(); ++tile) {
          const bool reached = arriving_[tile] > 0 && (first || total[tile] > 0);
          total[tile] = reached ? arriving_[tile] + (first ? 0 : total[tile]) : 0;
        }
      }
      rescale(total);
    }
    return ways_;
  }

  /// Whether the tiles far along a line from this one are nearly all of them, at every distance.
  bool is_forgotten(TileId tile, Direction side) {
    constexpr int kFar = 16;
    WayCounts before;
    WayCounts ways(rules_.tile_count());
    ways[tile] = 1;
    for (int distance = 0; distance < kFar; ++distance) {
      before = ways;
      step(before, side, false);
      for (std::size_t index = 0; index < ways.size(); ++index)
        ways[index] = arriving_[index] > 0 ? 1 : 0;
    }
    std::uint64_t weight = 0;
    for (std::size_t index = 0; index < ways.size(); ++index)
      weight += ways[index] * before[index] * rules_.weight(static_cast<TileId>(index));
    return weight > Rules::kTotalWeight / 8 * 7;
  }

 private:
  /// A way counts for as much as the weights of the tiles that it passes through.
  void step(const WayCounts& from, Direction side, bool from_center) {
    by_face_.assign(rules_.face_count(side), 0);
    for (std::size_t index = 0; index < from.size(); ++index) {
      const auto tile = static_cast<TileId>(index);
      by_face_[rules_.face(tile, side)] +=
          from[tile] * (from_center ? rules_.chance(tile) : rules_.weight(tile));
    }
    arriving_.assign(from.size(), 0);
    for (std::size_t face = 0; face < by_face_.size(); ++face) {
      if (by_face_[face] == 0) continue;
      for (const TileId tile : rules_.beside_face(static_cast<FaceId>(face), side))
        arriving_[tile] += by_face_[face];
    }
  }

  const Rules& rules_;
  std::vector<std::vector<std::pair<std::size_t, Direction>>> steps_;  ///< Into each offset.
  std::vector<WayCounts> ways_;
  WayCounts by_face_;
  WayCounts arriving_;
};

/// A tile's chance is the square root of its ways: the spheres that reach a cell say much the same,
/// and at full strength they would drown the weights. Returns false if all chances are equal.
bool set_costs(const WayCounts& ways, Cost* costs) {
  const auto log_of = [](std::uint64_t count) {
    return static_cast<int>(fixed_log2(static_cast<std::uint32_t>(count)));
  };
  const int highest = log_of(*std::max_element(ways.begin(), ways.end()));
  for (std::size_t tile = 0; tile < ways.size(); ++tile) {
    const int cost = (highest - log_of(ways[tile])) * kCostPerBit / 2 >> kLogFractionBits;
    costs[tile] = static_cast<Cost>(ways[tile] == 0 ? kNoWay : std::min(cost, kMostUnlikely));
  }
  return std::any_of(costs, costs + ways.size(), [](Cost cost) { return cost > 0; });
}

}  // namespace

Spheres::Spheres(const Rules& rules, const Grid& grid, int radius)
    : radius_(radius), offsets_(offsets_within(radius, grid)), shells_(rules.tile_count()) {
  const std::size_t width = width_for(rules);
  const auto bytes = static_cast<std::int64_t>(width) * rules.tile_count() * std::ssize(offsets_);
  if (bytes > limits::kSphereBytes) {
    fail(
        "lookahead of radius {} on {} tiles needs {} MB, past the limit of {} MB; use a smaller "
        "radius or another method",
        radius, rules.tile_count(), bytes >> 20, limits::kSphereBytes >> 20);
  }
  WayCounter counter(rules, offsets_);
  TileId heaviest = 0;
  for (TileId tile = 0; tile < static_cast<TileId>(rules.tile_count()); ++tile) {
    if (rules.weight(tile) > rules.weight(heaviest)) heaviest = tile;
    const std::vector<WayCounts>& ways = counter.count_from(tile);
    for (std::uint32_t offset = 1; offset < offsets_.size(); ++offset) {
      const std::size_t first = costs_.size();
      costs_.resize(first + width, kRuledOut);
      if (set_costs(ways[offset], &costs_[first])) {
        shells_[tile].push_back({offset, first});
      } else {
        costs_.resize(first);
      }
    }
  }
  fade_out_ = std::all_of(rules.sides().begin(), rules.sides().end(),
                          [&](Direction side) { return counter.is_forgotten(heaviest, side); });
}

}  // namespace tileloom
