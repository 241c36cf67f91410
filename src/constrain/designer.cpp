#include "designer.hpp"

#include <algorithm>

#include "fail.hpp"
#include "posed_constraints.hpp"
#include "terrains.hpp"

namespace tileloom {
namespace {

constexpr std::uint64_t kSteeringStream = std::uint64_t{1} << 40;
constexpr std::uint64_t kMendingStream = kSteeringStream + 1;
constexpr std::uint64_t kLaterMapsStream = kSteeringStream + 2;

/// Shares are aimed at more nearly than they must be met, since mending moves them a little.
constexpr int kAimPoints = 2;
constexpr int kMostCorrections = 6;

/// Constraints that have defeated this many maps, and this much work, are given up.
constexpr int kLeastMaps = 3;
constexpr std::int64_t kLeastWork = 10'000'000;

Problem sound_problem(const Recipe& recipe, std::shared_ptr<const Model> model) {
  const Problem bare = bare_problem(recipe, std::move(model));
  require_room_to_solve(bare, recipe.method);
  Problem problem = pose_problem(recipe, bare.model);
  problem.model->require_two_sided();
  for (std::size_t index = 0; recipe.allow_mismatch && index < recipe.constraints.size(); ++index)
    fail("{} cannot be honoured with allow_mismatch; turn that off",
         constraint_name(recipe.constraints, index));
  if (recipe.allow_mismatch && !recipe.shares.empty())
    fail("shares cannot be honoured with allow_mismatch; turn that off");
  return problem;
}

}  // namespace

Design::Design(const Recipe& recipe, std::shared_ptr<const Model> model)
    : problem(sound_problem(recipe, std::move(model))),
      folding(problem),
      settings(settings_of(recipe, folding.part())),
      steering(problem, recipe) {}

Designer::Designer(const Design& design, Random random)
    : design_(design), solver_(design.folding.part(), design.settings, random) {
  restart(random);
}

void Designer::restart(Random random) {
  seed_ = random_ = random;
  maps_ = 0;
  earlier_ = {};
  outcome_.reset();
  failure_ = {};
  begin_map();
}

void Designer::begin_map() {
  quotas_ = design_.steering.plan().first_quotas();
  corrections_ = 0;
  solve_again();
}

void Designer::solve_again() {
  mending_ = false;
  if (!design_.steering.empty())
    solver_.set_bias(
        design_.steering.bias(design_.folding.part().grid, quotas_, random_.fork(kSteeringStream)));
  solver_.restart(random_);
}

double Designer::progress() const {
  return mending_ ? 1
                  : static_cast<double>(solver_.decided_count()) /
                        design_.folding.part().grid.cell_count();
}

bool Designer::advance(std::int64_t work) {
  const std::int64_t before = statistics().work;
  for (std::int64_t left = std::max<std::int64_t>(work, 1); !outcome_ && left > 0;
       left = work - (statistics().work - before)) {
    if (mending_) {
      mend();
    } else if (solver_.advance(left)) {
      take_solution();
    }
  }
  return outcome_.has_value();
}

void Designer::cancel() {
  if (!outcome_) end(Outcome::kGaveUp, {"the job was cancelled", {}, {}});
}

void Designer::take_solution() {
  if (solver_.outcome() != Outcome::kSolved) {
    end(solver_.outcome().value_or(Outcome::kGaveUp), solver_.failure());
    return;
  }
  const TerrainPlan& plan = design_.steering.plan();
  if (plan.is_binding() && corrections_ < kMostCorrections &&
      statistics().work < solver_.work_limit()) {
    const TerrainPlan::Quotas measured = plan.measure(map_of(design_.problem, tiles()));
    if (plan.complaint(measured,
                       ++corrections_ < kMostCorrections / 2 ? kAimPoints : kSharePoints - 1)) {
      plan.correct(quotas_, measured);
      earlier_ = statistics();
      solve_again();
      return;
    }
  }
  if (!needs_mending(design_.problem)) {
    finish();
    return;
  }
  if (!mender_) {
    mender_ =
        std::make_unique<Mender>(design_.folding, solver_.wave(), solver_.shared_statistics());
    refutation_ = mender_->refute();
  }
  if (refutation_) {
    end(Outcome::kImpossible, *refutation_);
    return;
  }
  mender_->begin(solver_.tiles(), random_.fork(kMendingStream));
  mending_ = true;
}

void Designer::mend() {
  const Mender::Status status = mender_->step();
  if (status == Mender::Status::kMet) {
    finish();
  } else if (status == Mender::Status::kStuck || statistics().work >= solver_.work_limit()) {
    try_another_map(mender_->complaint());
  }
}

void Designer::finish() {
  const TerrainPlan& plan = design_.steering.plan();
  std::optional<Failure> complaint;
  if (plan.is_binding())
    complaint = plan.complaint(plan.measure(map_of(design_.problem, tiles())), kSharePoints);
  if (complaint) {
    try_another_map(std::move(*complaint));
  } else {
    end(Outcome::kSolved, {});
  }
}

void Designer::try_another_map(Failure complaint) {
  const std::int64_t work = statistics().work;
  const bool has_own_limit = design_.settings.work_limit > 0;
  if (work >= solver_.work_limit() ||
      (++maps_ >= kLeastMaps && work >= kLeastWork && !has_own_limit)) {
    complaint.message +=
        ". It may be impossible: loosen it, or try another seed or a higher work limit";
    end(Outcome::kGaveUp, std::move(complaint));
    return;
  }
  earlier_ = statistics();
  ++earlier_.restarts;
  earlier_.work += 100;  // So that even a map of one cell reaches the limit.
  random_ = seed_.fork(kLaterMapsStream).fork(maps_);
  begin_map();
}

void Designer::end(Outcome outcome, Failure failure) {
  outcome_ = outcome;
  failure_ = std::move(failure);
}

}  // namespace tileloom
