#pragma once

#include <cstdint>
#include <memory>

#include "bias.hpp"
#include "grid.hpp"
#include "instruction_set.hpp"
#include "random.hpp"
#include "rules.hpp"
#include "snapshot.hpp"
#include "start_sets.hpp"
#include "tileloom/recipe.hpp"
#include "tileloom/result.hpp"

namespace tileloom {

/// Why a wave stopped working.
enum class Stop : std::uint8_t {
  kPaused,    ///< The counted work reached the deadline; call again to go on.
  kFinished,  ///< Nothing is left to do.
  kConflict,  ///< A cell has no candidate left.
  kFull,      ///< The trail has reached its limit on memory.
};

/// The candidates of every cell, and the moves that a search makes on them. This is the hot part
/// of the solver, compiled for each width of tile set and each instruction set; what move to make
/// after a conflict is decided elsewhere.
///
/// Every change goes on a trail, from which it can be undone. A cell that changes is "awake" until
/// it has passed the change on to its neighbours.
class Wave {
 public:
  Wave() = default;
  Wave(const Wave&) = delete;
  Wave& operator=(const Wave&) = delete;
  virtual ~Wave() = default;

  // Setting up. Cells are left awake, for propagate().

  /// Gives every cell these candidates, and forgets all else.
  virtual void fill(const TileList& tiles) = 0;
  /// The same with sets that have been propagated already.
  virtual void fill_from(const StartSets& source) = 0;
  /// Adds candidates. Call it before anything is propagated.
  virtual void allow(const std::vector<Box>& boxes, const TileList& tiles) = 0;
  virtual void restrict(const std::vector<Box>& boxes, const TileList& tiles) = 0;
  /// Makes the present candidates those that begin() and reopen() go back to.
  virtual void keep_as_start() = 0;
  [[nodiscard]] virtual const StartSets& start() const = 0;

  // Searching.

  /// Begins an attempt from the start. Without `keep_trail`, only the last decision can be undone.
  virtual void begin(Order order, bool keep_trail, Random random) = 0;
  /// Lets search() decide these cells. Scanline order needs no invitation.
  virtual void admit(const Box& box) = 0;
  /// Admits every cell at the last rank, whatever its candidates, until those next change.
  virtual void admit_all_alike() = 0;
  /// In place of admit(): decides every cell as in `draft`, whose tiles must fit one another. A
  /// cell with kNoTile becomes a hole, which restricts nothing until reopen() covers it.
  virtual void adopt(const TileList& draft) = 0;
  [[nodiscard]] virtual bool is_hole(Cell cell) const = 0;
  /// Cells pass on changes only when they have this many candidates or fewer. Decided cells
  /// always do, so any value gives valid maps.
  virtual void set_reach(int candidates) = 0;
  /// Makes draws follow the bias, which must outlive the wave.
  virtual void set_bias(const Bias& bias) = 0;
  /// Passes on changes until no cell is awake.
  virtual Stop propagate(std::int64_t deadline) = 0;
  /// Propagates and decides until every admitted cell has one tile.
  virtual Stop search(std::int64_t deadline) = 0;

  // Recovering from a conflict.

  /// Undoes the last decision on the trail, and bans its tile there. False if there is none.
  virtual bool retract() = 0;
  /// Undoes the whole trail, then gives the box its starting candidates again.
  virtual void reopen(const Box& box) = 0;
  /// Has search() decide the admitted cells of the box first, row by row.
  virtual void sweep_first(const Box& box) = 0;

  // Changing a finished map, after begin() with a trail and adopt().

  /// Solves these cells again, from these sets of words_for() words each, among the cells round
  /// them. After more conflicts than `patience` it puts everything back, and returns false.
  virtual bool solve_patch(std::span<const Cell> cells, const std::uint64_t* allowed,
                           int patience) = 0;
  /// Puts back what the last patch replaced.
  virtual void undo_patch() = 0;
  [[nodiscard]] virtual TileId tile_at(Cell cell) const = 0;

  // Looking.

  [[nodiscard]] virtual Cell conflict() const = 0;
  /// The tile of the last decision, or kNoTile.
  [[nodiscard]] virtual TileId last_tile() const = 0;
  [[nodiscard]] virtual Cell decided_count() const = 0;
  /// The work thrown away in this attempt, in cells: one for each reopened, or four changes undone.
  [[nodiscard]] virtual std::int64_t discarded() const = 0;
  /// The tiles that are a candidate somewhere.
  [[nodiscard]] virtual TileList candidates_anywhere() const = 0;
  /// The tile of each cell, once all are decided.
  [[nodiscard]] virtual TileList tiles() const = 0;
  [[nodiscard]] virtual Snapshot snapshot() const = 0;
};

/// The wave counts its work and decisions in `statistics`. All arguments must outlive it.
std::unique_ptr<Wave> make_wave(const Rules& rules, const Grid& grid, Statistics& statistics,
                                InstructionSet instructions = InstructionSet::kBest);

/// The 64-bit words that hold one cell's candidates.
constexpr int words_for(int tile_count) {
  const int words = (tile_count + 63) / 64;
  return words <= 2 ? words : (words + 3) / 4 * 4;
}

}  // namespace tileloom
