#include "trials.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "small_tori.hpp"
#include "solver.hpp"

namespace tileloom {
namespace {

constexpr int kSeeds = 20;
constexpr std::size_t kTilesShown = 5;

Problem bare_problem(const Problem& problem, Size size, Wrap wrap) {
  return {problem.model, {size, wrap}, {}, size, wrap};
}

std::optional<Outcome> outcome_of(const Problem& problem, std::int64_t work_limit) {
  Solver solver(problem, {.work_limit = work_limit}, {});
  solver.advance(kAllWork);
  return solver.outcome();
}

/// The lowest layer of a map may differ from those above, so layers are never made to wrap.
int layers_of(const Problem& problem) { return std::min(problem.grid.extent(2), 8); }

}  // namespace

void measure_conflicts(const Problem& problem, Diagnosis& diagnosis) {
  const int side = layers_of(problem) > 1 ? 16 : 40;
  const Problem trial = bare_problem(problem, {side, side, layers_of(problem)}, {});
  std::map<std::string, std::int64_t> blame;
  SolverSettings settings{.work_limit = kTrialWork};
  settings.on_conflict = [&](TileId tile) {
    const Model& model = *problem.model;
    ++blame[(*model.palette())[model.patterns() != nullptr ? model.patterns()->entry_at(tile, {})
                                                           : tile]
                .tile];
  };
  Solver solver(trial, settings, {});
  Statistics total;
  for (; diagnosis.trials < kSeeds && total.work < 2 * kTrialWork; ++diagnosis.trials) {
    solver.restart(Random().fork(diagnosis.trials));
    solver.advance(kAllWork);
    total = total + solver.statistics();
  }
  diagnosis.conflict_rate = static_cast<double>(total.conflicts) /
                            static_cast<double>(std::max<std::int64_t>(total.decisions, 1));
  for (const auto& [tile, conflicts] : blame) diagnosis.conflict_tiles.push_back({tile, conflicts});
  std::sort(diagnosis.conflict_tiles.begin(), diagnosis.conflict_tiles.end(),
            [](const TileConflicts& first, const TileConflicts& second) {
              return std::tie(second.conflicts, first.tile) <
                     std::tie(first.conflicts, second.tile);
            });
  diagnosis.conflict_tiles.resize(std::min(diagnosis.conflict_tiles.size(), kTilesShown));
}

void find_torus(const Problem& problem, Diagnosis& diagnosis) {
  try_small_tori(problem.rules(), {}, {layers_of(problem)}, [&](Size size, std::int64_t work) {
    if (outcome_of(bare_problem(problem, size, {true, true}), work) == Outcome::kSolved)
      diagnosis.torus = size;
    return diagnosis.torus.has_value();
  });
}

std::vector<std::string> clashing_pins(const Problem& problem) {
  Problem fewer = problem;
  std::vector<Restriction>& kept = fewer.restrictions;
  const auto pins = static_cast<std::size_t>(
      std::partition(kept.begin(), kept.end(), [](const Restriction& any) { return !any.is_pin; }) -
      kept.begin());
  // Pins go in halves, quarters and so on, so that many cost few trials. Without a pin a tile of
  // weight 0 is gone too, which would pass for a clash; so a pin that goes leaves its tiles
  // allowed.
  const TileList weighted = problem.rules().weighted_tiles();
  std::vector<std::size_t> suspects(kept.size() - pins);
  std::iota(suspects.begin(), suspects.end(), pins);
  for (std::size_t chunk = suspects.size(); chunk > 0; chunk /= 2) {
    for (std::size_t first = 0; first < suspects.size();) {
      const auto begin = suspects.begin() + static_cast<std::ptrdiff_t>(first);
      const auto end =
          begin + static_cast<std::ptrdiff_t>(std::min(chunk, suspects.size() - first));
      Problem trial = fewer;
      std::for_each(begin, end, [&](std::size_t pin) {
        TileList& tiles = trial.restrictions[pin].tiles;
        tiles.insert(tiles.end(), weighted.begin(), weighted.end());
        sort_unique(tiles);
      });
      if (outcome_of(trial, kTrialWork + 100 * std::int64_t{problem.grid.cell_count()}) ==
          Outcome::kImpossible) {
        fewer = std::move(trial);
        suspects.erase(begin, end);
      } else {
        first += chunk;
      }
    }
  }
  std::vector<std::string> causes;
  causes.reserve(suspects.size());
  for (const std::size_t pin : suspects) causes.push_back(fewer.restrictions[pin].cause);
  std::sort(causes.begin(), causes.end());
  return causes;
}

}  // namespace tileloom
