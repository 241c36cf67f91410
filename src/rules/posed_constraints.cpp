#include "posed_constraints.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "fail.hpp"
#include "memory_budget.hpp"
#include "mirrors.hpp"
#include "pieces.hpp"
#include "pixels.hpp"
#include "restrictions.hpp"
#include "sketch.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

std::string words_of(Names tiles, const Names& tags) {
  tiles.insert(tiles.end(), tags.begin(), tags.end());
  return listed_names(tiles);
}

std::string summary_of(const AreaConstraint& area) {
  return formatted("area {} {}", area.ban ? "without" : "of", words_of(area.tiles, area.tags));
}
std::string summary_of(const ConnectedConstraint& ways) {
  return "connected by " +
         (ways.edges.empty() ? words_of(ways.tiles, ways.tags) : listed_names(ways.edges));
}
std::string summary_of(const CountConstraint& count) {
  return "count of " + words_of(count.tiles, count.tags);
}
std::string summary_of(const SeparationConstraint& apart) {
  return "separation of " + words_of(apart.tiles, apart.tags);
}
std::string summary_of(const RunConstraint& run) {
  return "run of " + words_of(run.tiles, run.tags);
}
std::string summary_of(const MirrorConstraint& /*mirror*/) { return "mirror"; }

class ConstraintReader {
 public:
  ConstraintReader(Problem& problem, const Recipe& recipe, std::string name)
      : problem_(problem),
        model_(*problem.model),
        recipe_(recipe),
        map_(problem.map_size, {}),
        name_(std::move(name)) {}

  void operator()(const AreaConstraint& area) {
    const Position corner = require_inside(area.at);
    const Size rest{map_.extent(0) - corner.x, map_.extent(1) - corner.y,
                    map_.extent(2) - corner.z};
    const Size size = area.size.value_or(rest);
    if (std::min({size.width, size.height, size.depth}) < 1)
      fail("its size must be 1 or more each way");
    require_inside(
        {area.at.x + size.width - 1, area.at.y + size.height - 1, area.at.z + size.depth - 1});
    const Size mask = area.mask.empty() ? Size{} : size_of(area.mask);
    std::vector<bool> allowed = chosen_entries(model_, area.tiles, area.tags);
    if (area.ban) allowed.flip();
    restrict(box_of({corner, size}), allowed, [&](Coordinates at) {
      const int axis = axis_of(area.side.value_or(kNorth));
      if (area.side && at[axis] != map_.face(*area.side).first[axis]) return false;
      return area.mask.empty() ||
             area.mask[stretched(at[1], mask.height, map_.extent(1))]
                      [stretched(at[0], mask.width, map_.extent(0))] == kWallMark;
    });
  }

  void operator()(ConnectedConstraint& connected) {
    const std::vector<Ways> ways = ways_of(model_, connected);
    connected.all = connected.all.value_or(connected.points.empty());
    const bool has_ends = connected.points.size() > 1;
    if (!connected.start) connected.start = pinned("start", ways);
    if (!connected.exit) connected.exit = pinned("exit", ways);
    if (!connected.start && has_ends) connected.start = connected.points.front();
    if (!connected.exit && has_ends) connected.exit = connected.points.back();
    const bool shapes_route =
        connected.min_length > 0 || !connected.through.empty() || !connected.through_tags.empty();
    if (shapes_route && !(connected.start && connected.exit))
      fail(R"(a route needs a "start" and an "exit")");
    for (const std::string& tag : connected.through_tags)
      std::ignore = model_.entries_of({}, {tag});

    std::vector<Position>& points = connected.points;
    points.insert(points.end(), connected.through.begin(), connected.through.end());
    for (const std::optional<Position>& end : {connected.start, connected.exit}) {
      if (end) points.push_back(*end);
    }
    if (connected.all == false && points.size() < 2)
      fail(R"(without "all" it needs two "points", or a "start" and an "exit")");
    const std::vector<bool> walkable(ways.begin(), ways.end());
    for (const Position point : points) {
      require_inside(point);
      restrict(box_of({point, {1, 1, 1}}), walkable, [](Coordinates) { return true; });
    }
  }

  void operator()(const CountConstraint& count) {
    std::vector<bool> others = chosen_entries(model_, count.tiles, count.tags);
    others.flip();
    if (count.min < 0 || count.min > count.max.value_or(count.min))
      fail(R"("min" must be from 0 to "max")");
    if (count.max == 0) restrict(map_.whole(), others, [](Coordinates) { return true; });
  }

  void operator()(SeparationConstraint& apart) const {
    if (apart.from_tiles.empty() && apart.from_tags.empty())
      std::tie(apart.from_tiles, apart.from_tags) = std::tie(apart.tiles, apart.tags);
    std::ignore = model_.entries_of(apart.tiles, apart.tags);
    std::ignore = model_.entries_of(apart.from_tiles, apart.from_tags);
    if (apart.distance < 1 || apart.distance > limits::kSeparation)
      fail("the distance must be from 1 to {}", limits::kSeparation);
  }

  void operator()(const RunConstraint& run) const {
    std::ignore = model_.entries_of(run.tiles, run.tags);
    if (run.max < 1 || run.axes.empty()) fail(R"(it needs a "max" of 1 or more, and an axis)");
  }

  void operator()(const MirrorConstraint& mirror) {
    if (mirror.axis == Axis::kZ) fail("tiles cannot be turned upside down; use the axis x or y");
    if (!recipe_.painted.empty()) fail("a map with painted cells cannot be mirrored; use pins");
    const int axis = std::to_underlying(mirror.axis);
    const int overhang = model_.patterns() != nullptr ? model_.patterns()->side() - 1 : 0;
    if (problem_.grid.extent(axis) + overhang != map_.extent(axis))
      fail("a map of patterns cannot be mirrored along an axis on which it wraps or has ground");
    const TileList images = mirrored_entries(model_, axis);
    std::set<std::string> lost;
    for (std::size_t entry = 0; entry < images.size(); ++entry) {
      if (images[entry] == kNoTile) lost.insert((*model_.palette())[entry].tile);
    }
    if (!lost.empty())
      problem_.notes.push_back(formatted("{} leaves out tiles that have no mirror image: {}", name_,
                                         listed_names({lost.begin(), lost.end()})));
  }

 private:
  Position require_inside(WorldPosition at) {
    const std::optional<Position> found = map_.find(at);
    if (!found)
      fail("{} is outside the {} map; move it, or make the map larger", to_text(at),
           to_text(map_.size()));
    return *found;
  }

  /// The cell that is pinned to the walkable tile of this name.
  [[nodiscard]] std::optional<Position> pinned(const std::string& name,
                                               const std::vector<Ways>& ways) const {
    for (const Pin& pin : recipe_.pins) {
      if (pin.tiles == Names{name} && model_.has_name(name) &&
          ways[model_.entries_named(name).front()] != 0)
        return map_.find(pin.at);
    }
    return std::nullopt;
  }

  template <class Covers>
  void restrict(const Box& box, const std::vector<bool>& allowed, const Covers& covers) {
    TileList entries;
    for (std::size_t entry = 0; entry < allowed.size(); ++entry) {
      if (allowed[entry]) entries.push_back(static_cast<TileId>(entry));
    }
    std::map<Coordinates, Restriction> by_offset;
    map_.for_each_cell(box, [&](Cell cell) {
      const Coordinates at = map_.coordinates(cell);
      if (!covers(at)) return;
      if (const TileId kept = problem_.painted.empty() ? kNoTile : problem_.painted[cell];
          kept != kNoTile && !allowed[kept])
        fail("the painted tile {} at {} breaks it", in_quotes((*model_.palette())[kept].name),
             to_text(map_.position(cell)));
      const Source source = source_of(problem_.grid, at);
      by_offset[source.offset].add(problem_.grid.coordinates(source.cell));
    });
    for (auto& [offset, restriction] : by_offset)
      problem_.restrictions.push_back({std::move(restriction.boxes),
                                       model_.tiles_showing(entries, offset), name_, false, kNorth,
                                       true});
  }

  Problem& problem_;
  const Model& model_;
  const Recipe& recipe_;
  Grid map_;
  std::string name_;
};

/// Inside a piece that can be entered, every cell leads to its neighbours. Where loops are
/// forbidden, only along its rows and down its west side, so that the piece is no loop itself.
void open_pieces(const Palette& palette, bool loops, std::vector<Ways>& ways) {
  std::set<std::string_view> entered;
  for (std::size_t entry = 0; entry < palette.size(); ++entry) {
    if (ways[entry] != 0) entered.insert(palette[entry].tile);
  }
  for (std::size_t entry = 0; entry < palette.size(); ++entry) {
    const Part& part = palette[entry].part;
    for (const Direction side : kDirections) {
      const bool on_comb =
          axis_of(side) == 0 || (part.at.x == 0 && (axis_of(side) == 1 || part.at.y == 0));
      if (is_joint(part, side) && (loops || on_comb) && entered.contains(palette[entry].tile))
        ways[entry] |= kWalkable | 1 << side;
    }
  }
}

}  // namespace

std::string constraint_name(const std::vector<Constraint>& constraints, std::size_t index) {
  return formatted("constraint {} ({})", index + 1,
                   std::visit([](const auto& any) { return summary_of(any); }, constraints[index]));
}

void add_constraints(Problem& problem, const Recipe& recipe) {
  MemoryBudget budget;
  std::size_t counted = problem.restrictions.size();
  for (std::size_t index = 0; index < recipe.constraints.size(); ++index) {
    const std::string name = constraint_name(recipe.constraints, index);
    within(name, [&] {
      std::visit(ConstraintReader(problem, recipe, name), problem.constraints[index]);
      for (; counted < problem.restrictions.size(); ++counted)
        budget.take(memory_of(problem.restrictions[counted]));
    });
  }
}

std::vector<bool> chosen_entries(const Model& model, const Names& tiles, const Names& tags) {
  std::vector<bool> chosen(model.palette()->size());
  for (const TileId entry : model.entries_of(tiles, tags)) chosen[entry] = true;
  return chosen;
}

std::vector<Ways> ways_of(const Model& model, const ConnectedConstraint& connected) {
  const bool by_tiles = !connected.tiles.empty() || !connected.tags.empty();
  if (!by_tiles && connected.edges.empty()) fail(R"(it needs "edges", "tiles" or "tags")");
  const std::vector<bool> chosen = by_tiles ? chosen_entries(model, connected.tiles, connected.tags)
                                            : std::vector<bool>(model.palette()->size(), true);
  std::vector<Ways> ways(chosen.size());
  std::set<std::string> labels;
  for (std::size_t entry = 0; entry < ways.size(); ++entry) {
    if (by_tiles && chosen[entry]) ways[entry] = kWalkable;
    for (const Direction side : model.rules().sides()) {
      const Edge edge = entry < model.variants().count()
                            ? model.variants()[static_cast<TileId>(entry)].edges[side]
                            : Edge{};
      labels.insert(edge.begin(), edge.end());
      const bool leads_on = connected.edges.empty() ||
                            std::find_first_of(edge.begin(), edge.end(), connected.edges.begin(),
                                               connected.edges.end()) != edge.end();
      if (chosen[entry] && leads_on) ways[entry] |= kWalkable | 1 << side;
    }
  }
  for (const std::string& label : connected.edges) {
    if (labels.empty()) fail(R"(these rules have no edge labels; name the walkable "tiles")");
    if (!labels.contains(label))
      fail("no tile has the label {}{}", in_quotes(label),
           did_you_mean(label, {labels.begin(), labels.end()}));
  }
  if (!connected.edges.empty()) open_pieces(*model.palette(), connected.loops, ways);
  return ways;
}

}  // namespace tileloom
