#include "route_planner.hpp"

#include <algorithm>
#include <bit>

#include "formatted.hpp"
#include "text.hpp"

namespace tileloom {
namespace {

constexpr int kRoundsForAPlan = 6;
/// Digging and cutting for the route may break anything else, which is mended afterwards.
constexpr int kAnyHarm = 1 << 20;

Cell cell_at(const Grid& grid, Position at) { return grid.cell({at.x, at.y, at.z}); }

}  // namespace

Move cut_link(Network& network, Cell cell, Direction side, int tolerance) {
  if (network.is_open_floor()) return {{{cell, network.choice(0, kWalkable)}}, tolerance};
  Move move{{}, tolerance};
  for (const auto& [at, toward] :
       {std::pair{cell, side}, {network.canvas().neighbor(cell, side), opposite(side)}}) {
    const auto link = static_cast<Ways>(1 << toward);
    move.demands.push_back(
        {at, network.choice(0, link), network.choice(network.ways(at) & ~link & ~kWalkable)});
  }
  return move;
}

RoutePlanner::RoutePlanner(const ConnectedConstraint& connected, Network& network,
                           PathFinder& finder)
    : network_(network),
      canvas_(network.canvas()),
      finder_(finder),
      start_(cell_at(canvas_.grid(), connected.start.value_or(Position{}))),
      exit_(cell_at(canvas_.grid(), connected.exit.value_or(Position{}))),
      min_length_(connected.min_length) {
  for (const Position at : connected.through)
    gates_.push_back({cell_at(canvas_.grid(), at), Canvas::kAnything, to_text(at)});
  for (const std::string& tag : connected.through_tags)
    gates_.push_back(
        {std::nullopt, canvas_.define(chosen_entries(canvas_.model(), {}, {tag})), in_quotes(tag)});
}

bool RoutePlanner::is_at(const Gate& gate, Cell cell) const {
  return gate.fixed ? cell == *gate.fixed : canvas_.includes(gate.entries, canvas_.entry(cell));
}

bool RoutePlanner::is_in_gate_piece(Cell cell) const {
  const auto holds = [&](const Gate& gate) { return !gate.fixed && is_at(gate, cell); };
  return (*canvas_.model().palette())[canvas_.entry(cell)].part != Part{} &&
         std::any_of(gates_.begin(), gates_.end(), holds);
}

bool RoutePlanner::plan_breaks_a_gate() {
  for (const Move& move : finder_.moves_for(plan_, kAnyHarm)) {
    for (const Move::Demand& demand : move.demands) {
      if (is_in_gate_piece(demand.cell)) return true;
    }
  }
  return false;
}

std::string RoutePlanner::complaint() {
  const std::size_t cells =
      network_.shortest_route(start_, exit_, [](Cell) { return false; }).size();
  if (cells == 0) {
    std::string complaint = "there was no way from the start to the exit";
    for (const Gate& gate : gates_)
      complaint.append(&gate == gates_.data() ? " through " : " and ").append(gate.name);
    return complaint;
  }
  if (cells - 1 < min_length_)
    return formatted("the way from the start to the exit took only {} steps", cells - 1);
  for (const Gate& gate : gates_) {
    if (!network_.shortest_route(start_, exit_, [&](Cell cell) { return is_at(gate, cell); })
             .empty())
      return "there was a way from the start to the exit that did not pass " + gate.name;
  }
  return "";
}

bool RoutePlanner::place(Gate& gate, bool may_move, Random& random) {
  std::vector<Cell> present;
  std::vector<Cell> possible;
  for (Cell cell = 0; !gate.fixed && cell < canvas_.outside(); ++cell) {
    if (taken_[cell]) continue;
    if (is_at(gate, cell) && network_.ways(cell) != 0) present.push_back(cell);
    if (is_at(gate, cell) && is_in_gate_piece(cell)) finder_.spare(cell);
    if (canvas_.can_hold(cell, gate.entries)) possible.push_back(cell);
  }
  canvas_.count_work(canvas_.outside() / 4);
  if (!gate.fixed && possible.empty()) return false;
  const bool is_new = present.empty() || (may_move && random.below(4) == 0);
  gate.cell = gate.fixed ? *gate.fixed : take_any(is_new ? possible : present, random);
  return true;
}

bool RoutePlanner::extend(Path& path, Cell to, std::int64_t most_cells, Random& random) {
  const Cell from = path.back().cell;
  // On open floor, a route that touches itself has a short cut that cannot be closed.
  const auto touches_route = [&](Cell cell) {
    return std::any_of(canvas_.sides().begin(), canvas_.sides().end(), [&](Direction side) {
      const Cell near = canvas_.neighbor(cell, side);
      return taken_[near] && near != from && near != to;
    });
  };
  const Path leg = finder_.find(
      from, [&](Cell cell) { return cell == to; },
      [&](Cell cell) {
        return cell == to || !(taken_[cell] || (network_.is_open_floor() && touches_route(cell)));
      },
      most_cells, random);
  if (leg.empty()) return false;
  path.pop_back();
  path.insert(path.end(), leg.begin(), leg.end());
  for (const Step& step : leg) taken_[step.cell] = true;
  return true;
}

/// Sends a stretch of the plan by way of a random cell, if that makes it longer.
void RoutePlanner::add_detour(Random& random) {
  const std::size_t wanted = min_length_ + 1 - plan_.size();
  const Grid& grid = canvas_.grid();
  const int widest =
      std::min(static_cast<int>(wanted) / 2 + 2, std::max(grid.extent(0), grid.extent(1)));
  const int radius =
      std::max(2, widest >> random.below(std::bit_width(static_cast<unsigned>(widest))));
  const std::size_t first = random.below(static_cast<std::uint32_t>(plan_.size() - 1));
  std::size_t last = first + 1;
  const std::size_t farthest = std::min(plan_.size() - 1, last + 2 + random.below(radius));
  const auto is_gate = [&](Cell cell) {
    return std::any_of(gates_.begin(), gates_.end(),
                       [&](const Gate& gate) { return gate.cell == cell; });
  };
  while (last < farthest && !is_gate(plan_[last].cell)) ++last;

  const Box near = grid.grown({grid.coordinates(plan_[first].cell)}, radius);
  Coordinates at{};
  for (int axis = 0; axis < 3; ++axis)
    at[axis] =
        (near.first[axis] + static_cast<int>(random.below(near.extent[axis]))) % grid.extent(axis);
  const Cell via = grid.cell(at);
  canvas_.count_work(8);
  if (taken_[via]) return;
  const auto begin = plan_.begin() + static_cast<std::ptrdiff_t>(first);
  const auto end = plan_.begin() + static_cast<std::ptrdiff_t>(last);
  std::for_each(begin + 1, end, [&](const Step& step) { taken_[step.cell] = false; });
  Path detour{*begin};
  const std::int64_t most_cells = 4 * near.volume();
  if (extend(detour, via, most_cells, random) && extend(detour, end->cell, most_cells, random) &&
      detour.size() - 1 > last - first) {
    plan_.insert(plan_.erase(begin, end), detour.begin(), detour.end() - 1);
    return;
  }
  for (const Step& step : detour) taken_[step.cell] = false;
  std::for_each(begin, end + 1, [&](const Step& step) { taken_[step.cell] = true; });
}

bool RoutePlanner::plan(bool may_move_gates, Random& random) {
  taken_.assign(std::size_t{canvas_.outside()} + 1, false);
  taken_[start_] = taken_[exit_] = true;
  for (const Gate& gate : gates_) taken_[gate.fixed.value_or(start_)] = true;
  plan_ = {{start_, kNorth}};
  for (Gate& gate : gates_) {
    if (!place(gate, may_move_gates, random) ||
        !extend(plan_, gate.cell, canvas_.outside(), random))
      return false;
  }
  if (!extend(plan_, exit_, canvas_.outside(), random) || plan_.size() < 2) return false;
  for (std::size_t idle = 0; plan_.size() <= min_length_ && idle < 200 + 4 * plan_.size(); ++idle) {
    const std::size_t before = plan_.size();
    add_detour(random);
    if (plan_.size() > before) idle = 0;
  }
  return plan_.size() > min_length_;
}

/// Each cell belongs to the place on the route that is nearest by links. A link between cells whose
/// places lie apart, or on two sides of a gate, is a short cut.
std::vector<Move> RoutePlanner::close_short_cuts() {
  std::vector<int> place(canvas_.outside(), -1);
  std::vector<int> gates_before(plan_.size());
  std::vector<Cell> cells;
  int passed = 0;
  for (const Step& step : plan_) {
    gates_before[cells.size()] = passed;
    passed += static_cast<int>(std::count_if(
        gates_.begin(), gates_.end(), [&](const Gate& gate) { return gate.cell == step.cell; }));
    place[step.cell] = static_cast<int>(cells.size());
    cells.push_back(step.cell);
  }
  const auto slack = static_cast<int>((plan_.size() - 1) / std::max<std::size_t>(min_length_, 1));
  const auto is_gate = [&](Cell cell) {
    return std::any_of(gates_.begin(), gates_.end(),
                       [&](const Gate& gate) { return is_at(gate, cell); });
  };
  std::vector<Move> cuts;
  std::vector<bool> done(canvas_.outside());
  for (std::size_t next = 0; next < cells.size(); ++next) {
    const Cell cell = cells[next];
    network_.for_each_link(cell, [&](Cell neighbor, Direction side) {
      if (place[neighbor] < 0) {
        place[neighbor] = place[cell];
        cells.push_back(neighbor);
      }
      const bool skips_gate = gates_before[place[cell]] != gates_before[place[neighbor]] &&
                              !is_gate(cell) && !is_gate(neighbor);
      if (done[neighbor] && (skips_gate || std::abs(place[cell] - place[neighbor]) > slack))
        cuts.push_back(cut_link(network_, cell, side, kAnyHarm));
    });
    done[cell] = true;
  }
  canvas_.count_work(std::ssize(cells));
  return cuts;
}

std::vector<Move> RoutePlanner::moves(Random& random, std::int64_t& faults) {
  faults = 2 * std::int64_t{canvas_.outside()};
  const bool is_spent = plan_.empty() || ++rounds_with_plan_ > kRoundsForAPlan;
  if (is_spent) rounds_with_plan_ = 0;
  // A room that was put on the route seldom has its doors where the route runs.
  if ((is_spent || plan_breaks_a_gate()) && !plan(is_spent, random)) {
    plan_.clear();
    return {};
  }
  std::vector<Move> moves = finder_.moves_for(plan_, kAnyHarm);
  for (const Gate& gate : gates_) {
    if (!is_at(gate, gate.cell))
      moves.push_back(
          {{{gate.cell, gate.entries, network_.choice(network_.ways(gate.cell))}}, kAnyHarm});
  }
  faults = canvas_.outside() + std::ssize(moves);
  if (!moves.empty()) return moves;
  moves = close_short_cuts();
  faults = std::ssize(moves) + 1;
  return moves;
}

}  // namespace tileloom
