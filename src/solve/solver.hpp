#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "attempt.hpp"
#include "first_pass.hpp"
#include "problem.hpp"
#include "settings.hpp"
#include "start.hpp"
#include "wave.hpp"

namespace tileloom {

/// Runs the greedy or lookahead pass, if there is one, and mends what that leaves. Otherwise, or if
/// mending fails, makes attempts by Wave Function Collapse until one ends the matter.
/// Choices depend on counted events alone, never on where advance() happened to pause.
class Solver {
 public:
  /// `problem` must outlive the solver.
  Solver(const Problem& problem, SolverSettings settings, Random random);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  /// For the next restart() and those after it.
  void set_bias(Bias bias);

  /// Begins again with other random numbers, keeping the propagated start.
  void restart(Random random);
  /// Propagates the restrictions that the problem has now, once for all that follow. They must
  /// stay.
  void keep_as_base();
  /// As restart(), after the problem's other restrictions have changed.
  void restart_afresh(Random random);

  /// Returns true once there is an outcome.
  bool advance(std::int64_t work);
  void cancel();

  [[nodiscard]] std::optional<Outcome> outcome() const { return outcome_; }
  [[nodiscard]] const Failure& failure() const { return failure_; }
  [[nodiscard]] const Statistics& statistics() const { return statistics_; }
  [[nodiscard]] Cell decided_count() const;
  [[nodiscard]] TileList tiles() const;
  [[nodiscard]] Snapshot snapshot() const;
  [[nodiscard]] std::optional<Cell> last_conflict() const;

  [[nodiscard]] std::int64_t work_limit() const { return settings_.work_limit; }
  /// For going on from a solution.
  [[nodiscard]] Wave& wave() const { return *wave_; }
  [[nodiscard]] Statistics& shared_statistics() { return statistics_; }

 private:
  void step_start(std::int64_t deadline);
  void begin_first_pass();
  void step_first_pass(std::int64_t deadline);
  void step_search(std::int64_t deadline);
  void end(Outcome outcome, Failure failure);
  void end_unsolved();

  const Problem& problem_;
  SolverSettings settings_;
  Statistics statistics_;
  Bias bias_;
  std::unique_ptr<Wave> wave_;
  std::optional<Start> start_;
  std::optional<StartSets> base_;
  std::optional<std::int64_t> start_work_;  ///< Set once the start is ready.
  std::unique_ptr<FirstPass> first_pass_;
  bool placing_ = false;  ///< The first pass has begun, and its board is the map so far.
  std::int64_t placing_conflicts_ = 0;
  std::optional<Attempt> attempt_;
  Random random_;
  std::optional<Outcome> outcome_;
  Failure failure_;
};

}  // namespace tileloom
