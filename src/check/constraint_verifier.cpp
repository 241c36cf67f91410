#include "constraint_verifier.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "faults.hpp"
#include "mirrors.hpp"

#include "formatted.hpp"
#include "pixels.hpp"
#include "posed_constraints.hpp"
#include "terrains.hpp"

namespace tileloom {
namespace {

class ConstraintVerifier {
 public:
  ConstraintVerifier(const Problem& problem, const TileList& entries, Verdict& verdict)
      : problem_(problem),
        model_(*problem.model),
        grid_(problem.map_size, problem.wrap),
        entries_(entries),
        verdict_(verdict) {}

  std::vector<Position> run() {
    for (std::size_t index = 0; index < problem_.constraints.size(); ++index) {
      name_ = constraint_name(problem_.constraints, index);
      std::visit([&](const auto& constraint) { check(constraint); }, problem_.constraints[index]);
    }
    return route_;
  }

 private:
  static constexpr Cell kNowhere = ~Cell{0};

  /// For each cell, a bit for each side on which it is linked.
  using Links = std::vector<std::uint8_t>;

  void fault(Cell cell, const std::string& what) {
    add_fault(verdict_, grid_.position(cell), "{}: {}", name_, what);
  }
  [[nodiscard]] Cell cell_at(Position at) const { return grid_.cell({at.x, at.y, at.z}); }

  [[nodiscard]] Cell step(Coordinates at, int axis, int by) const {
    const int extent = grid_.extent(axis);
    at[axis] = grid_.wraps(axis) ? (at[axis] + by + extent) % extent : at[axis] + by;
    return at[axis] < 0 || at[axis] >= extent ? kNowhere : grid_.cell(at);
  }

  void check(const AreaConstraint& area) {
    const std::vector<bool> chosen = chosen_entries(model_, area.tiles, area.tags);
    const Box box =
        box_of({grid_.find(area.at).value_or(Position{}), area.size.value_or(grid_.size())});
    for (Cell cell = 0; cell < grid_.cell_count(); ++cell) {
      if (chosen[entries_[cell]] != area.ban) continue;
      const Coordinates at = grid_.coordinates(cell);
      bool inside = true;
      for (int axis = 0; axis < 3; ++axis)
        inside =
            inside && at[axis] >= box.first[axis] && at[axis] - box.first[axis] < box.extent[axis];
      if (area.side)
        inside =
            inside && at[axis_of(*area.side)] ==
                          (sign_of(*area.side) > 0 ? grid_.extent(axis_of(*area.side)) - 1 : 0);
      if (!area.mask.empty()) {
        const std::string& row =
            area.mask[stretched(at[1], static_cast<int>(area.mask.size()), grid_.extent(1))];
        inside =
            inside && row[stretched(at[0], static_cast<int>(row.size()), grid_.extent(0))] == '#';
      }
      if (inside)
        fault(cell, in_quotes((*model_.palette())[entries_[cell]].name) + " is not allowed here");
    }
  }

  void check(const CountConstraint& count) {
    const std::vector<bool> chosen = chosen_entries(model_, count.tiles, count.tags);
    const std::int64_t found = std::count_if(entries_.begin(), entries_.end(), [&](TileId entry) {
      return chosen[entry] && (*model_.palette())[entry].part.at == Position{};
    });
    if (found < count.min || found > count.max.value_or(found))
      add_fault(verdict_, formatted("{}: there are {}", name_, found));
  }

  void check(const RunConstraint& run) {
    const std::vector<bool> chosen = chosen_entries(model_, run.tiles, run.tags);
    for (const Axis named : run.axes) {
      const auto axis = static_cast<int>(named);
      const int extent = grid_.extent(axis);
      grid_.for_each_cell(grid_.face(opposite(kForward[axis])), [&](Cell first) {
        int length = 0;
        for (int along = 0; along < (grid_.wraps(axis) ? 2 : 1) * extent; ++along) {
          const Cell cell = first + along % extent * grid_.stride(axis);
          length = chosen[entries_[cell]] ? length + 1 : 0;
          if (length <= std::min(run.max, extent)) continue;
          fault(cell, formatted("more than {} lie in a line", run.max));
          return;
        }
      });
    }
  }

  void check(const SeparationConstraint& apart) {
    const std::vector<bool> first = chosen_entries(model_, apart.tiles, apart.tags);
    const std::vector<bool> second = chosen_entries(model_, apart.from_tiles, apart.from_tags);
    const auto corner_of = [&](Coordinates at) {
      const Position part = (*model_.palette())[entries_[grid_.cell(at)]].part.at;
      return Coordinates{(at[0] - part.x + grid_.extent(0)) % grid_.extent(0),
                         (at[1] - part.y + grid_.extent(1)) % grid_.extent(1),
                         (at[2] - part.z + grid_.extent(2)) % grid_.extent(2)};
    };
    for (Cell cell = 0; cell < grid_.cell_count(); ++cell) {
      if (!first[entries_[cell]]) continue;
      const Coordinates at = grid_.coordinates(cell);
      Cell culprit = kNowhere;
      grid_.for_each_cell(grid_.grown({at}, apart.distance - 1), [&](Cell near) {
        if (culprit != kNowhere || !second[entries_[near]]) return;
        const Coordinates other = grid_.coordinates(near);
        int steps = 0;
        for (int axis = 0; axis < 3; ++axis) {
          const int straight = std::abs(at[axis] - other[axis]);
          steps += grid_.wraps(axis) ? std::min(straight, grid_.extent(axis) - straight) : straight;
        }
        if (steps < apart.distance && corner_of(at) != corner_of(other)) culprit = near;
      });
      if (culprit != kNowhere)
        fault(cell, "this is too near to " + to_text(grid_.position(culprit)));
    }
  }

  void check(const MirrorConstraint& mirror) {
    const int axis = std::to_underlying(mirror.axis);
    const TileList images = mirrored_entries(model_, axis);
    for (Cell cell = 0; cell < grid_.cell_count(); ++cell) {
      Coordinates at = grid_.coordinates(cell);
      at[axis] = grid_.extent(axis) - 1 - at[axis];
      if (cell <= grid_.cell(at) && entries_[grid_.cell(at)] != images[entries_[cell]])
        fault(cell, "this is not mirrored at " + to_text(grid_.position(grid_.cell(at))));
    }
  }

  /// Gives each cell that can be reached from `from`, and is not marked yet, the cell that it was
  /// reached from. Returns how many there are.
  std::int64_t flood(const Links& links, Cell from, std::vector<Cell>& parents) const {
    if (parents[from] != kNowhere) return 0;
    std::vector<Cell> waiting{parents[from] = from};
    for (std::size_t next = 0; next < waiting.size(); ++next) {
      const Cell cell = waiting[next];
      const Coordinates at = grid_.coordinates(cell);
      for (const Direction side : kDirections) {
        if ((links[cell] >> side & 1) == 0) continue;
        const Cell neighbor = step(at, axis_of(side), sign_of(side));
        if (parents[neighbor] != kNowhere) continue;
        parents[neighbor] = cell;
        waiting.push_back(neighbor);
      }
    }
    return std::ssize(waiting);
  }

  void check(const ConnectedConstraint& connected) {
    const std::vector<Ways> ways = ways_of(model_, connected);
    Links links(grid_.cell_count());
    std::int64_t loops = 0;
    for (int axis = 0; axis < 3; ++axis) {
      const Direction side = kForward[axis];
      if (axis == 2 && grid_.extent(axis) == 1) break;
      grid_.for_each_pair(axis, [&](Cell cell, Cell next) {
        const int linked =
            ways[entries_[cell]] >> side & ways[entries_[next]] >> opposite(side) & 1;
        links[cell] |= linked << side;
        links[next] |= linked << opposite(side);
        loops += linked;
      });
    }
    std::vector<Cell> parents(links.size(), kNowhere);
    std::optional<Cell> first;
    if (!connected.points.empty())
      first = cell_at(connected.exit.value_or(connected.points.front()));
    if (first) loops -= flood(links, *first, parents) - 1;
    for (const Position point : connected.points) {
      const Cell cell = cell_at(point);
      if (parents[cell] == kNowhere || ways[entries_[cell]] == 0)
        fault(cell, "this point cannot be reached");
    }
    if (connected.start && connected.exit) check_route(connected, links, parents);
    for (Cell cell = 0; cell < links.size(); ++cell) {
      if (ways[entries_[cell]] == 0 || parents[cell] != kNowhere) continue;
      if (first && connected.all == true)
        fault(cell, "this is cut off from " + to_text(grid_.position(*first)));
      first = first.value_or(cell);
      loops -= flood(links, cell, parents) - 1;
    }
    if (!connected.loops && loops > 0)
      add_fault(verdict_, formatted("{}: there are {} loops", name_, loops));
  }

  /// `parents` leads to the exit.
  void check_route(const ConnectedConstraint& connected, const Links& links,
                   const std::vector<Cell>& parents) {
    const Cell start = cell_at(connected.start.value_or(Position{}));
    const Cell exit = cell_at(connected.exit.value_or(Position{}));
    if (parents[start] == kNowhere) return;
    std::vector<Position> route{grid_.position(start)};
    for (Cell cell = start; cell != exit; cell = parents[cell])
      route.push_back(grid_.position(parents[cell]));
    if (std::ssize(route) <= connected.min_length)
      fault(start, formatted("the exit is only {} steps away", route.size() - 1));
    if (route_.empty()) route_ = std::move(route);
    const auto require_passing = [&](const std::string& name, const auto& is_gate) {
      std::vector<Cell> reached(links.size());
      for (Cell cell = 0; cell < links.size(); ++cell)
        reached[cell] = is_gate(cell) ? cell : kNowhere;
      flood(links, start, reached);
      if (!is_gate(exit) && reached[exit] != kNowhere)
        fault(start, "there is a way to the exit that does not pass " + name);
    };
    for (const Position at : connected.through)
      require_passing(to_text(at), [&](Cell cell) { return cell == cell_at(at); });
    for (const std::string& tag : connected.through_tags) {
      const std::vector<bool> tagged = chosen_entries(model_, {}, {tag});
      require_passing(in_quotes(tag), [&](Cell cell) { return tagged[entries_[cell]]; });
    }
  }

  const Problem& problem_;
  const Model& model_;
  Grid grid_;
  const TileList& entries_;
  Verdict& verdict_;
  std::string name_;
  std::vector<Position> route_;
};

}  // namespace

std::vector<Position> verify_constraints(const Problem& problem, const TileList& entries,
                                         Verdict& verdict) {
  return ConstraintVerifier(problem, entries, verdict).run();
}

void verify_shares(const Model& model, const std::vector<Share>& shares, const TileList& entries,
                   Verdict& verdict) {
  for (const Share& share : shares) {
    const std::vector<int> quarters = quarters_named(model, share.name);
    std::int64_t sum = 0;
    for (const TileId entry : entries) sum += quarters[entry];
    const double percent = 25.0 * static_cast<double>(sum) / static_cast<double>(entries.size());
    if (std::abs(percent - share.percent) > kSharePoints)
      add_fault(verdict, formatted("the share of {} is {:.1f}%, not {:g}%", in_quotes(share.name),
                                   percent, share.percent));
  }
}

}  // namespace tileloom
