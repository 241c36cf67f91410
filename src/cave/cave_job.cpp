#include "cave_job.hpp"

#include "automaton.hpp"

namespace tileloom {
namespace {

enum Stream : std::uint8_t { kFillStream, kLevelStream };

// Cells for each unit of counted work, so that a unit takes about as long as one of the solver's.
constexpr std::int64_t kCellsPerUnitOfPass = 512;
constexpr std::int64_t kCellsPerUnitOfStage = 16;

}  // namespace

CaveJob::CaveJob(const CavePlan& plan, Random random)
    : plan_(plan),
      random_(random),
      walls_(plan.size.width, plan.size.height, true),
      spare_(walls_) {}

void CaveJob::restart(Random random) {
  random_ = random;
  automaton_steps_ = 0;
  builder_.reset();
  ended_ = false;
  result_ = {};
}

bool CaveJob::advance(std::int64_t work) {
  const std::int64_t cells = std::int64_t{plan_.size.width} * plan_.size.height;
  std::int64_t& done = result_.statistics.work;
  for (const std::int64_t before = done; !ended_ && (done == before || done - before < work);) {
    const bool in_automaton = automaton_steps_ <= plan_.passes.size();
    const bool quick = in_automaton && plan_.cave.update == Update::kSimultaneous;
    done += 1 + cells / (quick ? kCellsPerUnitOfPass : kCellsPerUnitOfStage);
    if (in_automaton) {
      run_automaton();
    } else {
      build_level();
    }
  }
  return ended_;
}

void CaveJob::run_automaton() {
  if (automaton_steps_ == 0) {
    fill_randomly(walls_, plan_.cave.fill, random_.fork(kFillStream));
    if (plan_.cave.closed) walls_.set_rim(true);
    if (plan_.from) plan_.from->apply(walls_);
  } else if (plan_.cave.update == Update::kInPlace) {
    step_in_place(walls_, plan_.passes[automaton_steps_ - 1]);
  } else {
    step_simultaneously(walls_, plan_.passes[automaton_steps_ - 1], spare_);
    std::swap(walls_, spare_);
  }
  if (plan_.mask) plan_.mask->apply(walls_);
  if (++automaton_steps_ > plan_.passes.size() && plan_.cave.raw) end(Outcome::kSolved, {});
}

void CaveJob::build_level() {
  if (!builder_) builder_.emplace(plan_, walls_, random_.fork(kLevelStream));
  if (std::optional<Failure> failure = builder_->step()) {
    end(Outcome::kImpossible, std::move(*failure));
  } else if (builder_->stage() == LevelBuilder::kDone) {
    end(Outcome::kSolved, {});
  }
}

void CaveJob::cancel() {
  if (!ended_) end(Outcome::kGaveUp, {"the job was cancelled", {}, {}});
}

void CaveJob::end(Outcome outcome, Failure failure) {
  ended_ = true;
  result_.outcome = outcome;
  result_.failure = std::move(failure);
}

double CaveJob::progress() const {
  const std::size_t stages = plan_.passes.size() + 1 + (plan_.cave.raw ? 0 : LevelBuilder::kDone);
  return static_cast<double>(automaton_steps_ + (builder_ ? builder_->stage() : 0)) /
         static_cast<double>(stages);
}

Map CaveJob::map() const {
  return plan_.map_of(walls_, builder_ ? std::optional(builder_->level()) : std::nullopt);
}

}  // namespace tileloom
