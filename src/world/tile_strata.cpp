// The first stratum solves large blocks anew among the cells of the starting tiling. Each later one
// solves strips across the seams that are left, so that in the end every cell has been solved anew.
// What a block replaces is a solution to it, so a block that fails can keep that.
#include <map>

#include "designer.hpp"
#include "enclosure.hpp"
#include "fail.hpp"
#include "start_tiling.hpp"
#include "strata.hpp"

namespace tileloom {
namespace {

enum Stream : std::uint8_t { kStartStream, kSteeringStream, kTrialStream, kBlockStream };

constexpr int kLeastBlock = 8;

std::vector<Stratum> lay_out_strata(const WorldPlan& plan, int block) {
  if (block != 0 && block < kLeastBlock) fail("block: it must be {} or more, or 0", kLeastBlock);
  // The shapes of a flat sample are many cells wide. In smaller blocks the starting tiling shows.
  const Patterns* patterns = plan.model()->patterns();
  if (block == 0)
    block =
        patterns != nullptr && patterns->side() > 1 && !plan.model()->rules().layered() ? 64 : 32;
  const int axes = plan.is_endless(2) ? 3 : 2;
  std::vector<Stratum> strata(1 << axes);
  for (std::size_t seams = 0; seams < strata.size(); ++seams) {
    Stratum& stratum = strata[seams];
    if (axes == 2) stratum.extent[2] = plan.bounds().extent(2);
    for (int axis = 0; axis < axes; ++axis) {
      const int period = stratum.period[axis] = axis == 2 ? block / 2 : block;
      const bool on_seam = (seams >> axis & 1) != 0;
      const int width = period / 2;
      stratum.extent[axis] = on_seam ? width : period - 1;
      // Seams run through the middle of the chunks that games ask for, which then need fewest
      // blocks.
      stratum.offset[axis] = (axis == 2 ? 0 : period / 4) + (on_seam ? -width / 2 : 1);
    }
  }
  return strata;
}

class TileStrata final : public Strata {
 public:
  explicit TileStrata(const Recipe& recipe)
      : plan(recipe),
        steering(plan.home(), recipe),
        random(recipe.seed),
        start_(plan, steering, random.fork(kStartStream)) {
    strata = lay_out_strata(plan, recipe.block);
    bounds = plan.bounds();
    depth = plan.is_endless(2) ? 0 : recipe.size.depth;
    palette = plan.model()->palette();
    tiled = plan.model()->tiled();
    notes = plan.home().notes;
    outcome = start_.outcome();
    failure = start_.failure();

    const Size largest{strata[0].extent[0], strata[0].extent[1], strata[0].extent[2]};
    const Problem block{plan.model(), {largest, {}}, {}, largest, {}};
    require_room_to_solve(block, recipe.method);
    settings = settings_of(recipe, block);
    settings.enclosed = true;
    if (outcome == Outcome::kSolved)
      heights = steering.heights_in_world(find_quotas(recipe), random.fork(kSteeringStream));
  }

  [[nodiscard]] Patch start(const WorldBox& box) const override { return start_.cells_in(box); }
  [[nodiscard]] WorldBox surroundings(const WorldBox& box) const override {
    return box.grown(1).within(bounds);
  }
  void lay(const Block& block, Patch& canvas) const override { canvas.copy_from(block.patch); }
  [[nodiscard]] std::unique_ptr<BlockMaker> maker() const override;

  [[nodiscard]] WorldBox source_of(const WorldBox& window) const override {
    return window.within(bounds);
  }

  [[nodiscard]] Patch shown(const WorldBox& window, Patch source) const override {
    const Size size = window.size();
    return {window,
            map_of({plan.model(), {source.box.size(), {}}, {}, size, {}}, std::move(source.cells))
                .cells};
  }

  WorldPlan plan;
  Steering steering;
  Random random;
  SolverSettings settings;
  TerrainPlan::Heights heights;

 private:
  /// Transitions take cells from some terrains and give them to others. A finite map shows how
  /// many.
  TerrainPlan::Quotas find_quotas(const Recipe& recipe) {
    if (!steering.plan().is_binding()) return steering.plan().first_quotas();
    Recipe trial = recipe;
    const int side = std::clamp(10 * steering.plan().patch(), 96, bounds.end[2] > 1 ? 96 : 256);
    trial.size = {side, side, plan.home().map_size.depth};
    trial.pins.clear();
    trial.guides.clear();
    trial.patch = steering.plan().patch();
    trial.constraints.clear();
    std::fill_n(trial.border.begin(), kUp, Edge{});
    const Design design(trial, plan.model());
    Designer designer(design, random.fork(kTrialStream));
    designer.advance(kAllWork);
    outcome = designer.outcome().value_or(Outcome::kGaveUp);
    failure = designer.failure();
    return designer.quotas();
  }

  StartTiling start_;
};

class TileBlockMaker final : public BlockMaker {
 public:
  explicit TileBlockMaker(const TileStrata& strata) : strata_(strata) {}

  void begin(const BlockId& id, const WorldBox& box, Patch below) override {
    box_ = box;
    below_ = std::move(below);
    bench_ =
        &benches_.try_emplace({id.stratum, box.first[2] == strata_.bounds.first[2]}, strata_, box)
             .first->second;
    Problem& problem = bench_->problem;
    problem.restrictions = strata_.plan.restrictions_in(box);
    enclose(problem, box, below_);
    if (!strata_.steering.empty())
      bench_->solver.set_bias(
          strata_.steering.bias_in_world(problem.grid, {box.first[0], box.first[1]},
                                         strata_.heights, strata_.random.fork(kSteeringStream)));
    Random random = strata_.random.fork(kBlockStream).fork(id.stratum);
    for (const std::int64_t index : id.index) random = random.fork(index);
    bench_->solver.restart_afresh(random);
  }

  std::optional<Block> advance(std::int64_t& work) override {
    Solver& solver = bench_->solver;
    const std::int64_t before = solver.statistics().work;
    const bool ended = solver.advance(work);
    work -= solver.statistics().work - before;
    if (!ended) return std::nullopt;
    if (solver.outcome() != Outcome::kSolved)
      return Block{below_.part(box_), solver.statistics(), true};
    return Block{{box_, solver.tiles()}, solver.statistics()};
  }

 private:
  /// A solver for blocks of one size, which is kept for its tables.
  struct Bench {
    Bench(const TileStrata& strata, const WorldBox& box)
        : problem{strata.plan.model(),
                  {box.size(), {}},
                  strata.plan.restrictions_everywhere(box),
                  box.size(),
                  {}},
          solver(problem, limited(strata.settings, problem), {}) {
      solver.keep_as_base();
    }

    static SolverSettings limited(SolverSettings settings, const Problem& problem) {
      if (settings.work_limit == 0)
        settings.work_limit = 100'000 + std::int64_t{problem.grid.cell_count()} *
                                            (2000 + problem.rules().tile_count());
      return settings;
    }

    Problem problem;
    Solver solver;
  };

  const TileStrata& strata_;
  std::map<std::pair<int, bool>, Bench> benches_;  ///< By stratum, and whether on the floor.
  Bench* bench_ = nullptr;
  WorldBox box_;
  Patch below_;
};

std::unique_ptr<BlockMaker> TileStrata::maker() const {
  return std::make_unique<TileBlockMaker>(*this);
}

}  // namespace

std::unique_ptr<const Strata> tile_strata(const Recipe& recipe) {
  return std::make_unique<TileStrata>(recipe);
}

}  // namespace tileloom
