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

  /// Calls visit(first, end, set) for the runs among `count` cells from `first` on.
  template <class Visit>
  void for_each_run(Cell first, Cell count, const Visit& visit) const {
    std::size_t run =
        std::upper_bound(run_ends_.begin(), run_ends_.end(), first) - run_ends_.begin();
    for (Cell cell = first; cell < first + count; cell = run_ends_[run++])
      visit(cell, std::min(run_ends_[run], first + count), &sets_[run * words_]);
  }

  /// Calls visit(cell, set) for each of those cells.
  template <class Visit>
  void for_each(Cell first, Cell count, const Visit& visit) const {
    for_each_run(first, count, [&](Cell cell, Cell end, const std::uint64_t* set) {
      for (; cell < end; ++cell) visit(cell, set);
    });
  }

 private:
  std::size_t words_ = 0;
  std::vector<Cell> run_ends_;
  std::vector<std::uint64_t> sets_;
};

}  // namespace tileloom
