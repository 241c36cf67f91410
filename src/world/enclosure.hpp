#pragma once

#include "patch.hpp"
#include "problem.hpp"

namespace tileloom {

/// Limits the outermost cells of a box to the tiles that fit those round it, where `around` has
/// any.
void enclose(Problem& problem, const WorldBox& box, const Patch& around);

}  // namespace tileloom
