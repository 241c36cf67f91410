#include "attempt.hpp"

#include <algorithm>

namespace tileloom {
namespace {

/// The reach doubles when more than one decision in this many ends in a conflict.
constexpr int kDecisionsPerConflict = 10;
constexpr int kConflictsToJudge = 48;

int repair_radius(const Problem& problem, Remedy remedy) {
  const int radius = remedy == Remedy::kSweptRepair && !has_large_shapes(problem.rules()) ? 5 : 8;
  return problem.grid.extent(2) > 1 ? radius / 2 : radius;
}

int first_reach(const Rules& rules, Remedy remedy) {
  // Laziness brings a few more conflicts, and without repair each of them is dear.
  if (remedy == Remedy::kAbandon || remedy == Remedy::kBacktrack) return rules.tile_count();
  // Measured to keep tile shares within the noise between seeds: about 1.4 times the root of the
  // tile count, and a third more than the candidates that one decided neighbour leaves.
  const int tiles = rules.tile_count();
  int reach = static_cast<int>(rules.pair_count(kEast) * 4 / 3 / tiles);
  while (reach * reach < 2 * tiles) ++reach;
  return std::clamp(std::min(reach, tiles / 4), 1, 32);
}

}  // namespace

Attempt::Attempt(const Problem& problem, const Plan& plan, Random random, Wave& wave,
                 Statistics& statistics)
    : problem_(problem),
      plan_(plan),
      wave_(wave),
      statistics_(statistics),
      boxes_(problem.grid, repair_radius(problem, plan.remedy)),
      reach_(plan.reach_factor * first_reach(problem.rules(), plan.remedy)),
      when_reach_was_set_(statistics) {
  wave_.begin(plan.order, plan.remedy == Remedy::kBacktrack, random);
  wave_.set_reach(reach_);
  admit_next_block();
}

Attempt::Status Attempt::step(std::int64_t deadline) {
  switch (wave_.search(deadline)) {
    case Stop::kFinished:
      return admit_next_block() ? Status::kRunning : Status::kSolved;
    case Stop::kConflict:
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
  wave_.admit(block);
  for (int axis = 0; axis < 3; ++axis) {
    next_block_[axis] += plan_.block_side;
    if (axis == 2 || next_block_[axis] < grid.extent(axis)) break;
    next_block_[axis] = 0;
  }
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
