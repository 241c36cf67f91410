#pragma once

#include <memory>
#include <optional>

#include "mender.hpp"
#include "solver.hpp"
#include "steering.hpp"

namespace tileloom {

/// A problem with all that a recipe asks of it, worked out once for any number of seeds.
struct Design {
  /// Throws Error if the recipe makes no sense, or its method cannot honour it.
  explicit Design(const Recipe& recipe, std::shared_ptr<const Model> model = {});
  Design(const Design&) = delete;
  Design& operator=(const Design&) = delete;

  Problem problem;
  Folding folding;
  SolverSettings settings;
  Steering steering;
};

/// Solves a design: steers the solver until the shares are right, and then mends the map until its
/// constraints are met. If that gets stuck, it begins again with another map.
class Designer {
 public:
  /// `design` must outlive the designer.
  Designer(const Design& design, Random random);

  void restart(Random random);
  /// Returns true once there is an outcome.
  bool advance(std::int64_t work);
  void cancel();

  [[nodiscard]] std::optional<Outcome> outcome() const { return outcome_; }
  [[nodiscard]] const Failure& failure() const { return failure_; }
  [[nodiscard]] Statistics statistics() const { return earlier_ + solver_.statistics(); }
  [[nodiscard]] double progress() const;
  /// What the terrains had to be given for their shares to come out right.
  [[nodiscard]] const TerrainPlan::Quotas& quotas() const { return quotas_; }
  /// For the cells of the whole problem.
  [[nodiscard]] TileList tiles() const { return design_.folding.unfolded(solver_.tiles()); }
  [[nodiscard]] Snapshot snapshot() const { return design_.folding.unfolded(solver_.snapshot()); }
  [[nodiscard]] std::optional<Position> last_conflict() const {
    const std::optional<Cell> cell = solver_.last_conflict();
    return cell ? std::optional(design_.folding.part().grid.position(*cell)) : std::nullopt;
  }

 private:
  void begin_map();
  void solve_again();
  void take_solution();
  void mend();
  void finish();
  void try_another_map(Failure complaint);
  void end(Outcome outcome, Failure failure);

  const Design& design_;
  Solver solver_;
  std::unique_ptr<Mender> mender_;
  std::optional<Failure> refutation_;

  Random seed_;
  Random random_;  ///< For this map.
  int maps_ = 0;
  int corrections_ = 0;
  TerrainPlan::Quotas quotas_;
  bool mending_ = false;
  Statistics earlier_;  ///< Of the solver's runs before this one.
  std::optional<Outcome> outcome_;
  Failure failure_;
};

}  // namespace tileloom
