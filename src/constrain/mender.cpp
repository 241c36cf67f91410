#include "mender.hpp"

#include <algorithm>
#include <limits>

#include "formatted.hpp"
#include "posed_constraints.hpp"

namespace tileloom {
namespace {

constexpr std::int64_t kNoSurveyYet = std::numeric_limits<std::int64_t>::max();
/// Rounds without fewer faults than ever before: until moves may harm earlier constraints, and
/// until the map is given up.
constexpr int kRoundsToReckless = 4;
constexpr int kRoundsToStuck = 24;
constexpr int kMostLaps = 12;
constexpr std::int64_t kFirstCredit = 24;

/// How far round a move the map is solved again, try by try. Hints are dropped at the later ones.
constexpr std::array<std::pair<int, bool>, 7> kTries{
    {{0, true}, {1, true}, {1, false}, {2, true}, {2, false}, {3, false}, {5, false}}};

}  // namespace

bool needs_mending(const Problem& problem) {
  return std::any_of(problem.constraints.begin(), problem.constraints.end(),
                     [](const Constraint& constraint) {
                       return !std::holds_alternative<AreaConstraint>(constraint) &&
                              !std::holds_alternative<MirrorConstraint>(constraint);
                     });
}

Mender::Mender(const Folding& folding, Wave& wave, Statistics& statistics)
    : canvas_(folding, wave, statistics), statistics_(statistics), opened_(canvas_.outside()) {
  const std::vector<Constraint>& constraints = folding.whole().constraints;
  const auto add_all = [&]<class Kind>(const Kind* kind) {
    for (std::size_t index = 0; index < constraints.size(); ++index) {
      kind = std::get_if<Kind>(&constraints[index]);
      if (kind == nullptr) continue;
      goals_.push_back(make_goal(*kind, canvas_));
      names_.push_back(constraint_name(constraints, index));
    }
  };
  // Those that only take tiles away come first, and the one that any change may break comes last.
  add_all(static_cast<const SeparationConstraint*>(nullptr));
  add_all(static_cast<const RunConstraint*>(nullptr));
  add_all(static_cast<const CountConstraint*>(nullptr));
  add_all(static_cast<const ConnectedConstraint*>(nullptr));
  if (const Patterns* patterns = canvas_.model().patterns()) least_radius_ = patterns->side() - 1;
  for (const PaletteEntry& entry : *canvas_.model().palette())
    largest_piece_ =
        std::max({largest_piece_, entry.part.of.width, entry.part.of.height, entry.part.of.depth});
}

std::optional<Failure> Mender::refute() {
  for (std::size_t index = 0; index < goals_.size(); ++index) {
    if (const std::optional<std::string> reason = goals_[index]->refute())
      return Failure{
          formatted("{} cannot be met: {}", names_[index], *reason), {}, {names_[index]}};
  }
  return std::nullopt;
}

void Mender::begin(const TileList& tiles, Random random) {
  random_ = random.fork(0);
  canvas_.adopt(tiles, random.fork(1));
  for (const auto& goal : goals_) goal->begin();
  turn_ = 0;
  in_round_ = false;
  settled_ = last_unmet_ = 0;
  last_complaint_ = "the work limit came before it could be checked";
  laps_ = idle_rounds_ = 0;
  fewest_faults_ = kNoSurveyYet;
}

Failure Mender::complaint() const {
  return {formatted("{} was not met: {}", names_[last_unmet_], last_complaint_),
          {},
          {names_[last_unmet_]}};
}

Mender::Status Mender::step() {
  if (!in_round_) return survey();
  move_.tolerance = -1;
  in_round_ = credit_ > 0 && goals_[turn_]->next(move_, random_);
  if (!in_round_) return Status::kRunning;
  if (try_move(move_)) {
    credit_ += 4;
    ++statistics_.repairs;
  } else {
    --credit_;
    goals_[turn_]->failed(move_);
  }
  return Status::kRunning;
}

Mender::Status Mender::survey() {
  const std::int64_t faults = goals_[turn_]->survey(random_);
  if (faults > 0) {
    idle_rounds_ = faults < fewest_faults_ ? 0 : idle_rounds_ + 1;
    fewest_faults_ = std::min(fewest_faults_, faults);
    last_unmet_ = turn_;
    last_complaint_ = goals_[turn_]->complaint();
    in_round_ = true;
    settled_ = 0;
    credit_ = kFirstCredit;
    return idle_rounds_ < kRoundsToStuck && laps_ < kMostLaps ? Status::kRunning : Status::kStuck;
  }
  fewest_faults_ = kNoSurveyYet;
  if (++settled_ == goals_.size()) return Status::kMet;
  turn_ = (turn_ + 1) % goals_.size();
  laps_ += turn_ == 0 ? 1 : 0;
  return Status::kRunning;
}

void Mender::open_patch(const Move& move, int radius, bool with_hints) {
  ++patch_number_;
  const auto open = [&](Cell cell, bool is_demanded) {
    if (std::exchange(opened_[cell], patch_number_) == patch_number_) return;
    canvas_.open(cell, Canvas::kAnything);
    for (std::size_t index = 0; with_hints && index < turn_ + (is_demanded ? 0 : 1); ++index)
      canvas_.open(cell, goals_[index]->hint(cell));
  };
  for (const Move::Demand& demand : move.demands) {
    open(demand.cell, true);
    canvas_.open(demand.cell, demand.need);
    if (with_hints) canvas_.open(demand.cell, demand.wish);
  }
  if (radius == 0) return;
  const Grid& grid = canvas_.grid();
  for (const Move::Demand& demand : move.demands)
    grid.for_each_cell(grid.grown({grid.coordinates(demand.cell)}, radius),
                       [&](Cell cell) { open(cell, false); });
}

bool Mender::is_acceptable(const Move& move, bool reckless) {
  for (std::size_t index = 0; index < turn_; ++index) {
    if (goals_[index]->judge() > 0 && !reckless) return false;
  }
  return goals_[turn_]->judge() <= move.tolerance + (reckless ? 1 : 0);
}

bool Mender::try_move(const Move& move) {
  const bool reckless = idle_rounds_ >= kRoundsToReckless && random_.below(4) == 0;
  // A piece comes or goes only with all its cells, and what fits round them.
  const std::size_t tries = kTries.size() + (largest_piece_ > 2 ? 2 : 0);
  for (std::size_t index = 0; index < tries; ++index) {
    const auto [radius, with_hints] = index < kTries.size()
                                          ? kTries[index]
                                          : std::pair{largest_piece_ + 2, index == kTries.size()};
    open_patch(move, least_radius_ + radius, with_hints);
    if (!canvas_.solve()) continue;
    if (is_acceptable(move, reckless)) {
      for (std::size_t goal = 0; goal <= turn_; ++goal) goals_[goal]->commit();
      return true;
    }
    canvas_.undo();
  }
  return false;
}

}  // namespace tileloom
