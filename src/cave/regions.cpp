#include "regions.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "disjoint_sets.hpp"

namespace tileloom {
namespace {

using Word = BitGrid::Word;

}  // namespace

Regions::Regions(const BitGrid& grid, bool of_walls) : of_walls_(of_walls) {
  find_runs(grid);
  number_regions();
}

void Regions::find_runs(const BitGrid& grid) {
  const Word flip = of_walls_ ? 0 : BitGrid::kAllSet;
  std::vector<int> changes(grid.width() + 2);
  for (int y = 0; y < grid.height(); ++y) {
    row_starts_.push_back(static_cast<std::uint32_t>(runs_.size()));
    std::size_t count = 0;
    Word carry = 0;
    for (int index = 0; index < grid.words(); ++index) {
      const Word cells = grid.row(y)[index] ^ flip;
      for (Word bits = cells ^ (cells << 1 | carry); bits != 0; bits &= bits - 1) {
        changes[count++] = index * 64 + std::countr_zero(bits);
      }
      carry = cells >> 63;
    }
    // The bits beyond the row are walls: they may leave a run open, or begin an empty one.
    changes[count] = grid.width();
    for (std::size_t i = 0; i < count && changes[i] < grid.width(); i += 2) {
      runs_.push_back({changes[i], changes[i + 1], 0});
    }
  }
  row_starts_.push_back(static_cast<std::uint32_t>(runs_.size()));
}

void Regions::number_regions() {
  const int corner = of_walls_ ? 1 : 0;
  DisjointSets sets(runs_.size());
  for (std::size_t y = 1; y + 1 < row_starts_.size(); ++y) {
    std::uint32_t upper = row_starts_[y - 1];
    std::uint32_t lower = row_starts_[y];
    while (upper < row_starts_[y] && lower < row_starts_[y + 1]) {
      const Run& above = runs_[upper];
      const Run& below = runs_[lower];
      if (std::max(above.begin, below.begin) < std::min(above.end, below.end) + corner)
        sets.unite(upper, lower);
      const auto upper_ends_first = static_cast<std::uint32_t>(above.end < below.end);
      upper += upper_ends_first;
      lower += 1 - upper_ends_first;
    }
  }
  for (std::uint32_t index = 0; index < runs_.size(); ++index) {
    Run& run = runs_[index];
    const std::uint32_t root = sets.root(index);
    run.region = root == index ? count() : runs_[root].region;
    if (root == index) areas_.push_back(0);
    areas_[run.region] += run.end - run.begin;
  }
}

std::uint32_t Regions::largest() const {
  return static_cast<std::uint32_t>(std::max_element(areas_.begin(), areas_.end()) -
                                    areas_.begin());
}

std::uint32_t Regions::region_at(Position cell) const {
  const auto ends_before = [&](const Run& run) { return run.end <= cell.x; };
  return std::partition_point(runs_.begin() + row_starts_[cell.y],
                              runs_.begin() + row_starts_[cell.y + 1], ends_before)
      ->region;
}

void Regions::keep_only(const std::vector<bool>& kept, BitGrid& grid) {
  std::vector<std::uint32_t> numbers(count());
  std::uint32_t next_number = 0;
  for (std::uint32_t region = 0; region < numbers.size(); ++region) {
    numbers[region] = next_number;
    if (kept[region]) areas_[next_number++] = areas_[region];
  }
  areas_.resize(next_number);

  std::uint32_t next_run = 0;
  for (int y = 0; y < grid.height(); ++y) {
    const std::uint32_t first = std::exchange(row_starts_[y], next_run);
    for (std::uint32_t index = first; index < row_starts_[y + 1]; ++index) {
      const Run run = runs_[index];
      if (kept[run.region]) {
        runs_[next_run++] = {run.begin, run.end, numbers[run.region]};
      } else {
        grid.set_run(y, run.begin, run.end, !of_walls_);
      }
    }
  }
  row_starts_.back() = next_run;
  runs_.resize(next_run);
}

}  // namespace tileloom
