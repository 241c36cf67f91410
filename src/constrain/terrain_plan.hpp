#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "problem.hpp"
#include "terrain_fields.hpp"
#include "tileloom/result.hpp"

namespace tileloom {

/// Divides a map among terrains, in patches, for the solver to follow as nearly as the rules allow.
class TerrainPlan {
 public:
  /// For each terrain, its part of the map in millionths.
  using Quotas = std::vector<std::int64_t>;
  static constexpr std::int64_t kWhole = 1'000'000;

  /// Throws Error for shares that make no sense. `problem` must outlive the plan.
  TerrainPlan(const Problem& problem, const Recipe& recipe);

  /// True if the recipe asks for no shares, and its tiles are not of terrains.
  [[nodiscard]] bool empty() const { return terrains_.empty(); }
  /// Whether any share was asked for, and so must be met.
  [[nodiscard]] bool is_binding() const { return !empty() && terrains_.front().asked; }
  [[nodiscard]] Quotas first_quotas() const;

  using Heights = TerrainFields::Heights;

  /// The terrain at the north-west corner of each cell of a plot, with the quotas met inside it.
  [[nodiscard]] std::vector<std::uint8_t> lay_out(const Plot& plot, const Quotas& quotas,
                                                  Random random) const;
  /// The same for a part of an endless plane, with the heights that meet the quotas over all of it.
  [[nodiscard]] std::vector<std::uint8_t> lay_out(const Plot& plot, const Heights& heights,
                                                  Random random) const;
  [[nodiscard]] Heights heights_on_plane(const Quotas& quotas, Random random) const;
  [[nodiscard]] int patch() const { return patch_; }
  [[nodiscard]] std::uint8_t hub() const { return static_cast<std::uint8_t>(fields_.hub()); }

  /// How many steps of transition lie between one corner of a tile and a terrain.
  [[nodiscard]] int distance(TileId tile, int corner, int terrain) const {
    return terrains_[terrain].distances[tile][corner];
  }

  /// What each terrain that was asked for covers of a map.
  [[nodiscard]] Quotas measure(const Map& map) const;
  /// The share that is farthest off, if any is by more than so many points.
  [[nodiscard]] std::optional<Failure> complaint(const Quotas& measured, int points) const;
  /// Moves the quotas to make up for what the solver did with them.
  void correct(Quotas& quotas, const Quotas& measured) const;

 private:
  struct Terrain {
    std::string name;
    bool asked = false;
    std::int64_t share = 0;
    std::vector<int> quarters{};                           ///< For each palette entry.
    std::vector<std::array<std::uint8_t, 4>> distances{};  ///< For each of the solver's tiles.
  };

  void add_other_labels(const std::vector<std::array<std::string, 4>>& labels, std::int64_t rest);
  void measure_by_labels(const std::vector<std::array<std::string, 4>>& labels);
  void measure_by_tiles(std::int64_t rest);

  const Problem& problem_;
  int patch_;
  std::vector<Terrain> terrains_;  ///< Those that were asked for come first.
  TerrainFields fields_;
};

}  // namespace tileloom
