#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "problem.hpp"
#include "tileloom/result.hpp"

/// Explanations of why there is no map.
namespace tileloom {

/// The restrictions at these indices leave no tile for `cell`, before any choice is made.
Failure emptied_at_start(const Problem& problem, Cell cell,
                         const std::vector<std::size_t>& culprits);

/// Every choice was tried, and the last one failed at `cell`.
Failure search_exhausted(const Problem& problem, Cell cell);

Failure work_limit_reached(const Problem& problem, std::optional<Cell> last_conflict,
                           std::int64_t limit);

}  // namespace tileloom
