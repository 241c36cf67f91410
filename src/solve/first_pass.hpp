#pragma once

#include <memory>

#include "placer.hpp"
#include "problem.hpp"
#include "settings.hpp"
#include "snapshot.hpp"

namespace tileloom {

/// The candidates that the restrictions alone leave each cell, for a problem that has no solution.
/// A border that would leave a cell none is passed over there. Nothing if the pins themselves do
/// so.
std::optional<StartSets> lenient_start(const Problem& problem);

/// The greedy or the lookahead method, on a board of its own.
class FirstPass {
 public:
  /// The references must outlive it, but for `start`.
  FirstPass(const Problem& problem, const SolverSettings& settings, const StartSets& start,
            const Bias& bias, Statistics& statistics);
  FirstPass(const FirstPass&) = delete;
  FirstPass& operator=(const FirstPass&) = delete;

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] Placer& placer() const { return *placer_; }
  [[nodiscard]] Snapshot snapshot() const;

 private:
  Board board_;
  std::unique_ptr<Placer> placer_;
};

}  // namespace tileloom
