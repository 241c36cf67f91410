#pragma once

#include "bit_grid.hpp"
#include "tileloom/cave.hpp"
#include "tileloom/geometry.hpp"

namespace tileloom {

/// A sketch as bits, stretched to the size of the map.
class Stencil {
 public:
  /// Throws Error if the sketch is not well formed.
  Stencil(const Sketch& sketch, Size size);

  /// Overwrites the cells that the sketch does not leave free.
  void apply(BitGrid& walls) const;

  [[nodiscard]] bool forces_wall(int y, int begin, int end) const {
    return forced_walls_.run_has(y, begin, end, true);
  }
  [[nodiscard]] bool forces_floor(int y, int begin, int end) const {
    return may_be_wall_.run_has(y, begin, end, false);
  }

 private:
  BitGrid forced_walls_;
  BitGrid may_be_wall_;
};

}  // namespace tileloom
