// Boruvka's method: each group of regions but the largest searches outward for its nearest
// neighbours, the shortest finds are joined, and that repeats. A search ends close to where it
// began, so the work follows the area of the small regions and not the number of pairs.
#include "tunnels.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <tuple>
#include <utility>

#include "disjoint_sets.hpp"

namespace tileloom {
namespace {

/// How much deeper than its first find a search goes, to offer a choice of loops.
constexpr int kExtraDepth = 6;

using RegionPair = std::pair<std::uint32_t, std::uint32_t>;

struct Candidate {
  RegionPair regions;  ///< The lower first.
  Tunnel tunnel;
};

/// As straight as steps from side to side allow, with both ends.
Tunnel straight_line(Position from, Position to) {
  const std::int64_t width = std::abs(to.x - from.x);
  const std::int64_t height = std::abs(to.y - from.y);
  Tunnel line{from};
  for (std::int64_t across = 0, down = 0; across + down < width + height;) {
    if ((2 * across + 1) * height < (2 * down + 1) * width) {
      ++across;
      from.x += to.x > from.x ? 1 : -1;
    } else {
      ++down;
      from.y += to.y > from.y ? 1 : -1;
    }
    line.push_back(from);
  }
  return line;
}

class Planner {
 public:
  Planner(const BitGrid& blocked, const Regions& regions, const BitGrid& bedrock)
      : blocked_(blocked),
        regions_(regions),
        bedrock_(bedrock),
        seen_(bedrock),
        groups_(regions.count()) {}

  TunnelPlan run(int loop_percent, Random random) {
    TunnelPlan plan;
    std::set<RegionPair> considered;
    for (bool joined = true; joined;) {
      joined = false;
      for (Candidate& candidate : search_from_all()) {
        if (!considered.insert(candidate.regions).second) continue;
        const bool joins = groups_.unite(candidate.regions.first, candidate.regions.second);
        joined = joined || joins;
        if (joins || std::cmp_less(random.below(100), loop_percent)) {
          plan.tunnels.push_back(std::move(candidate.tunnel));
        }
      }
    }
    for (std::uint32_t region = 0; region < regions_.count(); ++region)
      plan.groups.push_back(groups_.root(region));
    return plan;
  }

 private:
  struct Source {
    int y;
    Regions::Run run;
  };

  /// A cell that the search has reached, and the index of the one that it came from.
  struct Step {
    int x;
    int y;
    std::uint32_t previous;
  };

  /// The finds of every group but the largest, shortest first.
  std::vector<Candidate> search_from_all() {
    std::vector<std::int64_t> areas(regions_.count());
    for (std::uint32_t region = 0; region < areas.size(); ++region)
      areas[groups_.root(region)] += regions_.area(region);
    const auto largest =
        static_cast<std::uint32_t>(std::max_element(areas.begin(), areas.end()) - areas.begin());
    std::vector<std::vector<Source>> sources(regions_.count());
    regions_.for_each_run([&](int y, const Regions::Run& run) {
      const std::uint32_t group = groups_.root(run.region);
      if (group != largest) sources[group].push_back({y, run});
    });
    std::vector<Candidate> found;
    for (const std::vector<Source>& group : sources) search(group, found);
    // The two searches that can find one pair end in different cells, so this order has no ties.
    const auto key = [](const Candidate& candidate) {
      const Tunnel& tunnel = candidate.tunnel;
      return std::tuple(tunnel.size(), candidate.regions, tunnel.front().y, tunnel.front().x);
    };
    std::sort(found.begin(), found.end(),
              [&](const Candidate& a, const Candidate& b) { return key(a) < key(b); });
    return found;
  }

  /// Breadth first, from every cell of one group.
  void search(const std::vector<Source>& sources, std::vector<Candidate>& found) {
    steps_.clear();
    reached_.clear();
    for (const auto& [y, run] : sources) seen_.set_run(y, run.begin, run.end, true);
    for (const auto& [y, run] : sources) {
      for (int x = run.begin; x < run.end; ++x) {
        if (!(seen_.at(x - 1, y) && seen_.at(x + 1, y) && seen_.at(x, y - 1) &&
              seen_.at(x, y + 1))) {
          steps_.push_back({x, y, static_cast<std::uint32_t>(steps_.size())});
        }
      }
    }
    std::size_t next = 0;
    for (int levels_left = kExtraDepth; levels_left > 0 && next < steps_.size();) {
      for (const std::size_t level_end = steps_.size(); next < level_end; ++next) {
        advance_from(static_cast<std::uint32_t>(next), found);
      }
      if (!reached_.empty()) --levels_left;
    }
    for (const auto& [y, run] : sources) seen_.set_run(y, run.begin, run.end, false);
    for (const Step& step : steps_) seen_.set(step.x, step.y, false);
  }

  void advance_from(std::uint32_t index, std::vector<Candidate>& found) {
    const Step step = steps_[index];
    if (step.previous != index && !blocked_.at(step.x, step.y)) {
      arrive(index, found);
      return;
    }
    for (const auto& [dx, dy] : {std::pair{0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
      if (seen_.at(step.x + dx, step.y + dy)) continue;
      seen_.set(step.x + dx, step.y + dy, true);
      steps_.push_back({step.x + dx, step.y + dy, index});
    }
  }

  /// The search has broken through to a region of another group.
  void arrive(std::uint32_t index, std::vector<Candidate>& found) {
    const Position end{steps_[index].x, steps_[index].y};
    const std::uint32_t region = regions_.region_at(end);
    if (!reached_.insert(region).second) return;
    Tunnel winding{end};
    while (steps_[index].previous != index) {
      index = steps_[index].previous;
      winding.push_back({steps_[index].x, steps_[index].y});
    }
    Tunnel straight = straight_line(end, winding.back());
    const bool clear = std::none_of(straight.begin(), straight.end(),
                                    [&](Position cell) { return bedrock_.at(cell.x, cell.y); });
    const std::uint32_t origin = regions_.region_at(winding.back());
    found.push_back({std::minmax(origin, region), std::move(clear ? straight : winding)});
  }

  const BitGrid& blocked_;
  const Regions& regions_;
  const BitGrid& bedrock_;
  BitGrid seen_;  ///< The bedrock, and the cells of the search under way.
  DisjointSets groups_;
  std::vector<Step> steps_;
  std::set<std::uint32_t> reached_;
};

}  // namespace

TunnelPlan plan_tunnels(const BitGrid& blocked, const Regions& regions, const BitGrid& bedrock,
                        int loop_percent, Random random) {
  return Planner(blocked, regions, bedrock).run(loop_percent, random);
}

}  // namespace tileloom
