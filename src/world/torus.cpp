#include "torus.hpp"

#include <algorithm>
#include <map>

#include "formatted.hpp"
#include "small_tori.hpp"
#include "solver.hpp"

namespace tileloom {
namespace {

constexpr std::int64_t kWorkForAProof = 10'000'000;
constexpr int kLayersOfTorus = 12;
constexpr int kSamples = 6;
constexpr std::size_t kColumnsTried = 4;

int layers_of(const WorldPlan& plan) {
  return plan.is_endless(2) ? kLayersOfTorus : plan.bounds().extent(2);
}

/// The few commonest columns of cells that fit beside themselves on all four sides.
std::vector<TileList> calm_columns(const Torus& torus, const Rules& rules) {
  const auto is_calm = [&](TileId tile) {
    return contains(rules.beside(tile, kEast), tile) && contains(rules.beside(tile, kSouth), tile);
  };
  // Columns that look the same from every side are of one kind.
  std::map<std::u16string, std::pair<int, Cell>> kinds;
  const auto column_at = [&](Cell cell) {
    TileList column;
    for (; cell < torus.grid.cell_count(); cell += torus.grid.stride(2))
      column.push_back(torus.tiles[cell]);
    return column;
  };
  for (Cell first = 0; first < torus.grid.stride(2); ++first) {
    const TileList column = column_at(first);
    if (!std::all_of(column.begin(), column.end(), is_calm)) continue;
    std::u16string faces;
    for (const TileId tile : column) faces += {rules.face(tile, kEast), rules.face(tile, kSouth)};
    --kinds.try_emplace(faces, 0, first).first->second.first;
  }
  std::vector<std::pair<int, Cell>> ranked;
  ranked.reserve(kinds.size());
  for (const auto& kind : kinds) ranked.push_back(kind.second);
  std::sort(ranked.begin(), ranked.end());
  std::vector<TileList> columns(std::min(ranked.size(), kColumnsTried));
  for (std::size_t rank = 0; rank < columns.size(); ++rank)
    columns[rank] = column_at(ranked[rank].second);
  return columns;
}

/// In percent: how much of one map would have to change for it to have the other's mix of tiles.
std::int64_t shift_between(const TileList& first, const TileList& second, const Rules& rules) {
  std::vector<std::int64_t> surplus(rules.tile_count());
  for (const TileId tile : first) surplus[tile] += std::ssize(second);
  for (const TileId tile : second) surplus[tile] -= std::ssize(first);
  std::int64_t sum = 0;
  for (const std::int64_t more : surplus) sum += std::max<std::int64_t>(more, 0);
  return 100 * sum / std::ssize(first) / std::ssize(second);
}

std::size_t variety_of(TileList tiles) {
  sort_unique(tiles);
  return tiles.size();
}

class TorusFinder {
 public:
  TorusFinder(const WorldPlan& plan, const Steering& steering, Random random)
      : plan_(plan), rules_(plan.model()->rules()), steering_(steering), random_(random) {}

  /// The best start is one column all over: any line in it would have to run through every block
  /// that it meets. Failing that, a large torus repeats least. Its side has many divisors.
  [[nodiscard]] std::optional<Torus> run() const {
    const bool layered = layers_of(plan_) > 1;
    std::optional<Torus> sample = square(layered ? 12 : 24, {});
    // One room can happen to fill a small map, and would then fill the world.
    for (int more = 1; sample && more < kSamples &&
                       4 * variety_of(sample->tiles) < rules_.weighted_tiles().size();
         ++more) {
      std::optional<Torus> other =
          TorusFinder(plan_, steering_, random_.fork(more)).square(sample->grid.extent(0), {});
      if (other && variety_of(other->tiles) > variety_of(sample->tiles)) sample.swap(other);
    }
    if (!sample) sample = any_small();
    if (!sample || sample->grid.extent(2) != layers_of(plan_)) return sample;
    if (std::optional<Torus> plain = plainest_like(*sample)) return plain;
    const std::optional<Torus> large = square(layered ? 36 : 60, {});
    return large ? large : sample;
  }

 private:
  /// The column within whose frame a map comes out most like the sample. Some, such as the floor of
  /// a rectangular room, enclose nothing but themselves.
  [[nodiscard]] std::optional<Torus> plainest_like(const Torus& sample) const {
    std::optional<Torus> best;
    std::int64_t least_shift = 100;
    for (const TileList& column : calm_columns(sample, rules_)) {
      const std::optional<Torus> framed = square(layers_of(plan_) > 1 ? 16 : 32, column);
      if (!framed || 2 * variety_of(framed->tiles) < variety_of(sample.tiles)) continue;
      const std::int64_t shift = shift_between(framed->tiles, sample.tiles, rules_);
      if (shift >= least_shift) continue;
      least_shift = shift;
      best = {{{1, 1, layers_of(plan_)}, {}}, column, sample.first_repeated_layer};
    }
    return best;
  }

  [[nodiscard]] std::optional<Torus> square(int side, const TileList& frame) const {
    const Size size{side, side, layers_of(plan_)};
    return solve(size, std::int64_t{side} * side * size.depth * (400 + rules_.tile_count()), frame);
  }

  [[nodiscard]] std::optional<Torus> any_small() const {
    // Layers that repeat every 5, 7 or 8 fit no stack of 12.
    const std::vector<int> depths =
        plan_.is_endless(2) ? std::vector{kLayersOfTorus, 5, 7, 8} : std::vector{layers_of(plan_)};
    std::optional<Torus> torus;
    try_small_tori(rules_, plan_.example_sizes(), depths, [&](Size size, std::int64_t work) {
      torus = solve(size, work, {});
      return torus.has_value();
    });
    return torus;
  }

  [[nodiscard]] std::optional<Torus> solve(Size size, std::int64_t work,
                                           const TileList& frame) const {
    const Wrap wrap{true, true, !plan_.has_floor()};
    Problem problem{plan_.model(),
                    {size, wrap},
                    plan_.restrictions_everywhere(world_box({}, size)),
                    size,
                    wrap};
    for (int z = 0; z < std::ssize(frame); ++z)
      problem.restrictions.push_back(
          {{{{0, 0, z}, {size.width, 1, 1}}, {{0, 0, z}, {1, size.height, 1}}}, {frame[z]}, {}});
    if (!plan_.is_endless(2) || !plan_.has_floor()) return solve(problem, work);

    // Above a floor, the tiling goes on from a layer that comes twice, or stands on itself.
    Problem capped = problem;
    capped.restrictions.push_back(
        {{capped.grid.face(kUp)},
         rules_.tiles_where([&](TileId tile) { return contains(rules_.beside(tile, kUp), tile); }),
         {}});
    std::optional<Torus> torus = solve(capped, work);
    if (torus) {
      torus->first_repeated_layer = size.depth - 1;
      return torus;
    }
    torus = solve(problem, work);
    const Cell layer = problem.grid.stride(2);
    for (int lower = size.depth - 2; torus && lower >= 0; --lower) {
      if (!std::equal(torus->tiles.end() - layer, torus->tiles.end(), &torus->tiles[lower * layer]))
        continue;
      torus->first_repeated_layer = lower + 1;
      return torus;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Torus> solve(const Problem& problem, std::int64_t work) const {
    Solver solver(problem, {.work_limit = work}, random_);
    if (!steering_.plan().empty()) solver.set_bias(steering_.bias_to_hub(problem.grid));
    solver.advance(kAllWork);
    if (solver.outcome() != Outcome::kSolved) return std::nullopt;
    return Torus{problem.grid, solver.tiles()};
  }

  const WorldPlan& plan_;
  const Rules& rules_;
  const Steering& steering_;
  Random random_;
};

}  // namespace

Patch Torus::cells_in(const WorldBox& box) const {
  Patch patch(box, TileId{0});
  TileId* cell = patch.cells.data();
  for (std::int64_t z = box.first[2]; z < box.end[2]; ++z) {
    const int layer = z >= 0 && z < first_repeated_layer
                          ? static_cast<int>(z)
                          : first_repeated_layer + floor_mod(z - first_repeated_layer,
                                                             grid.extent(2) - first_repeated_layer);
    for (std::int64_t y = box.first[1]; y < box.end[1]; ++y) {
      const TileId* row = &tiles[grid.cell({0, floor_mod(y, grid.extent(1)), layer})];
      for (int x = floor_mod(box.first[0], grid.extent(0)), left = box.extent(0); left > 0; x = 0) {
        const int count = std::min(left, grid.extent(0) - x);
        cell = std::copy_n(row + x, count, cell);
        left -= count;
      }
    }
  }
  return patch;
}

std::optional<Torus> find_torus(const WorldPlan& plan, const Steering& steering, Random random) {
  return TorusFinder(plan, steering, random).run();
}

std::pair<Outcome, Failure> explain_lack_of_torus(const WorldPlan& plan) {
  const Size size{48, 48, layers_of(plan)};
  const Problem problem{
      plan.model(), {size, {}}, plan.restrictions_everywhere(world_box({}, size)), size, {}};
  Solver solver(problem, {.work_limit = kWorkForAProof}, {});
  solver.advance(kAllWork);
  if (solver.outcome() == Outcome::kImpossible) {
    return {Outcome::kImpossible,
            {"these rules cannot fill an endless world, as " + solver.failure().message,
             {},
             solver.failure().causes}};
  }
  return {Outcome::kGaveUp,
          {formatted("these rules cannot be shown to fill an endless world: no map was found "
                     "that wraps round{}, "
                     "and so can be repeated. Add a tile that fits beside itself on every side, "
                     "or make a finite map",
                     plan.is_endless(2) ? " and goes on upward" : ""),
           {},
           {}}};
}

}  // namespace tileloom
