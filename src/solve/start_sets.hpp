#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "grid.hpp"

namespace tileloom {

/// The candidates of each cell before any decision. Most cells start like the one before them, so
/// a set is stored once for each run of equal cells.
class StartSets {
 public:
  StartSets() = default;
  StartSets(const std::uint64_t* sets, Cell cell_count, std::size_t words) : words_(words) {
    for (Cell cell = 0; cell < cell_count; ++cell, sets += words) {
      if (cell == 0 || !std::equal(sets, sets + words, sets - words)) {
        sets_.insert(sets_.end(), sets, sets + words);
        run_ends_.push_back(cell);
      }
      ++run_ends_.back();
    }
  }

  /// Calls visit(cell, set) for `count` cells from `first` on.
  template <class Visit>
  void for_each(Cell first, Cell count, const Visit& visit) const {
    std::size_t run =
        std::upper_bound(run_ends_.begin(), run_ends_.end(), first) - run_ends_.begin();
    for (Cell cell = first; cell < first + count; ++run) {
      const Cell end = std::min(run_ends_[run], first + count);
      for (; cell < end; ++cell) visit(cell, &sets_[run * words_]);
    }
  }

 private:
  std::size_t words_ = 0;
  std::vector<Cell> run_ends_;
  std::vector<std::uint64_t> sets_;
};

}  // namespace tileloom
