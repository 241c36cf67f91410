#pragma once

#include <string>
#include <vector>

#include "path_finder.hpp"

namespace tileloom {

/// Makes the way from the start to the exit long enough, and makes it pass its gates. It plans one
/// route that does both, digs it, and then closes the short cuts round it.
class RoutePlanner {
 public:
  RoutePlanner(const ConnectedConstraint& connected, Network& network, PathFinder& finder);

  /// What is wrong with the ways that there are now. Empty if nothing.
  std::string complaint();

  /// Drops the plan.
  void begin() { plan_.clear(); }
  /// The moves of the next round, and in `faults` how much is left to do.
  std::vector<Move> moves(Random& random, std::int64_t& faults);

 private:
  /// A cell or tag that the route must pass.
  struct Gate {
    std::optional<Cell> fixed;
    Choice entries = Canvas::kAnything;
    std::string name;
    Cell cell = 0;  ///< Where the plan passes it.
  };

  [[nodiscard]] bool is_at(const Gate& gate, Cell cell) const;
  bool plan(bool may_move_gates, Random& random);
  bool plan_breaks_a_gate();
  [[nodiscard]] bool is_in_gate_piece(Cell cell) const;
  bool place(Gate& gate, bool may_move, Random& random);
  /// Adds a path from the last cell of `path` to `to`, that keeps off all cells that are taken.
  bool extend(Path& path, Cell to, std::int64_t most_cells, Random& random);
  void add_detour(Random& random);
  std::vector<Move> close_short_cuts();

  Network& network_;
  Canvas& canvas_;
  PathFinder& finder_;
  Cell start_;
  Cell exit_;
  std::size_t min_length_;
  std::vector<Gate> gates_;
  Path plan_;
  int rounds_with_plan_ = 0;
  std::vector<bool> taken_;
};

/// The move that takes a link away. On open floor it walls up `cell`.
Move cut_link(Network& network, Cell cell, Direction side, int tolerance);

}  // namespace tileloom
