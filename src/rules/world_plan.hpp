#pragma once

#include <memory>
#include <string>
#include <vector>

#include "problem.hpp"
#include "world_box.hpp"

namespace tileloom {

/// What a recipe for tiles means in an endless world. Any box of that world is a finite problem.
class WorldPlan {
 public:
  /// Throws Error if the recipe is not well formed, or asks for something that needs a whole map.
  explicit WorldPlan(const Recipe& recipe);

  [[nodiscard]] const std::shared_ptr<const Model>& model() const { return home_.model; }
  /// The rules on the recipe's own map, over which masks and guides are stretched.
  [[nodiscard]] const Problem& home() const { return home_; }
  [[nodiscard]] bool is_endless(int axis) const { return axis < 2 || local_.endless_up; }
  [[nodiscard]] bool has_floor() const { return bounds_.first[2] == 0; }
  /// Every cell of the solver's. Windows of patterns have fewer layers than the map that they show.
  [[nodiscard]] const WorldBox& bounds() const { return bounds_; }
  /// Where there are pins, or areas that have an end.
  [[nodiscard]] const std::vector<WorldBox>& places() const { return places_; }

  /// An example that wraps is itself a map that does.
  [[nodiscard]] const std::vector<Size>& example_sizes() const { return example_sizes_; }

  /// What limits the cells of a box, which in a world of fixed height has all its layers.
  [[nodiscard]] std::vector<Restriction> restrictions_in(const WorldBox& box) const;
  /// The same, with only what holds all over the world.
  [[nodiscard]] std::vector<Restriction> restrictions_everywhere(const WorldBox& box) const;

  /// The problem that a window of the map must be a solution to.
  [[nodiscard]] Problem pose_window(WorldPosition origin, Size size) const;

 private:
  struct Zone {
    WorldBox box;
    AreaConstraint area;
    bool has_end;
  };

  void add_pin(const Pin& pin);
  void add_area(const AreaConstraint& area);
  void require_in_layers(WorldPosition at) const;
  [[nodiscard]] AreaConstraint area_in(const Zone& zone, const WorldBox& box) const;
  [[nodiscard]] Problem pose(WorldBox box, Wrap wrap, bool with_places) const;

  Recipe local_;  ///< Without its rules, and with nothing laid over them.
  Problem home_;  ///< Its restrictions are those of the bottom and the top.
  WorldBox bounds_;
  std::vector<Pin> pins_;
  std::vector<Zone> zones_;
  std::vector<WorldBox> places_;
  std::vector<Size> example_sizes_;
};

}  // namespace tileloom
