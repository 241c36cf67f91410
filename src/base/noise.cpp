#include "noise.hpp"

#include <algorithm>

#include "world_box.hpp"

namespace tileloom {
namespace {

constexpr int kOne = 1 << 10;

/// The knots along one axis that some cell needs, and for each cell the first of the two between
/// which it lies, and how far it is toward the second.
struct Lattice {
  struct Between {
    std::size_t first;
    int blend;
  };
  std::vector<std::int64_t> knots;
  std::vector<Between> cells;
};

Lattice place_cells(const Plot& plot, int axis, int spacing, int shift) {
  const int extent = plot.grid.extent(axis);
  const bool wraps = plot.grid.wraps(axis);
  const std::int64_t round = std::max(2, (extent + spacing / 2) / spacing);
  Lattice lattice;
  std::int64_t last = 0;
  for (std::int64_t index = 0; index < extent; ++index) {
    const std::int64_t at = plot.origin[axis] + index * plot.stride;
    const std::int64_t place =
        shift + (wraps ? at * round * kOne / extent : floor_mod(at, spacing) * kOne / spacing);
    const std::int64_t knot = place / kOne + (wraps ? 0 : floor_div(at, spacing));
    for (std::int64_t next = index == 0 ? knot : std::max(knot, last + 1); next <= knot + 1; ++next)
      lattice.knots.push_back(wraps ? next % round : next);
    last = knot + 1;
    const auto part = static_cast<int>(place % kOne);
    // Half smooth step and half straight: the first alone shows the lattice as squares.
    const int smooth = part * part / kOne * (3 * kOne - 2 * part) / kOne;
    lattice.cells.push_back({lattice.knots.size() - 2, (smooth + part) / 2});
  }
  return lattice;
}

void add_octave(const Plot& plot, int spacing, int height, Random random,
                std::vector<std::uint16_t>& values) {
  const Lattice columns = place_cells(plot, 0, spacing, static_cast<int>(random.below(kOne)));
  const Lattice rows = place_cells(plot, 1, spacing, static_cast<int>(random.below(kOne)));
  const std::size_t width = columns.knots.size();
  std::vector<int> knots;
  knots.reserve(width * rows.knots.size());
  for (const std::int64_t y : rows.knots) {
    const Random row = random.fork(y);
    for (const std::int64_t x : columns.knots)
      knots.push_back(static_cast<int>(row.fork(x).below(height)));
  }
  std::vector<int> line(width);
  std::uint16_t* value = values.data();
  for (const auto& [row, down] : rows.cells) {
    for (std::size_t x = 0; x < width; ++x)
      line[x] =
          (knots[row * width + x] * (kOne - down) + knots[(row + 1) * width + x] * down) / kOne;
    for (const auto& [column, across] : columns.cells)
      *value++ += static_cast<std::uint16_t>(
          (line[column] * (kOne - across) + line[column + 1] * across) / kOne);
  }
}

}  // namespace

std::vector<std::uint16_t> smooth_noise(const Plot& plot, int size, Random random) {
  std::vector<std::uint16_t> values(plot.grid.stride(2));
  add_octave(plot, std::max(1, size), 42'000, random.fork(0), values);
  add_octave(plot, std::max(1, size * 4 / 9), 17'000, random.fork(1), values);
  add_octave(plot, std::max(2, size / 5), 6'000, random.fork(2), values);
  return values;
}

}  // namespace tileloom
