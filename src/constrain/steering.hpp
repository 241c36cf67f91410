#pragma once

#include <vector>

#include "bias.hpp"
#include "terrain_plan.hpp"

namespace tileloom {

/// Turns a recipe's shares and guides into a bias for each seed.
class Steering {
 public:
  /// Throws Error for shares or guides that make no sense. `problem` must outlive it.
  Steering(const Problem& problem, const Recipe& recipe);

  [[nodiscard]] bool empty() const { return plan_.empty() && guides_.empty(); }
  [[nodiscard]] const TerrainPlan& plan() const { return plan_; }

  /// For a grid that is the problem's, or a north-west part of it.
  [[nodiscard]] Bias bias(const Grid& grid, const TerrainPlan::Quotas& quotas, Random random) const;

 private:
  struct Lever {
    Guide guide;
    std::vector<int> quarters;  ///< How much of each of the solver's tiles it acts on.
  };

  /// For each cell of the lowest layer, from 0 for dark to kLightest.
  [[nodiscard]] std::vector<std::uint8_t> levels_of(const Guide& guide, Random random) const;
  void add_row(std::uint64_t key, std::vector<Cost>& costs) const;

  const Problem& problem_;
  TerrainPlan plan_;
  std::vector<Lever> guides_;
};

}  // namespace tileloom
