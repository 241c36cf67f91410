#include "plan.hpp"

#include <algorithm>
#include <limits>

#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

constexpr int kWholeMap = limits::kMapSide;
/// Large enough to look as if the map were solved whole, and small enough to stay in the cache.
constexpr int kLargeBlock = 128;
/// Keeps every fault close to the undecided part of the map, where it can be driven out.
constexpr int kSmallBlock = 24;
constexpr std::int64_t kLeastPatience = 4000;
constexpr std::int64_t kEndless = std::numeric_limits<std::int64_t>::max() / 2;

}  // namespace

Plan plan_attempt(Order order, Recovery recovery, const Problem& problem, std::int64_t attempt) {
  const Grid& grid = problem.grid;
  const bool free_order = order == Order::kAuto;
  if (free_order) order = Order::kEntropy;
  if (recovery == Recovery::kRestart) return {order, kWholeMap, Remedy::kAbandon};
  if (recovery == Recovery::kBacktrack) return {order, kWholeMap, Remedy::kBacktrack, kEndless};

  const std::int64_t cells = grid.cell_count();
  // Small blocks change the look, so they come only after plans that keep it.
  if (free_order && std::max({grid.extent(0), grid.extent(1), grid.extent(2)}) > kSmallBlock) {
    std::vector<Plan> opening{{order, kLargeBlock, Remedy::kSweptRepair, kLeastPatience, 25}};
    if (has_large_shapes(problem.rules())) {
      opening = {{order, kWholeMap, Remedy::kSweptRepair, 4 * kLeastPatience, 100},
                 {order, kWholeMap, Remedy::kSweptRepair, 4 * kLeastPatience, 100, 4}};
    }
    if (attempt < std::ssize(opening)) return opening[attempt];
    attempt -= std::ssize(opening);
  }

  std::vector<Plan> round{
      {order, free_order ? kSmallBlock : kWholeMap, Remedy::kSweptRepair, 2 * cells},
      {order, kWholeMap, Remedy::kFreeRepair, 12 * cells}};
  if (recovery == Recovery::kAuto)
    round.push_back({order, kWholeMap, Remedy::kBacktrack, 2 * cells});
  if (free_order) round.push_back({Order::kScanline, kWholeMap, Remedy::kFreeRepair, 2 * cells});

  Plan plan = round[attempt % std::ssize(round)];
  plan.patience = (kLeastPatience + plan.patience)
                  << std::min<std::int64_t>(attempt / std::ssize(round), 24);
  return plan;
}

Plan plan_enclosed(Order order, Recovery recovery, const Problem& problem, std::int64_t attempt) {
  if (recovery == Recovery::kRestart || recovery == Recovery::kBacktrack)
    return plan_attempt(order, recovery, problem, attempt);
  return {order == Order::kAuto ? Order::kEntropy : order,
          kWholeMap,
          Remedy::kFreeRepair,
          5 * (1 + attempt) * problem.grid.cell_count(),
          0,
          attempt == 0 ? 1 : 4,
          true};
}

Plan plan_mending(const Problem& problem) {
  const Remedy remedy = problem.wrap == Wrap{} ? Remedy::kSweptRepair : Remedy::kFreeRepair;
  return {Order::kEntropy, kWholeMap, remedy,
          25 * kLeastPatience + std::int64_t{20} * problem.grid.cell_count()};
}

}  // namespace tileloom
