#pragma once

#include "problem.hpp"
#include "tileloom/check.hpp"

/// What the doctor learns by solving.
namespace tileloom {

/// Solves a small map of the rules alone for many seeds, and reports how often and where it went
/// wrong.
void measure_conflicts(const Problem& problem, Diagnosis& diagnosis);

/// Looks for a small map that wraps, which can be repeated to fill any size.
void find_torus(const Problem& problem, Diagnosis& diagnosis);

/// Pins that are impossible together, and none of which can be spared for that. Empty if the
/// problem is impossible without any.
std::vector<std::string> clashing_pins(const Problem& problem);

/// Enough for the proofs that come quickly, in about a tenth of a second.
inline constexpr std::int64_t kTrialWork = 4'000'000;

}  // namespace tileloom
