#include "noise.hpp"

#include <algorithm>

namespace tileloom {
namespace {

constexpr int kOne = 1 << 10;

/// The two knots between which a cell lies, and how far it is toward the second.
struct Between {
  int first;
  int second;
  int blend;
};

std::vector<Between> place_cells(const Grid& grid, int axis, int knots, int shift) {
  std::vector<Between> cells;
  for (std::int64_t at = 0; at < grid.extent(axis); ++at) {
    const std::int64_t place = at * knots * kOne / grid.extent(axis) + shift;
    const auto knot = static_cast<int>(place / kOne);
    const auto part = static_cast<int>(place % kOne);
    const int count = grid.wraps(axis) ? knots : knots + 2;
    // Half smooth step and half straight: the first alone shows the lattice as squares.
    const int smooth = part * part / kOne * (3 * kOne - 2 * part) / kOne;
    cells.push_back({knot % count, (knot + 1) % count, (smooth + part) / 2});
  }
  return cells;
}

void add_octave(const Grid& grid, int spacing, int height, Random random,
                std::vector<std::uint16_t>& values) {
  const auto knots_along = [&](int axis) {
    return std::max(grid.wraps(axis) ? 2 : 1, (grid.extent(axis) + spacing / 2) / spacing);
  };
  const std::vector<Between> columns =
      place_cells(grid, 0, knots_along(0), static_cast<int>(random.below(kOne)));
  const std::vector<Between> rows =
      place_cells(grid, 1, knots_along(1), static_cast<int>(random.below(kOne)));
  const std::size_t width = knots_along(0) + 2;
  std::vector<std::uint16_t> knots(width * (knots_along(1) + 2));
  for (std::uint16_t& knot : knots) knot = static_cast<std::uint16_t>(random.below(height));
  std::vector<int> line(width);
  std::uint16_t* value = values.data();
  for (const Between& row : rows) {
    for (std::size_t x = 0; x < width; ++x)
      line[x] = (knots[row.first * width + x] * (kOne - row.blend) +
                 knots[row.second * width + x] * row.blend) /
                kOne;
    for (const Between& column : columns)
      *value++ += static_cast<std::uint16_t>(
          (line[column.first] * (kOne - column.blend) + line[column.second] * column.blend) / kOne);
  }
}

}  // namespace

std::vector<std::uint16_t> smooth_noise(const Grid& grid, int size, Random random) {
  std::vector<std::uint16_t> values(grid.stride(2));
  add_octave(grid, std::max(1, size), 42'000, random.fork(0), values);
  add_octave(grid, std::max(1, size * 4 / 9), 17'000, random.fork(1), values);
  add_octave(grid, std::max(2, size / 5), 6'000, random.fork(2), values);
  return values;
}

}  // namespace tileloom
