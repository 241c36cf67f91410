#pragma once

#include <cstdint>
#include <vector>

#include "links.hpp"
#include "rules.hpp"
#include "start_sets.hpp"

namespace tileloom {

/// A map on which tiles are placed with nothing propagated, as the greedy and lookahead methods do.
class Board {
 public:
  using Word = std::uint64_t;

  /// `rules` must outlive the board.
  Board(const Rules& rules, const Grid& grid, const StartSets& start);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] Cell cell_count() const { return links_.outside(); }

  void clear();
  /// The outside always holds kNoTile.
  [[nodiscard]] TileId tile(Cell cell) const { return tiles_[cell]; }
  void set(Cell cell, TileId tile) { tiles_[cell] = tile; }
  [[nodiscard]] TileList tiles() const { return {tiles_.begin(), tiles_.end() - 1}; }
  [[nodiscard]] Cell neighbor(Cell cell, Direction side) const {
    return links_.neighbor(cell, side);
  }
  [[nodiscard]] bool fits(TileId tile, Direction side, TileId neighbor) const {
    return (beside(tile, side)[neighbor / 64] >> neighbor % 64 & 1) != 0;
  }

  /// Cells that start with the same candidates are of one kind. Kinds count from 0.
  [[nodiscard]] std::uint32_t kind(Cell cell) const { return kinds_[cell]; }
  [[nodiscard]] std::size_t kind_count() const { return start_sets_.size() / words_; }
  [[nodiscard]] TileList tiles_of_kind(std::size_t kind) const;

  [[nodiscard]] std::span<const Word> start_set(Cell cell) const {
    return {&start_sets_[kinds_[cell] * words_], words_};
  }

  /// Sets `tiles` to the cell's candidates that fit the most of its decided neighbours. Returns
  /// whether they fit them all.
  bool find_best_fitting(Cell cell, TileList& tiles) const;

  /// The tiles, with kNoTile in place of one tile of each pair that does not fit.
  [[nodiscard]] TileList without_mismatches() const;

 private:
  void find_fitting(Cell cell, TileList& tiles) const;

  [[nodiscard]] const Word* beside(TileId tile, Direction side) const {
    return &rows_[side][rules_.face(tile, side) * words_];
  }

  const Rules& rules_;
  Links links_;
  std::size_t words_;
  PerSide<std::vector<Word>> rows_;  ///< The tiles allowed beside each face.
  std::vector<Word> start_sets_;
  std::vector<std::uint32_t> kinds_;
  TileList tiles_;
};

}  // namespace tileloom
