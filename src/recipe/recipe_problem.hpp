#pragma once

#include "problem.hpp"

namespace tileloom {

/// Checks a recipe and compiles it. One-sided rules are kept, for the caller to refuse or report.
Problem problem_of(const Recipe& recipe);

}  // namespace tileloom
