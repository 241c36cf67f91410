#include "start_tiling.hpp"

#include <algorithm>
#include <tuple>

#include "enclosure.hpp"
#include "fail.hpp"
#include "solver.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

constexpr int kLeastMargin = 8;
constexpr int kMostMargin = 128;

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
  causes.reserve(problem.restrictions.size());
  for (const Restriction& restriction : problem.restrictions) causes.push_back(restriction.cause);
  causes.erase(std::unique(causes.begin(), causes.end()), causes.end());
  return causes;
}

}  // namespace

StartTiling::StartTiling(const WorldPlan& plan, const Steering& steering, Random random)
    : plan_(plan) {
  if (std::optional<Torus> torus = find_torus(plan, steering, random.fork(0))) {
    torus_ = std::move(*torus);
    patch_places(random.fork(1));
  } else {
    std::tie(outcome_, failure_) = explain_lack_of_torus(plan);
  }
}

Patch StartTiling::cells_in(const WorldBox& box) const {
  Patch patch = torus_.cells_in(box);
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
  const Problem open{plan_.model(), {box.size(), {}}, plan_.restrictions_in(box), box.size(), {}};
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
    failure_ = {formatted("no world exists, because of {}. Change or remove {}", listed(causes),
                          causes.size() > 1 ? "one of them" : "it"),
                {},
                causes};
  } else if (is_last_try) {
    outcome_ = Outcome::kGaveUp;
    failure_ = {formatted("no way was found to fit {} into the rest of the world within {} cells. "
                          "Try another seed, or allow more tiles there",
                          listed(causes_of(open)), kMostMargin),
                {},
                causes_of(open)};
  }
  return std::nullopt;
}

}  // namespace tileloom
