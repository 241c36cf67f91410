#pragma once

#include <optional>
#include <vector>

#include "torus.hpp"

namespace tileloom {

/// A valid world to improve on: a map that wraps, repeated without end, with a patch wherever pins
/// or areas ask for something else.
class StartTiling {
 public:
  /// Throws Error if a patch would be past the limit.
  StartTiling(const WorldPlan& plan, const Steering& steering, Random random);

  [[nodiscard]] Outcome outcome() const { return outcome_; }
  [[nodiscard]] const Failure& failure() const { return failure_; }
  [[nodiscard]] Patch cells_in(const WorldBox& box) const;

 private:
  void patch_places(Random random);
  std::optional<Patch> solve_patch(const WorldBox& box, bool is_last_try, Random random);

  const WorldPlan& plan_;
  Torus torus_;
  std::vector<Patch> patches_;
  Outcome outcome_ = Outcome::kSolved;
  Failure failure_;
};

}  // namespace tileloom
