#pragma once

#include <cstdint>
#include <vector>

#include "bit_grid.hpp"
#include "tileloom/geometry.hpp"

namespace tileloom {

/// The connected areas of wall (set bits) or of floor, found on runs of cells. Walls that touch at
/// a corner are connected and floors are not, just as in the mesh. Areas are numbered in reading
/// order.
class Regions {
 public:
  /// Cells of one row, from `begin` up to `end`.
  struct Run {
    int begin;
    int end;
    std::uint32_t region;
  };

  Regions() = default;
  Regions(const BitGrid& grid, bool of_walls);

  [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(areas_.size()); }
  [[nodiscard]] std::int64_t area(std::uint32_t region) const { return areas_[region]; }
  /// The first of the largest. There must be a region.
  [[nodiscard]] std::uint32_t largest() const;
  /// The cell must belong to a region.
  [[nodiscard]] std::uint32_t region_at(Position cell) const;

  /// Calls visit(y, run) for every run, in reading order.
  template <class Visit>
  void for_each_run(const Visit& visit) const {
    for (std::size_t y = 0; y + 1 < row_starts_.size(); ++y) {
      for (std::uint32_t i = row_starts_[y]; i < row_starts_[y + 1]; ++i)
        visit(static_cast<int>(y), runs_[i]);
    }
  }

  /// For each region, whether test(y, run) holds for any of its runs.
  template <class Test>
  [[nodiscard]] std::vector<bool> where(const Test& test) const {
    std::vector<bool> found(count());
    for_each_run([&](int y, const Run& run) {
      if (test(y, run)) found[run.region] = true;
    });
    return found;
  }

  /// Flips the cells of all other regions in `grid`, and numbers those that are kept afresh.
  void keep_only(const std::vector<bool>& kept, BitGrid& grid);

 private:
  void find_runs(const BitGrid& grid);
  void number_regions();

  bool of_walls_ = false;
  std::vector<Run> runs_;
  std::vector<std::uint32_t> row_starts_;
  std::vector<std::int64_t> areas_;
};

}  // namespace tileloom
