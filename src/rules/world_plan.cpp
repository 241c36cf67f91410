#include "world_plan.hpp"

#include <algorithm>
#include <limits>

#include "endless_refusal.hpp"
#include "fail.hpp"
#include "pixels.hpp"
#include "posed_constraints.hpp"
#include "sketch.hpp"
#include "text.hpp"

namespace tileloom {
namespace {

constexpr std::int64_t kFar = std::numeric_limits<std::int64_t>::max();

void refuse_whole_map_settings(const Recipe& recipe) {
  refuse_when_endless(recipe.wrap != Wrap{}, "wrap", "an endless world has no edges to join");
  refuse_when_endless(recipe.allow_mismatch, "allow_mismatch", "an endless world never has one");
  refuse_when_endless(!recipe.painted.empty(), "painted",
                      "an endless world keeps cells only by pins");
  refuse_when_endless(!recipe.terrain.empty(), "terrain", "only a finite grid can be dressed");
  refuse_when_endless(!recipe.beside.empty(), "beside",
                      "an endless world makes its own neighbours");
  refuse_when_endless(recipe.endless_up && has_top(recipe), recipe.sky ? "sky" : "the border above",
                      "a world that is endless upward has no top");
  for (std::size_t index = 0; index < recipe.constraints.size(); ++index) {
    const Constraint& constraint = recipe.constraints[index];
    const bool is_near = std::holds_alternative<SeparationConstraint>(constraint) ||
                         std::holds_alternative<RunConstraint>(constraint);
    refuse_when_endless(!std::holds_alternative<AreaConstraint>(constraint),
                        constraint_name(recipe.constraints, index),
                        is_near
                            ? "it is met by mending a whole map, which an endless world never has"
                            : "it is about a whole map, which an endless world never has");
  }
}

/// Keeps the bottom and the top, and has no other edges.
Problem pose_home(const Recipe& recipe) {
  auto model = std::make_shared<const Model>(recipe);
  model->require_two_sided();
  if (!model->rules().layered() && recipe.ground)
    fail("ground: a flat endless world has no bottom row; remove it, or make a finite map");
  Recipe bare;
  bare.size = recipe.size;
  if (recipe.endless_up && model->patterns() != nullptr)
    bare.size.depth = model->patterns()->window().extent(2);
  bare.wrap = {true, true};
  bare.wrap_input = recipe.wrap_input;
  bare.sample = recipe.sample;
  bare.ground = recipe.ground;
  bare.sky = recipe.sky;
  bare.border = recipe.border;
  Problem home = pose_problem(bare, std::move(model));
  if (std::any_of(recipe.border.begin(), recipe.border.begin() + kUp,
                  [](const Edge& edge) { return !edge.empty(); }))
    home.notes.emplace_back("an endless world has no sides, so their border is not used");
  return home;
}

}  // namespace

WorldPlan::WorldPlan(const Recipe& recipe) {
  refuse_whole_map_settings(recipe);
  home_ = pose_home(recipe);
  local_.size = recipe.size;
  local_.endless_up = recipe.endless_up && home_.rules().layered();
  bounds_ = {{-kFar, -kFar, 0}, {kFar, kFar, home_.grid.extent(2)}};
  if (local_.endless_up) {
    const bool stands = recipe.ground || !recipe.border[kDown].empty();
    bounds_.first[2] = stands ? 0 : -kFar;
    bounds_.end[2] = kFar;
    std::erase_if(home_.restrictions,
                  [&](const Restriction& limit) { return !stands || limit.side == kUp; });
  }
  if (!recipe.sample.empty()) example_sizes_ = {{recipe.sample.width(), recipe.sample.height()}};
  for (const Drawing& example : recipe.examples) example_sizes_.push_back(example.size);
  for (const Pin& pin : recipe.pins) within("the pin at " + to_text(pin.at), [&] { add_pin(pin); });
  for (std::size_t index = 0; index < recipe.constraints.size(); ++index)
    within(constraint_name(recipe.constraints, index),
           [&] { add_area(std::get<AreaConstraint>(recipe.constraints[index])); });
}

void WorldPlan::require_in_layers(WorldPosition at) const {
  require_within_reach(at);
  if (has_floor() && at.z < 0) fail("{} is below the world's lowest layer, 0", to_text(at));
  if (!local_.endless_up && at.z >= local_.size.depth)
    fail("{} is above the world's highest layer, {}", to_text(at), local_.size.depth - 1);
}

void WorldPlan::add_pin(const Pin& pin) {
  require_in_layers(pin.at);
  std::ignore = model()->entries_of(pin.tiles, pin.tags);
  pins_.push_back(pin);
  places_.push_back(world_box(pin.at, {1, 1, 1}));
}

void WorldPlan::add_area(const AreaConstraint& area) {
  std::ignore = model()->entries_of(area.tiles, area.tags);
  require_in_layers(area.at);
  if (area.side && is_endless(axis_of(*area.side)))
    fail(R"(this world has no {} side; give "at" and "size")", side_name(*area.side));
  Zone zone{{{-kFar, -kFar, local_.endless_up ? -kFar : area.at.z}, {kFar, kFar, kFar}},
            area,
            area.size || !area.mask.empty()};
  if (area.size) {
    zone.box = world_box(area.at, Grid(*area.size, {}).size());
    require_in_layers({area.at.x, area.at.y, zone.box.end[2] - 1});
  } else if (!area.mask.empty()) {
    zone.box.first = {area.at.x, area.at.y, area.at.z};
  } else if (area.at.x != 0 || area.at.y != 0 || (local_.endless_up && area.at.z != 0)) {
    fail(R"(in an endless world it needs a "size", or no "at" to hold everywhere)");
  }
  if (!area.mask.empty()) {
    size_of(area.mask);
    zone.box = zone.box.within(world_box({}, local_.size));
  }
  if (zone.has_end && !zone.box.empty()) places_.push_back(zone.box);
  zones_.push_back(std::move(zone));
}

AreaConstraint WorldPlan::area_in(const Zone& zone, const WorldBox& box) const {
  const WorldBox part = zone.box.within(box);
  AreaConstraint area{zone.area.tiles, zone.area.tags, zone.area.ban, {},
                      Size{1, 1, 1},   zone.area.side};
  if (part.empty()) {
    // It stays, over no cell, so that those after it keep their numbers.
    area.mask = {{kFloorMark}};
    return area;
  }
  const auto [x, y, z] = box.local(part).first;
  area.at = {x, y, z};
  area.size = part.size();
  const Sketch& mask = zone.area.mask;
  if (mask.empty()) return area;
  area.mask.assign(box.extent(1), std::string(box.extent(0), kFloorMark));
  for (int row = 0; row < part.extent(1); ++row) {
    const std::string& drawn =
        mask[stretched(part.first[1] + row, static_cast<int>(mask.size()), local_.size.height)];
    for (int column = 0; column < part.extent(0); ++column)
      area.mask[y + row][x + column] = drawn[stretched(
          part.first[0] + column, static_cast<int>(drawn.size()), local_.size.width)];
  }
  return area;
}

Problem WorldPlan::pose(WorldBox box, Wrap wrap, bool with_places) const {
  if (!local_.endless_up) box.end[2] = local_.size.depth;
  Recipe recipe = local_;
  recipe.size = box.size();
  recipe.wrap = wrap;
  std::vector<std::string> pin_names;
  for (const Pin& pin : pins_) {
    if (!with_places || world_box(pin.at, {1, 1, 1}).within(box).empty()) continue;
    const auto [x, y, z] = box.local(world_box(pin.at, {1, 1, 1})).first;
    recipe.pins.push_back({{x, y, z}, pin.tiles, pin.tags});
    pin_names.push_back(pin_name(pin));
  }
  for (const Zone& zone : zones_)
    recipe.constraints.emplace_back(area_in(zone, with_places || !zone.has_end ? box : WorldBox{}));
  Problem problem = pose_problem(recipe, model());

  // The edges of the box are not those of the world, and may cut pieces.
  std::erase_if(problem.restrictions,
                [](const Restriction& limit) { return !limit.is_pin && !limit.is_constraint; });
  for (std::size_t pin = 0; pin < pin_names.size(); ++pin)
    problem.restrictions[pin].cause = pin_names[pin];
  for (const Restriction& limit : home_.restrictions) {
    if (box.first[2] == bounds_.first[2])
      problem.restrictions.emplace_back(limit).boxes = {problem.grid.face(limit.side)};
  }
  return problem;
}

std::vector<Restriction> WorldPlan::restrictions_in(const WorldBox& box) const {
  if (pins_.empty() && zones_.empty() && home_.restrictions.empty()) return {};
  // Along an axis that wraps, each cell of the map is the first of its pattern, as in a world.
  return pose(box, {true, true, local_.endless_up}, true).restrictions;
}

std::vector<Restriction> WorldPlan::restrictions_everywhere(const WorldBox& box) const {
  return pose(box, {true, true, local_.endless_up}, false).restrictions;
}

Problem WorldPlan::pose_window(WorldPosition origin, Size size) const {
  return pose(world_box(origin, size), {}, true);
}

}  // namespace tileloom
