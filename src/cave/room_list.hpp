#pragma once

#include <vector>

#include "regions.hpp"
#include "tileloom/map.hpp"

namespace tileloom {

/// A room for each region, in the same order.
std::vector<Room> rooms_of(const Regions& regions);

}  // namespace tileloom
