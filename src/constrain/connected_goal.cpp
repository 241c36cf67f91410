#include <algorithm>

#include "components.hpp"
#include "formatted.hpp"
#include "route_planner.hpp"
#include "text.hpp"

namespace tileloom {
namespace {

/// A stray part of up to this many cells is removed if it cannot be joined.
constexpr std::size_t kLargestToErase = 400;
constexpr int kJoinTries = 3;
/// How many cells are searched from a part that has been joined to another since the survey. It may
/// have grown so large that all others are far off, and those find it sooner than it finds them.
constexpr std::int64_t kNearbyCells = 128;

using Component = Components::Component;

class ConnectedGoal final : public Goal {
 public:
  ConnectedGoal(const ConnectedConstraint& connected, Canvas& canvas)
      : connected_(connected),
        canvas_(canvas),
        network_(connected, canvas),
        components_(network_),
        finder_(network_),
        planner_(connected, network_, finder_),
        all_(connected.all == true),
        shapes_route_(connected.min_length > 0 || !connected.through.empty() ||
                      !connected.through_tags.empty()) {
    for (const Position at : connected.points)
      points_.push_back(canvas.grid().cell({at.x, at.y, at.z}));
  }

  std::optional<std::string> refute() override {
    std::vector<Cell> needed = points_;
    std::int64_t room = 0;
    for (Cell cell = 0; cell < canvas_.outside(); ++cell) {
      if (all_ && !canvas_.can_hold(cell, network_.choice(0, kWalkable))) needed.push_back(cell);
      room += canvas_.can_hold(cell, network_.choice(kWalkable)) ? 1 : 0;
    }
    if (connected_.min_length > 0 && connected_.min_length >= room)
      return formatted("a route of {} steps does not fit in the {} cells that can be walkable",
                       connected_.min_length, room);
    if (needed.size() < 2) return std::nullopt;
    const std::vector<bool> reached = possibly_reached(needed.front());
    for (const Cell cell : needed) {
      if (!reached[cell])
        return formatted("no tiles can lead from {} to {}", text_of(needed.front()), text_of(cell));
    }
    return std::nullopt;
  }

  void begin() override {
    finder_.begin();
    planner_.begin();
  }

  /// One kind of fault at a time: the route, then loops, then parts that are not joined.
  std::int64_t survey(Random& random) override {
    const std::vector<Component> parts = components_.find_all();
    moves_.clear();
    strays_.clear();
    stray_.reset();
    const std::int64_t rank = 4 * std::int64_t{canvas_.outside()};
    complaint_ = shapes_route_ ? planner_.complaint() : "";
    if (!complaint_.empty()) {
      std::int64_t faults = 0;
      moves_ = planner_.moves(random, faults);
      return 2 * rank + faults;
    }
    if (!connected_.loops && !components_.loops().empty()) {
      complaint_ = formatted("there were {} loops, one at {}", components_.loops().size(),
                             text_of(components_.loops().front().first));
      for (const auto& [cell, side] : components_.loops())
        moves_.push_back(cut_near(cell, side, random));
      return rank + std::ssize(moves_);
    }
    if (all_ && !parts.empty()) list_strays(parts);
    for (const Cell point : points_) {
      if (!all_ && components_.label(point) != components_.label(points_.front()))
        strays_.push_back({point, components_.label(point), 0});
    }
    if (strays_.empty()) return 0;
    if (!all_) main_ = points_.front();
    complaint_ = formatted("{} was cut off from {}", text_of(strays_.front().cell), text_of(main_));
    return std::ssize(strays_);
  }

  [[nodiscard]] std::string complaint() const override { return complaint_; }

  bool next(Move& move, Random& random) override {
    for (;;) {
      while (!moves_.empty()) {
        move = take_any(moves_, random);
        const auto is_met = [&](const Move::Demand& demand) {
          return canvas_.includes(demand.need, canvas_.entry(demand.cell));
        };
        if (!std::all_of(move.demands.begin(), move.demands.end(), is_met)) return true;
      }
      if (!stray_) {
        if (strays_.empty()) return false;
        stray_ = strays_.back();
        strays_.pop_back();
        tries_ = 0;
        stuck_ = true;
      }
      if (!std::exchange(stuck_, false) || !plan_for(*stray_, random)) stray_.reset();
    }
  }

  void failed(const Move& move) override {
    finder_.shun(move);
    stuck_ = true;
  }

  Choice hint(Cell cell) override {
    const Ways ways = network_.ways(cell);
    return network_.choice(ways, keeps_loops_out() ? ~ways & (2 * kWalkable - 1) : 0);
  }

  /// A loop counts double, so that one may be cut at the price of a part to join again.
  std::int64_t judge() override {
    const Components::Effect effect = components_.judge();
    return (all_ ? effect.components : effect.splits) + (keeps_loops_out() ? 2 * effect.loops : 0);
  }

  void commit() override { components_.commit(); }

 private:
  [[nodiscard]] std::string text_of(Cell cell) const {
    return to_text(canvas_.grid().position(cell));
  }
  /// A new loop may be a short cut too.
  [[nodiscard]] bool keeps_loops_out() const { return !connected_.loops || shapes_route_; }

  /// The largest part stays as it is. The others are joined in a sweep along the map, so that an
  /// unjoined part is always near, however large the joined ones grow.
  void list_strays(const std::vector<Component>& parts) {
    main_ = std::max_element(parts.begin(), parts.end(), [](const auto& one, const auto& other) {
              return one.size < other.size;
            })->cell;
    for (const auto& part : parts) {
      if (part.cell != main_) strays_.push_back(part);
    }
    // An image is joined along with its original, and would then be a large part to search.
    const auto is_image = [&](const Component& part) { return canvas_.is_mirror_image(part.cell); };
    if (!std::all_of(strays_.begin(), strays_.end(), is_image)) std::erase_if(strays_, is_image);
    const Grid& grid = canvas_.grid();
    const int axis = grid.extent(0) > grid.extent(1) ? 0 : 1;
    std::sort(strays_.begin(), strays_.end(), [&](const Component& one, const Component& other) {
      return std::pair(grid.coordinates(one.cell)[axis], one.cell) >
             std::pair(grid.coordinates(other.cell)[axis], other.cell);
    });
  }

  std::vector<bool> possibly_reached(Cell from) {
    std::vector<bool> reached(std::size_t{canvas_.outside()} + 1);
    reached[from] = reached[canvas_.outside()] = true;
    for (std::vector<Cell> waiting{from}; !waiting.empty();) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      for (const Direction side : canvas_.sides()) {
        const Cell next = canvas_.neighbor(cell, side);
        if (reached[next] || !canvas_.can_hold(cell, network_.choice(way_to(side))) ||
            !canvas_.can_hold(next, network_.choice(way_to(opposite(side)))))
          continue;
        reached[next] = true;
        waiting.push_back(next);
      }
    }
    return reached;
  }

  /// A cut of the loop that this link closes. Where cuts have failed, another link of it may do.
  Move cut_near(Cell cell, Direction side, Random& random) {
    const Cell other = canvas_.neighbor(cell, side);
    if (!finder_.is_shunned(cell) && !finder_.is_shunned(other))
      return random.below(2) == 0 ? cut_link(network_, cell, side, -1)
                                  : cut_link(network_, other, opposite(side), -1);
    std::vector<Cell> round;
    network_.for_each_link(cell, [&](Cell next, Direction) {
      if (round.empty() && next != other)
        round = network_.shortest_route(next, other, [&](Cell at) { return at == cell; });
    });
    round.insert(round.begin(), cell);
    const std::size_t index = random.below(static_cast<std::uint32_t>(round.size()));
    network_.for_each_link(round[index], [&](Cell next, Direction toward) {
      if (next == round[(index + 1) % round.size()]) side = toward;
    });
    return cut_link(network_, round[index], side, -1);
  }

  /// Plans the next try at a stray part. False if there is none, or no need of one.
  bool plan_for(const Component& part, Random& random) {
    const Cell stray = part.cell;
    const auto is_in = [&](Cell cell, Components::Label label) {
      return network_.ways(cell) != 0 && components_.label(cell) == label;
    };
    if (network_.ways(stray) == 0 || tries_ > kJoinTries) return false;
    const Components::Label own = components_.label(stray);
    if (is_in(main_, own)) return false;
    if (tries_++ < kJoinTries) {
      const auto is_end = [&](Cell cell) {
        return all_ ? network_.ways(cell) != 0 && !is_in(cell, own)
                    : is_in(cell, components_.label(main_));
      };
      const bool can_wait = all_ && own != part.label;
      const std::int64_t most_cells = can_wait ? kNearbyCells : canvas_.outside();
      moves_ = finder_.moves_for(
          finder_.find(stray, is_end, [](Cell) { return true; }, most_cells, random), 0);
      if (!moves_.empty() || can_wait) return !moves_.empty();
    }
    tries_ = kJoinTries + 1;
    Move erase;
    for (const Cell cell : network_.reachable(stray, all_ ? kLargestToErase : 0))
      erase.demands.push_back({cell, network_.choice(0, kWalkable)});
    moves_ = {erase};
    return true;
  }

  const ConnectedConstraint& connected_;
  Canvas& canvas_;
  Network network_;
  Components components_;
  PathFinder finder_;
  RoutePlanner planner_;
  bool all_;
  bool shapes_route_;
  std::vector<Cell> points_;

  std::string complaint_;
  std::vector<Move> moves_;
  Cell main_ = 0;                  ///< A cell of the part that the others are to join.
  std::vector<Component> strays_;  ///< The others, as the survey found them.
  std::optional<Component> stray_;
  int tries_ = 0;
  bool stuck_ = false;  ///< The last try at `stray_` failed.
};

}  // namespace

std::unique_ptr<Goal> make_goal(const ConnectedConstraint& connected, Canvas& canvas) {
  return std::make_unique<ConnectedGoal>(connected, canvas);
}

}  // namespace tileloom
