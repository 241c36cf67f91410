#include "start_tiling.hpp"

#include <algorithm>
#include <limits>

#include "enclosure.hpp"
#include "fail.hpp"
#include "solver.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

constexpr std::int64_t kAllWork = std::numeric_limits<std::int64_t>::max();
constexpr int kLargestSmallTorus = 12;
constexpr std::int64_t kWorkForASmallTorus = 60'000;
constexpr std::int64_t kWorkForAllSmallTori = 40'000'000;
constexpr int kLayersOfTorus = 12;
constexpr int kLeastMargin = 8;
constexpr int kMostMargin = 128;

Problem problem_on(const WorldPlan& plan, Size size, Wrap wrap,
                   std::vector<Restriction> restrictions) {
  return {plan.model(), {size, wrap}, std::move(restrictions), size, wrap};
}

/// The tiles that may stand on themselves.
TileList stackable_tiles(const Rules& rules) {
  return rules.tiles_where([&](TileId tile) { return contains(rules.beside(tile, kUp), tile); });
}

/// Joins boxes that touch or overlap into their bounds, until none does.
std::vector<WorldBox> merged(const std::vector<WorldBox>& boxes) {
  std::vector<WorldBox> apart;
  for (WorldBox box : boxes) {
    const auto touches = [&](const WorldBox& other) { return !box.grown(1).within(other).empty(); };
    for (auto other = std::find_if(apart.begin(), apart.end(), touches); other != apart.end();
         other = std::find_if(apart.begin(), apart.end(), touches)) {
      for (int axis = 0; axis < 3; ++axis) {
        box.first[axis] = std::min(box.first[axis], other->first[axis]);
        box.end[axis] = std::max(box.end[axis], other->end[axis]);
      }
      apart.erase(other);
    }
    apart.push_back(box);
  }
  return apart;
}

void require_small(const WorldBox& box) {
  if (std::max({box.extent(0), box.extent(1), box.extent(2)}) > limits::kMapSide ||
      box.volume() > limits::kWorldPatchCells) {
    fail(
        "the pins and areas from {} on cover {} cells together, past the limit of {}; make them "
        "smaller, or use a guide",
        to_text(WorldPosition{box.first[0], box.first[1], box.first[2]}), to_text(box.size()),
        limits::kWorldPatchCells);
  }
}

std::vector<std::string> causes_of(const Problem& problem) {
  std::vector<std::string> causes;
  for (const Restriction& restriction : problem.restrictions) causes.push_back(restriction.cause);
  causes.erase(std::unique(causes.begin(), causes.end()), causes.end());
  return causes;
}

}  // namespace

StartTiling::StartTiling(const WorldPlan& plan, const Steering& steering, Random random)
    : plan_(plan) {
  if (find_torus(steering, random.fork(0))) {
    patch_places(random.fork(1));
  } else {
    explain_lack_of_torus();
  }
}

bool StartTiling::find_torus(const Steering& steering, Random random) {
  const Rules& rules = plan_.model()->rules();
  const bool tall = plan_.is_endless(2);
  const int layers = tall ? kLayersOfTorus : plan_.bounds().extent(2);
  // A large one gives each block other surroundings. Its side has many divisors, for rules that
  // repeat.
  const int side = layers > 1 ? 36 : 60;
  if (try_torus({side, side, layers},
                std::int64_t{side} * side * layers * (400 + rules.tile_count()), steering, random))
    return true;

  std::vector<Size> sizes = plan_.example_sizes();
  for (int width = 1; width <= kLargestSmallTorus; ++width) {
    for (int height = 1; height <= width; ++height) {
      sizes.push_back({width, height});
      if (height < width) sizes.push_back({height, width});
    }
  }
  std::int64_t spent = 0;
  for (const Size& size : sizes) {
    // Layers that repeat every 5 or 7 fit no stack of 12.
    for (const int depth : tall ? std::vector{layers, 5, 7, 8} : std::vector{layers}) {
      if (try_torus({size.width, size.height, depth}, kWorkForASmallTorus * (tall ? 1 : layers),
                    steering, random))
        return true;
      spent += rules.pair_count(kEast) + kWorkForASmallTorus;
      if (spent > kWorkForAllSmallTori) return false;
    }
  }
  return false;
}

bool StartTiling::try_torus(Size size, std::int64_t work, const Steering& steering, Random random) {
  const bool stands_and_rises = plan_.is_endless(2) && plan_.has_floor();
  Problem problem = problem_on(plan_, size, {true, true, !plan_.has_floor()},
                               plan_.restrictions_everywhere(world_box({}, size)));
  const Cell layer = problem.grid.stride(2);
  // Above a floor, the tiling goes on from a layer that comes twice. One that stands on itself
  // does.
  for (const bool top_repeats : {true, false}) {
    if (top_repeats && !stands_and_rises) continue;
    Problem trial = problem;
    if (top_repeats)
      trial.restrictions.push_back({{trial.grid.face(kUp)}, stackable_tiles(trial.rules()), {}});
    Solver solver(trial, {.work_limit = work}, random);
    if (!steering.plan().empty()) solver.set_bias(steering.bias_to_hub(trial.grid));
    solver.advance(kAllWork);
    if (solver.outcome() != Outcome::kSolved) continue;
    tiles_ = solver.tiles();
    torus_ = problem.grid;
    first_repeated_layer_ = top_repeats ? size.depth - 1 : 0;
    if (top_repeats || !stands_and_rises) return true;
    for (int lower = size.depth - 2; lower >= 0; --lower) {
      if (!std::equal(tiles_.end() - layer, tiles_.end(), &tiles_[lower * layer])) continue;
      first_repeated_layer_ = lower + 1;
      return true;
    }
  }
  return false;
}

void StartTiling::explain_lack_of_torus() {
  const Size size{48, 48, plan_.is_endless(2) ? 2 * kLayersOfTorus : plan_.bounds().extent(2)};
  const Problem problem =
      problem_on(plan_, size, {}, plan_.restrictions_everywhere(world_box({}, size)));
  Solver solver(problem, {.work_limit = kWorkForAllSmallTori / 4}, {});
  solver.advance(kAllWork);
  if (solver.outcome() == Outcome::kImpossible) {
    outcome_ = Outcome::kImpossible;
    failure_ = {"these rules cannot fill an endless world, as " + solver.failure().message,
                {},
                solver.failure().causes};
    return;
  }
  outcome_ = Outcome::kGaveUp;
  failure_.message = fmt::format(
      "these rules cannot be shown to fill an endless world: no map was found that wraps round{}, "
      "and so can be repeated. Add a tile that fits beside itself on every side, or make a finite "
      "map",
      plan_.is_endless(2) ? " and goes on upward" : "");
}

Patch StartTiling::cells_in(const WorldBox& box) const {
  Patch patch(box, TileId{0});
  TileId* cell = patch.cells.data();
  for (std::int64_t z = box.first[2]; z < box.end[2]; ++z) {
    const int layer =
        z >= 0 && z < first_repeated_layer_
            ? static_cast<int>(z)
            : first_repeated_layer_ +
                  floor_mod(z - first_repeated_layer_, torus_.extent(2) - first_repeated_layer_);
    for (std::int64_t y = box.first[1]; y < box.end[1]; ++y) {
      const TileId* row = &tiles_[torus_.cell({0, floor_mod(y, torus_.extent(1)), layer})];
      for (int x = floor_mod(box.first[0], torus_.extent(0)), left = box.extent(0); left > 0;
           x = 0) {
        const int count = std::min(left, torus_.extent(0) - x);
        cell = std::copy_n(row + x, count, cell);
        left -= count;
      }
    }
  }
  for (const Patch& own : patches_) patch.copy_from(own);
  return patch;
}

void StartTiling::patch_places(Random random) {
  std::vector<WorldBox> places;
  for (WorldBox place : plan_.places()) {
    if (!plan_.is_endless(2)) {
      place.first[2] = 0;
      place.end[2] = plan_.bounds().end[2];
    }
    require_small(place);
    places.push_back(place);
  }
  // A patch keeps to all that it covers, so each leaves valid what was valid before.
  for (int margin = kLeastMargin; !places.empty() && outcome_ == Outcome::kSolved; margin *= 2) {
    std::vector<WorldBox> boxes;
    boxes.reserve(places.size());
    for (const WorldBox& place : places)
      boxes.push_back(place.grown(margin).within(plan_.bounds()));
    std::vector<WorldBox> unmet;
    for (const WorldBox& box : merged(boxes)) {
      require_small(box);
      if (std::optional<Patch> patch =
              solve_patch(box, margin >= kMostMargin, random.fork(patches_.size()))) {
        patches_.push_back(std::move(*patch));
        continue;
      }
      if (outcome_ != Outcome::kSolved) return;
      std::copy_if(places.begin(), places.end(), std::back_inserter(unmet),
                   [&](const WorldBox& place) { return !place.within(box).empty(); });
    }
    places = std::move(unmet);
  }
}

std::optional<Patch> StartTiling::solve_patch(const WorldBox& box, bool is_last_try,
                                              Random random) {
  const Problem open = problem_on(plan_, box.size(), {}, plan_.restrictions_in(box));
  require_room_to_solve(open);
  const SolverSettings settings{.work_limit =
                                    2'000'000 + box.volume() * (200 + open.rules().tile_count())};
  Problem enclosed = open;
  enclose(enclosed, box, cells_in(box.grown(1).within(plan_.bounds())));
  Solver solver(enclosed, settings, random);
  solver.advance(kAllWork);
  if (solver.outcome() == Outcome::kSolved) return Patch(box, solver.tiles());

  Solver alone(open, settings, random);
  alone.advance(kAllWork);
  if (alone.outcome() == Outcome::kImpossible) {
    outcome_ = Outcome::kImpossible;
    const std::vector<std::string>& causes = alone.failure().causes;
    failure_ = {fmt::format("no world exists, because of {}. Change or remove {}", listed(causes),
                            causes.size() > 1 ? "one of them" : "it"),
                {},
                causes};
  } else if (is_last_try) {
    outcome_ = Outcome::kGaveUp;
    failure_ = {
        fmt::format("no way was found to fit {} into the rest of the world within {} cells. "
                    "Try another seed, or allow more tiles there",
                    listed(causes_of(open)), kMostMargin),
        {},
        causes_of(open)};
  }
  return std::nullopt;
}

}  // namespace tileloom
