#pragma once

#include "recipes.hpp"

namespace tileloom::test {

Recipe example(const std::string& name);

/// The window of a world that must exist.
Map window_of(const World& world, WorldPosition origin, Size size);

/// The cells of a box of a map.
std::vector<std::uint16_t> cells_in(const Map& map, Position corner, Size size);

/// The message with which this recipe is refused as a world.
std::string world_refusal(const Recipe& recipe);

}  // namespace tileloom::test
