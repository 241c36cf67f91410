#include "tileloom/generate.hpp"

#include <limits>
#include <stdexcept>

#include "pair_checker.hpp"
#include "recipe_problem.hpp"
#include "solver.hpp"

namespace tileloom {

struct Generator::Compiled {
  explicit Compiled(const Recipe& recipe)
      : problem(problem_of(recipe)),
        checker(problem.rules()),
        settings{recipe.order, recipe.recover, recipe.work_limit} {
    problem.model->require_two_sided();
    require_room_to_solve(problem);
  }

  Problem problem;
  PairChecker checker;
  SolverSettings settings;
};

Generator::Generator(const Recipe& recipe) : compiled_(std::make_shared<Compiled>(recipe)) {}

const Palette& Generator::palette() const { return *compiled_->problem.model->palette(); }

struct Job::State {
  State(std::shared_ptr<const Generator::Compiled> rules, std::string text)
      : compiled(std::move(rules)),
        seed(std::move(text)),
        solver(compiled->problem, compiled->settings, Random(seed)) {}

  std::shared_ptr<const Generator::Compiled> compiled;
  std::string seed;
  Solver solver;
};

Job::Job(const Generator& generator, std::string seed)
    : state_(std::make_unique<State>(generator.compiled_, std::move(seed))) {}
Job::Job(Job&&) noexcept = default;
Job& Job::operator=(Job&&) noexcept = default;
Job::~Job() = default;

bool Job::advance(std::int64_t work) { return state_->solver.advance(work); }

double Job::progress() const {
  return static_cast<double>(state_->solver.decided_count()) /
         state_->compiled->problem.grid.cell_count();
}

void Job::cancel() { state_->solver.cancel(); }

void Job::restart(std::string seed) {
  state_->seed = std::move(seed);
  state_->solver.restart(Random(state_->seed));
}

Result Job::finish() {
  advance(std::numeric_limits<std::int64_t>::max());
  const Solver& solver = state_->solver;
  const Problem& problem = state_->compiled->problem;
  Result result;
  result.outcome = solver.outcome().value_or(Outcome::kGaveUp);
  result.failure = solver.failure();
  result.statistics = solver.statistics();
  if (result.outcome != Outcome::kSolved) return result;

  TileList tiles = solver.tiles();
  result.mismatches = state_->compiled->checker.count_mismatches(problem.grid, tiles);
  if (result.mismatches > 0) throw std::logic_error("the solver made a map that breaks the rules");
  result.map = map_of(problem, std::move(tiles), state_->seed);
  return result;
}

Result generate(const Recipe& recipe) { return Job(Generator(recipe), recipe.seed).finish(); }

}  // namespace tileloom
