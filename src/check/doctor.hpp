#pragma once

#include "problem.hpp"
#include "tileloom/check.hpp"

namespace tileloom {

/// Looks for faults in a problem that was posed from `recipe`.
Diagnosis diagnose_problem(const Problem& problem, const Recipe& recipe);

}  // namespace tileloom
