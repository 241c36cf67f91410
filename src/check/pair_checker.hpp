#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "grid.hpp"
#include "rules.hpp"

namespace tileloom {

/// Checks every neighbouring pair of a finished grid. It shares no code with the solver, and is
/// quick enough to run on every map that is made.
class PairChecker {
 public:
  /// Told of a cell whose neighbour on `side` does not fit it.
  using Report = std::function<void(Cell cell, Direction side, Cell neighbor)>;

  explicit PairChecker(const Rules& rules);

  /// The number of pairs that break a rule. `tiles` has a tile for each cell.
  [[nodiscard]] std::int64_t count_mismatches(const Grid& grid, const TileList& tiles,
                                              const Report& report = {}) const;

 private:
  /// A bit for each pair of faces: that of tiles a and b is number rows[a] + columns[b].
  struct Table {
    std::vector<std::uint32_t> rows;
    std::vector<std::uint32_t> columns;
    std::vector<std::uint32_t> fits;
  };

  std::vector<Table> axes_;
};

}  // namespace tileloom
