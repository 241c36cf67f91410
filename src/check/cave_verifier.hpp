#pragma once

#include "tileloom/check.hpp"

namespace tileloom {

/// Checks a map against what these settings promise, with none of the cave generator's code.
Verdict verify_cave(const Cave& cave, const Map& map);

}  // namespace tileloom
