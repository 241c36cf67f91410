#include "path_finder.hpp"

namespace tileloom {
namespace {

constexpr std::uint32_t kDigPrice = 3;
/// For a cell that would lose a link that it has, or is part of a piece.
constexpr std::uint32_t kUpsetPrice = 24;
constexpr int kFailurePrice = 12;

}  // namespace

void PathFinder::shun(const Move& move) {
  for (const Move::Demand& demand : move.demands)
    penalties_[demand.cell] =
        static_cast<std::uint8_t>(std::min(255, penalties_[demand.cell] + kFailurePrice));
}

std::uint32_t PathFinder::price_of(Cell cell, Ways entered, Direction side, Cell next) {
  const Ways here = entered | way_to(side);
  if ((network_.ways(cell) & here) == here && network_.links(cell, side, next)) return 1;
  // The noise keeps what is dug from running dead straight.
  std::uint32_t price = kDigPrice + ((next ^ next >> 7) * salt_ >> 30);
  for (const auto& [at, wanted] : {std::pair{cell, here}, {next, way_to(opposite(side))}}) {
    const Ways had = network_.ways(at);
    if ((had & wanted) == wanted) continue;
    const bool keeps_links = canvas_.can_hold(at, network_.choice(had | wanted));
    if (!keeps_links && !canvas_.can_hold(at, network_.choice(wanted))) return 0;
    const bool in_piece = (*canvas_.model().palette())[canvas_.entry(at)].part != Part{};
    price += penalties_[at] + (keeps_links && !in_piece ? 0 : kUpsetPrice);
  }
  return price;
}

void PathFinder::push(Cell cell, std::uint32_t cost, Direction arrival) {
  best_.set(cell, cost);
  arrivals_[cell] = arrival;
  heap_.push_back(std::uint64_t{cost} << 32 | cell);
  std::push_heap(heap_.begin(), heap_.end(), std::greater());
}

Path PathFinder::trace(Cell from, Cell to) const {
  Path path{{to, kNorth}};
  while (path.back().cell != from) {
    const Direction side = arrivals_[path.back().cell];
    path.push_back({canvas_.neighbor(path.back().cell, opposite(side)), side});
  }
  std::reverse(path.begin(), path.end());
  return path;
}

std::vector<Move> PathFinder::moves_for(const Path& path, int tolerance) {
  const auto is_missing = [&](std::size_t index) {
    return index + 1 < path.size() &&
           !network_.links(path[index].cell, path[index].onward, path[index + 1].cell);
  };
  std::vector<Move> moves;
  for (std::size_t index = 0; index < path.size(); ++index) {
    const bool goes_on = index > 0 && is_missing(index - 1);
    if (!goes_on && !is_missing(index)) continue;
    if (!goes_on) moves.push_back({{}, tolerance});
    const Ways wanted = (index > 0 ? way_to(opposite(path[index - 1].onward)) : 0) |
                        (index + 1 < path.size() ? way_to(path[index].onward) : 0);
    const Cell cell = path[index].cell;
    moves.back().demands.push_back(
        {cell, network_.choice(wanted), network_.choice(wanted | network_.ways(cell))});
  }
  return moves;
}

}  // namespace tileloom
