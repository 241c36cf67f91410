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

  /// Toward the one terrain from which the others are soonest reached.
  [[nodiscard]] Bias bias_to_hub(const Grid& grid) const {
    return bias_of(grid, {grid}, std::vector<std::uint8_t>(grid.stride(2), plan_.hub()), {});
  }

  /// For a grid that lies at `origin` in an endless world. Pictures and islands cover the problem's
  /// map, and their edges go on for ever.
  [[nodiscard]] Bias bias_in_world(const Grid& grid, std::array<std::int64_t, 2> origin,
                                   const TerrainPlan::Heights& heights, Random random) const;
  /// `random` is the same as for bias_in_world().
  [[nodiscard]] TerrainPlan::Heights heights_in_world(const TerrainPlan::Quotas& quotas,
                                                      Random random) const {
    return plan_.heights_on_plane(quotas, random.fork(0));
  }

 private:
  struct Lever {
    Guide guide;
    std::vector<int> quarters;  ///< How much of each of the solver's tiles it acts on.
  };

  /// For each cell of the lowest layer, from 0 for dark to kLightest.
  [[nodiscard]] std::vector<std::uint8_t> levels_of(const Guide& guide, const Plot& plot,
                                                    Random random) const;
  [[nodiscard]] Bias bias_of(const Grid& grid, const Plot& plot,
                             const std::vector<std::uint8_t>& terrains, Random random) const;
  void add_row(std::uint64_t key, std::vector<Cost>& costs) const;

  const Problem& problem_;
  TerrainPlan plan_;
  std::vector<Lever> guides_;
};

}  // namespace tileloom
