#pragma once

#include "problem.hpp"
#include "tileloom/check.hpp"

namespace tileloom {

/// Checks a map against a problem of the map's size, with none of the solver's code.
Verdict verify_map(const Problem& problem, const std::vector<Share>& shares, const Map& map);

}  // namespace tileloom
