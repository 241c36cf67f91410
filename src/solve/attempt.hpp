#pragma once

#include <cstdint>
#include <functional>

#include "plan.hpp"
#include "problem.hpp"
#include "repair.hpp"
#include "wave.hpp"

namespace tileloom {

/// One try at a problem, from its start, by one plan.
class Attempt {
 public:
  enum class Status : std::uint8_t {
    kRunning,
    kSolved,
    kAbandoned,
    kExhausted,  ///< Backtracking has tried everything.
  };

  /// With a `draft`, as Wave::adopt() takes it, the attempt only fills its holes.
  Attempt(const Problem& problem, const Plan& plan, Random random, Wave& wave,
          Statistics& statistics, const TileList& draft = {});

  /// Searches until the deadline, a conflict or the end of a block, and deals with that.
  Status step(std::int64_t deadline, const std::function<void(TileId)>& on_conflict);

  [[nodiscard]] Cell decided_count() const {
    return wave_.decided_count() -
           std::min(wave_.decided_count(), static_cast<Cell>(holes_.size()));
  }

 private:
  bool admit_next_block();
  bool open_next_hole();
  Status recover();
  void steer_reach();

  const Problem& problem_;
  Plan plan_;
  Wave& wave_;
  Statistics& statistics_;
  RepairBoxes boxes_;
  Coordinates next_block_{};
  std::vector<Cell> holes_;  ///< Cells that may still be holes, the next at the back.
  int reach_;
  Statistics when_reach_was_set_;
};

}  // namespace tileloom
