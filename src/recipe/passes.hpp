#pragma once

#include "tileloom/map.hpp"
#include "tileloom/recipe.hpp"

namespace tileloom {

/// The recipe of the next pass over a map, with an area for each tile that is choosy about what
/// lies below it. Throws Error if a tile names something that no layer below has.
Recipe pass_over(const Map& below, Recipe pass);

/// How messages refer to a pass, from 0.
std::string pass_name(std::size_t index);

}  // namespace tileloom
