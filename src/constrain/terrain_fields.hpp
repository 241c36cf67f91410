#pragma once

#include <cstdint>
#include <vector>

#include "noise.hpp"

namespace tileloom {

/// A smooth field for each terrain. Once each is raised by its own height, the highest takes a
/// cell.
class TerrainFields {
 public:
  using Fields = std::vector<std::vector<int>>;
  using Heights = std::vector<int>;

  TerrainFields() = default;
  /// `meets` says which terrains share a tile. `patch` is about how wide their areas are to be.
  TerrainFields(const std::vector<std::vector<bool>>& meets, int patch);

  /// The terrain that meets the most others.
  [[nodiscard]] std::size_t hub() const { return hub_; }
  [[nodiscard]] Fields on(const Plot& plot, Random random) const;
  /// Heights at which each terrain takes its part of the cells, in proportion to `quotas`.
  [[nodiscard]] Heights fit(const Fields& fields, const std::vector<std::int64_t>& quotas) const;
  static std::vector<std::uint8_t> highest_of(const Fields& fields, const Heights& heights);

 private:
  /// A terrain's field is its parent's, plus a multiple of a noise.
  struct Step {
    std::size_t terrain = 0;
    std::size_t parent = 0;
    std::size_t noise = 0;
    int slope = 1;
  };

  void chain(const std::vector<std::vector<bool>>& meets);

  std::vector<Step> steps_;  ///< Parents come first.
  std::vector<int> noise_sizes_;
  std::size_t hub_ = 0;
  bool is_chained_ = false;
};

}  // namespace tileloom
