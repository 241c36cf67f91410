#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board.hpp"
#include "folding.hpp"
#include "wave.hpp"

namespace tileloom {

/// A valid map that can be solved again in small patches, and stays valid. Constraints see only its
/// cells and their palette entries, whether patterns, mirrors or painted cells lie behind them.
class Canvas {
 public:
  /// Stands for a set of palette entries.
  using Choice = std::uint32_t;
  static constexpr Choice kAnything = 0;

  struct Change {
    Cell cell;
    TileId other;  ///< The entry that the cell does not hold now: after solve(), its old one.
  };

  /// The wave must have its start. The references must outlive the canvas.
  Canvas(const Folding& folding, Wave& wave, Statistics& statistics);

  [[nodiscard]] const Model& model() const { return *folding_.whole().model; }
  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] std::span<const Direction> sides() const { return directions(grid_.extent(2) > 1); }
  [[nodiscard]] Cell outside() const { return links_.outside(); }
  [[nodiscard]] Cell neighbor(Cell cell, Direction side) const {
    return links_.neighbor(cell, side);
  }
  /// The outside holds the entry one past the palette.
  [[nodiscard]] TileId entry(Cell cell) const { return entries_[cell]; }
  [[nodiscard]] bool is_mirror_image(Cell cell) const;
  void count_work(std::int64_t work) { statistics_.work += work; }

  Choice define(std::vector<bool> entries);
  [[nodiscard]] bool includes(Choice choice, TileId entry) const {
    return choices_[choice].entries[entry];
  }
  /// Whether the rules, pins and borders leave the cell any of these entries.
  bool can_hold(Cell cell, Choice choice);

  /// Takes over a solution of the folded problem.
  void adopt(const TileList& tiles, Random random);

  /// Adds a cell to the next patch, with a limit on what it may get. Limits on one cell add up.
  void open(Cell cell, Choice choice);
  /// Solves the patch. If that fails, nothing has changed.
  bool solve();
  [[nodiscard]] std::vector<Change>& changes() { return changes_; }
  /// Swaps the cell's entry with the other one, to look at the map as it was.
  void flip(Change& change) { std::swap(entries_[change.cell], change.other); }
  /// Takes back the last patch.
  void undo();

 private:
  using Word = std::uint64_t;

  /// Where a cell of the map comes from: a cell of the wave, seen through one of `views_`.
  struct Origin {
    Cell cell;
    std::uint32_t view;
  };

  struct ChoiceSets {
    std::vector<bool> entries;
    std::vector<std::vector<Word>> tiles;  ///< For each view, once it is needed.
  };

  void trace_origins();
  [[nodiscard]] Origin origin_of(Cell cell) const {
    return origins_.empty() ? Origin{cell, 0} : origins_[cell];
  }
  [[nodiscard]] TileId painted_at(Cell cell) const;
  [[nodiscard]] TileId entry_from(Cell cell, TileId tile) const;
  const Word* tiles_of(Choice choice, std::uint32_t view);
  void note_change(Cell cell, TileId tile);

  const Folding& folding_;
  Wave& wave_;
  Statistics& statistics_;
  Grid grid_;
  Links links_;
  Board board_;
  std::size_t words_;

  std::vector<TileList> views_;    ///< The entry that each tile shows.
  std::vector<Origin> origins_;    ///< Empty if each cell is its own.
  std::vector<Cell> first_shown_;  ///< For each cell of the wave, a list of the map's that show it.
  std::vector<Cell> next_shown_;
  std::vector<ChoiceSets> choices_;

  TileList entries_;
  std::vector<Cell> patch_;
  std::vector<Word> patch_sets_;
  std::vector<std::uint32_t> place_in_patch_;  ///< Valid where `patch_` agrees.
  bool patch_is_possible_ = true;
  std::vector<Change> changes_;
};

}  // namespace tileloom
