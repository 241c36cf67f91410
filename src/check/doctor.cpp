#include "doctor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "completeness.hpp"
#include "designer.hpp"
#include "formatted.hpp"
#include "near_misses.hpp"
#include "text.hpp"
#include "trials.hpp"

namespace tileloom {
namespace {

/// A tile that lies on the ground or under the sky needs no partner there.
std::vector<Direction> open_sides(const Rules& rules, const Recipe& recipe) {
  std::vector<Direction> sides(rules.sides().begin(), rules.sides().end());
  if (recipe.ground) std::erase(sides, kDown);
  if (recipe.sky) std::erase(sides, kUp);
  return sides;
}

class Doctor {
 public:
  Doctor(const Problem& problem, const Recipe& recipe)
      : problem_(problem),
        recipe_(recipe),
        rules_(problem.model->rules()),
        variants_(problem.model->variants()),
        sides_(open_sides(rules_, recipe)),
        live_(live_tiles(rules_, sides_)) {}

  Diagnosis run() {
    diagnosis_.tiles = rules_.tile_count();
    diagnosis_.east_west_pairs = rules_.pair_count(kEast);
    diagnosis_.north_south_pairs = rules_.pair_count(kSouth);
    diagnosis_.up_down_pairs = rules_.pair_count(kUp);
    diagnosis_.live_tiles = static_cast<int>(std::count(live_.begin(), live_.end(), true));
    for (const OneSidedRule& rule : problem_.model->one_sided()) {
      add("one_sided", true, describe(rule, variants_),
          {variants_[rule.tile].name, variants_[rule.neighbor].name});
    }
    for (const std::string& note : problem_.notes) add("adjusted", false, note);
    for (const Direction side : sides_) check_labels(side);
    const bool borders_fit = check_borders();
    const std::optional<TileList> candidates = starting_candidates();
    check_tiles(candidates);
    find_near_misses(*problem_.model, diagnosis_);
    find_missing_tiles(*problem_.model, diagnosis_);
    if (borders_fit) try_solving(candidates.has_value());
    find_torus(problem_, diagnosis_);
    measure_conflicts(problem_, diagnosis_);
    return diagnosis_;
  }

 private:
  void add(std::string kind, bool fault, std::string message, std::vector<std::string> tiles = {}) {
    diagnosis_.findings.push_back({std::move(kind), fault, std::move(message), std::move(tiles)});
  }

  void check_labels(Direction side) {
    std::map<Edge, std::vector<std::string>> lonely;
    for (TileId tile = 0; tile < variants_.count(); ++tile) {
      const Edge& edge = variants_[tile].edges[side];
      if (!edge.empty() && edge != recipe_.border[side] && rules_.beside(tile, side).empty()) {
        lonely[edge].push_back(variants_[tile].name);
      }
    }
    for (const auto& [edge, tiles] : lonely) {
      add("unmatched_label", true,
          formatted("the label {} is on the {} side of {}, but on no tile's {} side", to_text(edge),
                    side_name(side), listed_names(tiles), side_name(opposite(side))),
          tiles);
    }
  }

  bool check_borders() {
    bool fit = true;
    for (const Restriction& restriction : problem_.restrictions) {
      if (restriction.is_pin || !restriction.tiles.empty()) continue;
      add("impossible_border", true, "no tile fits against " + restriction.cause);
      fit = false;
    }
    return fit;
  }

  /// The tiles that full propagation leaves anywhere; nothing if it empties a cell.
  [[nodiscard]] std::optional<TileList> starting_candidates() const {
    Statistics statistics;
    const std::unique_ptr<Wave> wave = make_wave(problem_.rules(), problem_.grid, statistics);
    const Stop stop = Start(problem_, *wave).advance(kAllWork);
    return stop == Stop::kFinished ? std::optional(wave->candidates_anywhere()) : std::nullopt;
  }

  [[nodiscard]] std::string why_unused(TileId tile) const {
    std::vector<std::string> bare_sides;
    for (const Direction side : rules_.sides()) {
      if (rules_.beside(tile, side).empty()) bare_sides.emplace_back(side_name(side));
    }
    if (!bare_sides.empty())
      return formatted("nothing fits on its {} side", listed(bare_sides, "or"));
    if (!live_[tile]) return "the tiles that fit beside it lead to a dead end";
    return "the border, the pins or tiles of weight 0 rule it out";
  }

  void check_tiles(const std::optional<TileList>& candidates) {
    const auto appears = [&](TileId tile) {
      return candidates ? std::binary_search(candidates->begin(), candidates->end(), tile)
                        : live_[tile];
    };
    const Palette& palette = *problem_.model->palette();
    std::set<std::string_view> sources_seen;
    for (TileId tile = 0; tile < variants_.count(); ++tile) {
      if (appears(tile)) sources_seen.insert(palette[tile].tile);
    }
    for (TileId tile = 0; tile < variants_.count(); ++tile) {
      const std::string& name = variants_[tile].name;
      const bool unweighted = rules_.weight(tile) == 0;
      // One turn of a tile may well be unused, as long as another is not.
      const bool source_seen = sources_seen.contains(palette[tile].tile);
      if (appears(tile) && !live_[tile]) {
        add("edge_only", false,
            formatted("{} can appear only near the edge of a map: {}", in_quotes(name),
                      why_unused(tile)),
            {name});
      } else if (!appears(tile) && !(unweighted && source_seen)) {
        add("never_appears", candidates && !unweighted && !source_seen,
            formatted("{} can never appear{}: {}", in_quotes(name),
                      candidates ? "" : " inside a map",
                      unweighted ? "its weight is 0 and no pin asks for it" : why_unused(tile)),
            {name});
      }
    }
  }

  void try_solving(bool start_is_sound) {
    SolverSettings settings;
    if (start_is_sound) settings.work_limit = kTrialWork;
    Solver solver(problem_, settings, {});
    solver.advance(kAllWork);
    if (solver.outcome() == Outcome::kImpossible) {
      add("impossible", true, solver.failure().message);
      if (const std::vector<std::string> pins = clashing_pins(problem_); !pins.empty())
        add("clashing_pins", true,
            formatted("no map has all of these, and none of them can be left out of that: {}",
                      fmt::join(pins, "; ")));
    }
    if (solver.outcome() == Outcome::kSolved && problem_.model->one_sided().empty())
      try_constraints();
    if (solver.outcome() == Outcome::kGaveUp &&
        solver.decided_count() < solver.statistics().decisions / 8) {
      add("hard", false, "a short trial kept running into conflicts: " + solver.failure().message);
    }
  }

  void try_constraints() {
    if (recipe_.constraints.empty() && recipe_.shares.empty() && recipe_.guides.empty()) return;
    const Design design(recipe_);
    Designer designer(design, Random(recipe_.seed));
    designer.advance(kAllWork);
    if (designer.outcome() == Outcome::kImpossible)
      add("impossible", true, designer.failure().message);
    if (designer.outcome() == Outcome::kGaveUp)
      add("hard", false, "in a trial, " + designer.failure().message);
  }

  const Problem& problem_;
  const Recipe& recipe_;
  const Rules& rules_;
  const Variants& variants_;
  std::vector<Direction> sides_;
  std::vector<bool> live_;
  Diagnosis diagnosis_;
};

}  // namespace

Diagnosis diagnose_problem(const Problem& problem, const Recipe& recipe) {
  return Doctor(problem, recipe).run();
}

}  // namespace tileloom
