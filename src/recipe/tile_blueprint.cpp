#include <stdexcept>

#include "blueprint.hpp"
#include "pair_checker.hpp"
#include "solver.hpp"

namespace tileloom {
namespace {

class TileMaker final : public Maker {
 public:
  TileMaker(const Problem& problem, const PairChecker& checker, const SolverSettings& settings,
            Random random)
      : problem_(problem), checker_(checker), solver_(problem, settings, random) {}

  void restart(Random random) override { solver_.restart(random); }
  bool advance(std::int64_t work) override { return solver_.advance(work); }
  void cancel() override { solver_.cancel(); }

  [[nodiscard]] double progress() const override {
    return static_cast<double>(solver_.decided_count()) / problem_.grid.cell_count();
  }

  [[nodiscard]] Result result(bool with_map) const override {
    Result result{solver_.outcome().value_or(Outcome::kGaveUp),
                  {},
                  solver_.failure(),
                  0,
                  solver_.statistics()};
    if (result.outcome != Outcome::kSolved) return result;
    TileList tiles = solver_.tiles();
    result.mismatches = checker_.count_mismatches(problem_.grid, tiles);
    if (result.mismatches > 0)
      throw std::logic_error("the solver made a map that breaks the rules");
    if (with_map) result.map = map_of(problem_, std::move(tiles));
    return result;
  }

 private:
  const Problem& problem_;
  const PairChecker& checker_;
  Solver solver_;
};

class TileBlueprint final : public Blueprint {
 public:
  explicit TileBlueprint(const Recipe& recipe)
      : problem_(pose_problem(recipe)),
        checker_(problem_.rules()),
        settings_{recipe.order, recipe.recover, recipe.work_limit} {
    problem_.model->require_two_sided();
    require_room_to_solve(problem_);
  }

  [[nodiscard]] Size map_size() const override { return problem_.map_size; }
  [[nodiscard]] const Palette& palette() const override { return *problem_.model->palette(); }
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
