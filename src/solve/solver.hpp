#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "attempt.hpp"
#include "problem.hpp"
#include "start.hpp"
#include "wave.hpp"

namespace tileloom {

struct SolverSettings {
  Order order = Order::kAuto;
  Recovery recovery = Recovery::kAuto;
  std::int64_t work_limit = 0;  ///< 0 picks a limit from the size of the problem.
  InstructionSet instructions = InstructionSet::kBest;
};

/// Throws Error if solving the problem would take more memory than the limit.
void require_room_to_solve(const Problem& problem);

/// Wave Function Collapse: makes attempts until one ends the matter or the work limit is reached.
/// Choices depend on counted events alone, never on where advance() happened to pause.
class Solver {
 public:
  /// `problem` must outlive the solver.
  Solver(const Problem& problem, const SolverSettings& settings, Random random);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  /// Begins again with other random numbers, keeping the propagated start.
  void restart(Random random);

  /// Returns true once there is an outcome.
  bool advance(std::int64_t work);
  void cancel();

  [[nodiscard]] std::optional<Outcome> outcome() const { return outcome_; }
  [[nodiscard]] const Failure& failure() const { return failure_; }
  [[nodiscard]] const Statistics& statistics() const { return statistics_; }
  [[nodiscard]] Cell decided_count() const { return attempt_ ? wave_->decided_count() : 0; }
  [[nodiscard]] TileList tiles() const { return wave_->tiles(); }

 private:
  void step_start(std::int64_t deadline);
  void step_search(std::int64_t deadline);
  void end(Outcome outcome, Failure failure);
  void end_unsolved();

  const Problem& problem_;
  SolverSettings settings_;
  Statistics statistics_;
  std::unique_ptr<Wave> wave_;
  std::optional<Start> start_;
  std::optional<std::int64_t> start_work_;  ///< Set once the start is ready.
  std::optional<Attempt> attempt_;
  Random random_;
  std::optional<Outcome> outcome_;
  Failure failure_;
};

}  // namespace tileloom
