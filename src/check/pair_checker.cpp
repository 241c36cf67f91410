#include "pair_checker.hpp"

namespace tileloom {

PairChecker::PairChecker(const Rules& rules) : axes_(rules.layered() ? 3 : 2) {
  for (std::size_t index = 0; index < axes_.size(); ++index) {
    Table& axis = axes_[index];
    const Direction side = kForward[index];
    const std::uint32_t width = rules.face_count(opposite(side));
    for (int tile = 0; tile < rules.tile_count(); ++tile) {
      axis.rows.push_back(width * rules.face(static_cast<TileId>(tile), side));
      axis.columns.push_back(rules.face(static_cast<TileId>(tile), opposite(side)));
    }
    axis.fits.resize(width * rules.face_count(side) / 32 + 1);
    for (int face = 0; face < rules.face_count(side); ++face) {
      for (const TileId neighbor : rules.beside_face(static_cast<FaceId>(face), side)) {
        const std::uint32_t bit = width * face + axis.columns[neighbor];
        axis.fits[bit / 32] |= 1U << bit % 32;
      }
    }
  }
}

std::int64_t PairChecker::count_mismatches(const Grid& grid, const TileList& tiles,
                                           const Report& report) const {
  std::int64_t mismatches = 0;
  for (int index = 0; index < std::ssize(axes_); ++index) {
    const Table& axis = axes_[index];
    const Direction side = kForward[index];
    const auto misfit = [&](Cell cell, Cell next) {
      const std::uint32_t bit = axis.rows[tiles[cell]] + axis.columns[tiles[next]];
      return ~axis.fits[bit / 32] >> bit % 32 & 1;
    };
    // Counting alone has no branch and no call, and is all that most maps need.
    std::uint32_t found = 0;
    grid.for_each_pair(index, [&](Cell cell, Cell next) { found += misfit(cell, next); });
    mismatches += found;
    if (found == 0 || !report) continue;
    grid.for_each_pair(index, [&](Cell cell, Cell next) {
      if (misfit(cell, next) != 0) report(cell, side, next);
    });
  }
  return mismatches;
}

}  // namespace tileloom
