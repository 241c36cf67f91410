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

Plan plan_open(Order order, Recovery recovery, const Problem& problem, std::int64_t attempt) {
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

/// For a small area among decided cells, out of which no fault can be driven.
Plan plan_enclosed(Order order, Recovery recovery, const Problem& problem, std::int64_t attempt) {
  if (recovery == Recovery::kRestart || recovery == Recovery::kBacktrack)
    return plan_open(order, recovery, problem, attempt);
  return {order == Order::kAuto ? Order::kEntropy : order,
          kWholeMap,
          Remedy::kFreeRepair,
          5 * (1 + attempt) * problem.grid.cell_count(),
          0,
          attempt == 0 ? 1 : 4,
          true};
}

}  // namespace

Plan plan_attempt(const SolverSettings& settings, const Problem& problem, bool has_terrains,
                  std::int64_t attempt) {
  Plan plan = (settings.enclosed ? plan_enclosed : plan_open)(settings.order, settings.recovery,
                                                              problem, attempt);
  // Driving faults south would drag outlines across the terrains.
  if (has_terrains && attempt < 2 && plan.remedy == Remedy::kSweptRepair)
    plan.remedy = Remedy::kFreeRepair;
  return plan;
}

Plan plan_mending(const Problem& problem) {
  const Remedy remedy = problem.wrap == Wrap{} ? Remedy::kSweptRepair : Remedy::kFreeRepair;
  return {Order::kEntropy, kWholeMap, remedy,
          25 * kLeastPatience + std::int64_t{20} * problem.grid.cell_count()};
}

}  // namespace tileloom
