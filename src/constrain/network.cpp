#include "network.hpp"

namespace tileloom {

Network::Network(const ConnectedConstraint& connected, Canvas& canvas)
    : canvas_(canvas),
      open_floor_(connected.edges.empty()),
      ways_(ways_of(canvas.model(), connected)),
      choices_(std::size_t{1} << 14, Canvas::kAnything),
      seen_(canvas.outside()) {
  ways_.push_back(0);  // For the outside.
}

Canvas::Choice Network::choice(Ways having, Ways lacking) {
  Canvas::Choice& known = choices_[having << 7 | lacking];
  if (known == Canvas::kAnything && (having | lacking) != 0) {
    std::vector<bool> entries;
    entries.reserve(ways_.size());
    for (const Ways ways : ways_) entries.push_back((ways & (having | lacking)) == having);
    entries.pop_back();
    known = canvas_.define(entries);
  }
  return known;
}

std::vector<Cell> Network::reachable(Cell from, std::size_t most) {
  std::vector<Cell> cells{from};
  seen_.clear();
  seen_.set(from);
  for (std::size_t next = 0; next < cells.size() && cells.size() <= most; ++next) {
    for_each_link(cells[next], [&](Cell neighbor, Direction) {
      if (!seen_.has(neighbor)) cells.push_back(neighbor);
      seen_.set(neighbor);
    });
  }
  canvas_.count_work(std::ssize(cells) / 2);
  if (cells.size() > most) cells.clear();
  return cells;
}

}  // namespace tileloom
