#pragma once

#include "bit_grid.hpp"
#include "cave_plan.hpp"
#include "random.hpp"
#include "regions.hpp"
#include "world_box.hpp"

namespace tileloom {

/// A cave with no edge, made a square at a time.
///
/// What the automaton leaves, and which specks and pockets go, depends only on nearby cells, so any
/// square can work that out for itself and its surroundings. Each then digs what it takes to join
/// all its floor, some of which it shares with each neighbour. Digging parts nothing, so a cell is
/// floor if any square makes it so, and the whole cave is connected.
class EndlessCave {
 public:
  /// Throws Error if the recipe asks for something that needs a whole map.
  explicit EndlessCave(const Recipe& recipe);

  [[nodiscard]] const CavePlan& plan() const { return plan_; }
  [[nodiscard]] int side() const { return side_; }
  /// How far round its square a block may dig.
  [[nodiscard]] int margin() const { return margin_; }

  /// The walls of a square and its margin.
  [[nodiscard]] BitGrid walls_of(const WorldBox& box) const;

 private:
  [[nodiscard]] BitGrid natural_walls(const WorldBox& box) const;
  void remove_small(BitGrid& walls, bool of_walls) const;
  void open_gates(const WorldBox& box, BitGrid& walls) const;
  void make_standing_room(BitGrid& walls) const;
  bool join(BitGrid& walls, int radius, int loops, Random random) const;
  [[nodiscard]] std::vector<bool> in_square(const Regions& regions) const;

  CavePlan plan_;
  Random random_;
  int speck_reach_;  ///< No small region is taken to be wider or higher than this.
  int pocket_reach_;
  int dig_radius_;
  int margin_ = 0;
  int side_;
};

}  // namespace tileloom
