#include "attempt.hpp"

#include <algorithm>

namespace tileloom {
namespace {

/// The reach doubles when more than one decision in this many ends in a conflict.
constexpr int kDecisionsPerConflict = 10;
constexpr int kConflictsToJudge = 48;

/// False if any tile may stand on any other, so that each layer is a problem of its own.
bool has_linked_layers(const Problem& problem) {
  const std::int64_t tiles = problem.rules().tile_count();
  return problem.grid.extent(2) > 1 && problem.rules().pair_count(kUp) < tiles * tiles;
}

int repair_radius(const Problem& problem, Remedy remedy, bool mending) {
  // What is mended should stay as it was, as far as it can.
  const bool small =
      mending || (remedy == Remedy::kSweptRepair && !has_large_shapes(problem.rules()));
  const int radius = small ? 5 : 8;
  return has_linked_layers(problem) ? radius / 2 : radius;
}

int first_reach(const Rules& rules, Remedy remedy) {
  // Laziness brings a few more conflicts, and without repair each of them is dear.
  if (remedy == Remedy::kAbandon || remedy == Remedy::kBacktrack) return rules.tile_count();
  if (rules.is_loose()) return 1;
  // Measured to keep tile shares within the noise between seeds: about 1.4 times the root of the
  // tile count, and a third more than the candidates that one decided neighbour leaves.
  const int tiles = rules.tile_count();
  int reach = static_cast<int>(rules.pair_count(kEast) * 4 / 3 / tiles);
  while (reach * reach < 2 * tiles) ++reach;
  return std::clamp(std::min(reach, tiles / 4), 1, 32);
}

}  // namespace

Attempt::Attempt(const Problem& problem, const Plan& plan, Random random, Wave& wave,
                 Statistics& statistics, const TileList& draft)
    : problem_(problem),
      plan_(plan),
      wave_(wave),
      statistics_(statistics),
      boxes_(problem.grid, repair_radius(problem, plan.remedy, !draft.empty()),
             has_linked_layers(problem)),
      reach_(plan.reach_factor * first_reach(problem.rules(), plan.remedy)),
      when_reach_was_set_(statistics) {
  wave_.begin(plan.order, plan.remedy == Remedy::kBacktrack, random);
  wave_.set_reach(reach_);
  if (draft.empty()) {
    admit_next_block();
    return;
  }
  wave_.adopt(draft);
  next_block_[2] = problem.grid.extent(2);
  for (Cell cell = problem.grid.cell_count(); cell-- > 0;) {
    if (draft[cell] == kNoTile) holes_.push_back(cell);
  }
}

Attempt::Status Attempt::step(std::int64_t deadline,
                              const std::function<void(TileId)>& on_conflict) {
  switch (wave_.search(deadline)) {
    case Stop::kFinished:
      return admit_next_block() || open_next_hole() ? Status::kRunning : Status::kSolved;
    case Stop::kConflict:
      if (on_conflict && wave_.last_tile() != kNoTile) on_conflict(wave_.last_tile());
      return recover();
    case Stop::kFull:
      return Status::kAbandoned;
    case Stop::kPaused:
      break;
  }
  return Status::kRunning;
}

bool Attempt::admit_next_block() {
  const Grid& grid = problem_.grid;
  if (plan_.order == Order::kScanline || next_block_[2] >= grid.extent(2)) return false;
  Box block{next_block_};
  for (int axis = 0; axis < 3; ++axis) {
    block.extent[axis] = std::min(plan_.block_side, grid.extent(axis) - block.first[axis]);
  }
  if (plan_.begins_anywhere) {
    wave_.admit_all_alike();
  } else {
    wave_.admit(block);
  }
  for (int axis = 0; axis < 3; ++axis) {
    next_block_[axis] += plan_.block_side;
    if (axis == 2 || next_block_[axis] < grid.extent(axis)) break;
    next_block_[axis] = 0;
  }
  return true;
}

bool Attempt::open_next_hole() {
  // A hole stays listed until it is seen to be filled, since a repair may undo its opening.
  while (!holes_.empty() && !wave_.is_hole(holes_.back())) holes_.pop_back();
  if (holes_.empty()) return false;
  ++statistics_.repairs;
  wave_.reopen(problem_.grid.grown({problem_.grid.coordinates(holes_.back())}, 1));
  return true;
}

Attempt::Status Attempt::recover() {
  ++statistics_.conflicts;
  const std::int64_t patience =
      plan_.patience + wave_.decided_count() * plan_.patience_percent / 100;
  if (plan_.remedy == Remedy::kAbandon || wave_.discarded() > patience) return Status::kAbandoned;
  steer_reach();
  if (wave_.retract()) return Status::kRunning;
  if (plan_.remedy == Remedy::kBacktrack) return Status::kExhausted;

  ++statistics_.repairs;
  const Box box = boxes_.around(wave_.conflict());
  wave_.reopen(box);
  if (plan_.remedy == Remedy::kSweptRepair) wave_.sweep_first(box);
  return Status::kRunning;
}

/// Frequent conflicts suggest that changes are not passed on far enough.
void Attempt::steer_reach() {
  const std::int64_t conflicts = statistics_.conflicts - when_reach_was_set_.conflicts;
  const std::int64_t decisions = statistics_.decisions - when_reach_was_set_.decisions;
  if (reach_ >= problem_.rules().tile_count() || conflicts < kConflictsToJudge) return;
  if (conflicts * kDecisionsPerConflict <= decisions) return;
  wave_.set_reach(reach_ *= 2);
  when_reach_was_set_ = statistics_;
}

}  // namespace tileloom
