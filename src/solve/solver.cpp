#include "solver.hpp"

#include <algorithm>

#include "fail.hpp"
#include "failure.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

/// A few seconds for a small map, and some hundreds of times the usual work for a large one.
std::int64_t default_work_limit(const Problem& problem) {
  return 100'000'000 +
         std::int64_t{problem.grid.cell_count()} * (1000 + problem.rules().tile_count());
}

}  // namespace

void require_room_to_solve(const Problem& problem) {
  const std::int64_t bytes_per_cell = 24 + 16 * words_for(problem.rules().tile_count());
  const std::int64_t bytes = bytes_per_cell * problem.grid.cell_count();
  if (bytes > limits::kJobBytes) {
    fail("size {} with {} tiles needs about {} MB, past the limit of {} MB; make the map smaller",
         to_text(problem.map_size), problem.rules().tile_count(), bytes >> 20,
         limits::kJobBytes >> 20);
  }
}

Solver::Solver(const Problem& problem, const SolverSettings& settings, Random random)
    : problem_(problem),
      settings_(settings),
      wave_(make_wave(problem.rules(), problem.grid, statistics_, settings.instructions)) {
  if (settings_.work_limit == 0) settings_.work_limit = default_work_limit(problem);
  restart(random);
}

void Solver::restart(Random random) {
  random_ = random;
  statistics_ = {start_work_.value_or(0)};
  start_.reset();
  attempt_.reset();
  outcome_.reset();
  failure_ = {};
}

bool Solver::advance(std::int64_t work) {
  const std::int64_t limit = settings_.work_limit;
  const std::int64_t deadline =
      statistics_.work + std::min(std::max<std::int64_t>(work, 1), limit - statistics_.work);
  while (!outcome_ && statistics_.work < deadline) {
    if (start_work_) {
      step_search(deadline);
    } else {
      step_start(deadline);
    }
  }
  if (!outcome_ && statistics_.work >= limit) end_unsolved();
  return outcome_.has_value();
}

void Solver::cancel() {
  if (!outcome_) end(Outcome::kGaveUp, {"the job was cancelled", {}, {}});
}

void Solver::step_start(std::int64_t deadline) {
  if (!start_) start_.emplace(problem_, *wave_);
  const Stop stop = start_->advance(deadline);
  if (stop == Stop::kFinished) start_work_ = statistics_.work;
  if (stop == Stop::kConflict) end_unsolved();
}

void Solver::step_search(std::int64_t deadline) {
  if (!attempt_) {
    const std::int64_t number = statistics_.restarts;
    attempt_.emplace(problem_, plan_attempt(settings_.order, settings_.recovery, problem_, number),
                     random_.fork(number), *wave_, statistics_);
    return;
  }
  switch (attempt_->step(deadline)) {
    case Attempt::Status::kSolved:
      end(Outcome::kSolved, {});
      break;
    case Attempt::Status::kExhausted:
      end(Outcome::kImpossible, search_exhausted(problem_, wave_->conflict()));
      break;
    case Attempt::Status::kAbandoned:
      ++statistics_.restarts;
      attempt_.reset();
      break;
    case Attempt::Status::kRunning:
      break;
  }
}

void Solver::end_unsolved() {
  if (const auto emptied = start_ ? start_->emptied() : std::nullopt) {
    end(Outcome::kImpossible, emptied_at_start(problem_, *emptied, start_->culprits()));
    return;
  }
  const auto conflict = statistics_.conflicts > 0 ? std::optional(wave_->conflict()) : std::nullopt;
  end(Outcome::kGaveUp, work_limit_reached(problem_, conflict, settings_.work_limit));
}

void Solver::end(Outcome outcome, Failure failure) {
  outcome_ = outcome;
  failure_ = std::move(failure);
}

}  // namespace tileloom
