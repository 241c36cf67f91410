#pragma once

#include <vector>

#include "problem.hpp"
#include "tileloom/check.hpp"

namespace tileloom {

/// Checks a problem's constraints, with none of the code that met them. `entries` has an entry of
/// the model's palette for each cell of the map. Returns the shortest route of the first constraint
/// that has a start and an exit.
std::vector<Position> verify_constraints(const Problem& problem, const TileList& entries,
                                         Verdict& verdict);

void verify_shares(const Model& model, const std::vector<Share>& shares, const TileList& entries,
                   Verdict& verdict);

}  // namespace tileloom
