#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "rules.hpp"
#include "tileloom/geometry.hpp"

namespace tileloom {

/// Looks for a small map that wraps round. Calls solves(size, work) with each of `depths`, on the
/// `likely` sizes and then on all small ones, until it returns true or the search has cost too
/// much.
void try_small_tori(const Rules& rules, std::vector<Size> likely, const std::vector<int>& depths,
                    const std::function<bool(Size size, std::int64_t work)>& solves);

}  // namespace tileloom
