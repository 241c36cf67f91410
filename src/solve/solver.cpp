#include "solver.hpp"

#include <algorithm>

#include "failure.hpp"

namespace tileloom {
namespace {

/// Attempts take the streams from 0 upward.
constexpr std::uint64_t kFirstPassStream = ~std::uint64_t{0};
constexpr std::uint64_t kMendingStream = kFirstPassStream - 1;

/// A few seconds for a small map, and some hundreds of times the usual work for a large one.
std::int64_t default_work_limit(const Problem& problem) {
  return 100'000'000 +
         std::int64_t{problem.grid.cell_count()} * (1000 + problem.rules().tile_count());
}

}  // namespace

Solver::Solver(const Problem& problem, SolverSettings settings, Random random)
    : problem_(problem),
      settings_(std::move(settings)),
      wave_(make_wave(problem.rules(), problem.grid, statistics_, settings_.instructions)) {
  if (settings_.work_limit == 0) settings_.work_limit = default_work_limit(problem);
  restart(random);
}

void Solver::set_bias(Bias bias) {
  bias_ = std::move(bias);
  wave_->set_bias(bias_);
}

void Solver::restart(Random random) {
  random_ = random;
  statistics_ = {start_work_.value_or(0)};
  start_.reset();
  attempt_.reset();
  outcome_.reset();
  failure_ = {};
  begin_first_pass();
}

void Solver::keep_as_base() {
  if (Start(problem_, *wave_).advance(kAllWork) == Stop::kFinished) base_ = wave_->start();
}

void Solver::restart_afresh(Random random) {
  start_work_.reset();
  first_pass_.reset();
  placing_conflicts_ = 0;
  restart(random);
}

bool Solver::advance(std::int64_t work) {
  const std::int64_t limit = settings_.work_limit;
  const std::int64_t deadline =
      statistics_.work + std::min(std::max<std::int64_t>(work, 1), limit - statistics_.work);
  while (!outcome_ && statistics_.work < deadline) {
    if (placing_) {
      step_first_pass(deadline);
    } else if (start_work_) {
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

Cell Solver::decided_count() const {
  if (placing_) return first_pass_->placer().decided_count();
  return attempt_ ? attempt_->decided_count() : 0;
}

TileList Solver::tiles() const { return placing_ ? first_pass_->board().tiles() : wave_->tiles(); }

Snapshot Solver::snapshot() const {
  if (placing_) return first_pass_->snapshot();
  if (attempt_) return wave_->snapshot();
  Snapshot snapshot(problem_.rules());
  const TileList weighted = problem_.rules().weighted_tiles();
  snapshot.cells.assign(problem_.grid.cell_count(),
                        weighted.empty() ? 0 : snapshot.add(problem_.rules().mix_of(weighted)));
  return snapshot;
}

void Solver::step_start(std::int64_t deadline) {
  if (!start_) start_.emplace(problem_, *wave_, base_ ? &*base_ : nullptr);
  const Stop stop = start_->advance(deadline);
  if (stop == Stop::kPaused) return;
  if (stop == Stop::kFinished) {
    if (settings_.method != Method::kWfc)
      first_pass_ =
          std::make_unique<FirstPass>(problem_, settings_, wave_->start(), bias_, statistics_);
  } else if (const auto lenient =
                 settings_.allow_mismatch ? lenient_start(problem_) : std::nullopt) {
    first_pass_ = std::make_unique<FirstPass>(problem_, settings_, *lenient, bias_, statistics_);
  } else {
    end_unsolved();
    return;
  }
  start_work_ = statistics_.work;
  start_.reset();
  begin_first_pass();
}

void Solver::begin_first_pass() {
  placing_ = first_pass_ != nullptr;
  if (first_pass_) first_pass_->placer().begin(random_.fork(kFirstPassStream));
}

void Solver::step_first_pass(std::int64_t deadline) {
  if (!first_pass_->placer().advance(deadline)) return;
  if (settings_.allow_mismatch) {
    end(Outcome::kSolved, {});
    return;
  }
  placing_ = false;
  placing_conflicts_ = statistics_.conflicts;
  attempt_.emplace(problem_, plan_mending(problem_), random_.fork(kMendingStream), *wave_,
                   statistics_, first_pass_->board().without_mismatches());
}

void Solver::step_search(std::int64_t deadline) {
  if (!attempt_) {
    const std::int64_t number = statistics_.restarts - (first_pass_ ? 1 : 0);
    const Plan plan = plan_attempt(settings_, problem_, !bias_.wanted.empty(), number);
    attempt_.emplace(problem_, plan, random_.fork(number), *wave_, statistics_);
    return;
  }
  switch (attempt_->step(deadline, settings_.on_conflict)) {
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
  end(Outcome::kGaveUp, work_limit_reached(problem_, last_conflict(), settings_.work_limit));
}

std::optional<Cell> Solver::last_conflict() const {
  if (placing_ || statistics_.conflicts <= placing_conflicts_) return std::nullopt;
  return wave_->conflict();
}

void Solver::end(Outcome outcome, Failure failure) {
  outcome_ = outcome;
  failure_ = std::move(failure);
}

}  // namespace tileloom
