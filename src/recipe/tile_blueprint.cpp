#include <stdexcept>

#include "blueprint.hpp"
#include "pair_checker.hpp"
#include "preview.hpp"
#include "solver.hpp"

namespace tileloom {
namespace {

class TileMaker final : public Maker {
 public:
  TileMaker(const Problem& problem, const PairChecker& checker, const SolverSettings& settings,
            Random random)
      : problem_(problem),
        checker_(checker),
        allow_mismatch_(settings.allow_mismatch),
        solver_(problem, settings, random) {}

  void restart(Random random) override { solver_.restart(random); }
  bool advance(std::int64_t work) override { return solver_.advance(work); }
  void cancel() override { solver_.cancel(); }

  [[nodiscard]] double progress() const override {
    return static_cast<double>(solver_.decided_count()) / problem_.grid.cell_count();
  }

  [[nodiscard]] Statistics statistics() const override { return solver_.statistics(); }
  [[nodiscard]] Map preview() const override { return preview_of(problem_, solver_.snapshot()); }

  [[nodiscard]] Result result(bool with_map) const override {
    Result result{solver_.outcome().value_or(Outcome::kGaveUp),
                  {},
                  solver_.failure(),
                  0,
                  solver_.statistics()};
    if (result.outcome != Outcome::kSolved) return result;
    TileList tiles = solver_.tiles();
    result.mismatched = find_mismatches(tiles);
    result.mismatches = std::ssize(result.mismatched);
    if (result.mismatches > 0 && !allow_mismatch_)
      throw std::logic_error("the solver made a map that breaks the rules");
    if (with_map) result.map = map_of(problem_, std::move(tiles));
    return result;
  }

 private:
  [[nodiscard]] std::vector<Mismatch> find_mismatches(const TileList& tiles) const {
    const Grid& grid = problem_.grid;
    std::vector<Mismatch> found;
    std::ignore = checker_.count_mismatches(grid, tiles, [&](Cell cell, Direction side, Cell) {
      found.push_back({grid.position(cell), side});
    });
    for (const Restriction& restriction : problem_.restrictions) {
      if (!allow_mismatch_) break;
      grid.for_each_cell(restriction.boxes, [&](Cell cell) {
        if (!contains(restriction.tiles, tiles[cell]))
          found.push_back({grid.position(cell), restriction.side});
      });
    }
    return found;
  }

  const Problem& problem_;
  const PairChecker& checker_;
  bool allow_mismatch_;
  Solver solver_;
};

class TileBlueprint final : public Blueprint {
 public:
  explicit TileBlueprint(const Recipe& recipe)
      : problem_(pose_problem(recipe)),
        checker_(problem_.rules()),
        settings_(settings_of(recipe, problem_)) {
    problem_.model->require_two_sided();
  }

  [[nodiscard]] Size map_size() const override { return problem_.map_size; }
  [[nodiscard]] const Palette& palette() const override { return *problem_.model->palette(); }
  [[nodiscard]] std::vector<std::string> notes() const override { return problem_.notes; }
  [[nodiscard]] std::unique_ptr<Maker> start(Random random) const override {
    return std::make_unique<TileMaker>(problem_, checker_, settings_, random);
  }

 private:
  Problem problem_;
  PairChecker checker_;
  SolverSettings settings_;
};

}  // namespace

std::shared_ptr<const Blueprint> tile_blueprint(const Recipe& recipe) {
  return std::make_shared<TileBlueprint>(recipe);
}

}  // namespace tileloom
