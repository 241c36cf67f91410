#pragma once

#include <benchmark/benchmark.h>

#include <filesystem>
#include <string>

#include "tileloom/tileloom.hpp"

namespace tileloom::bench {

inline Recipe project_recipe(const std::string& path) {
  return load_recipe(std::filesystem::path(TILELOOM_ROOT) / path);
}

inline Size square(const benchmark::State& state) {
  const auto side = static_cast<int>(state.range(0));
  return {side, side};
}

/// Reports the time for each cell, which is what should stay level as maps grow.
inline void report_per_cell(benchmark::State& state, Size size) {
  state.counters["per_cell"] = benchmark::Counter(
      static_cast<double>(size.width) * size.height * size.depth,
      benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert);
}

}  // namespace tileloom::bench
