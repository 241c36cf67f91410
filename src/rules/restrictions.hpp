#pragma once

#include "problem.hpp"

/// The parts of a recipe that limit cells to certain tiles. Each throws Error for bad input.
namespace tileloom {

/// The border, the ground, the sky and the joints.
void add_boundaries(Problem& problem, const Recipe& recipe);

/// Limits each cell to the tiles whose labels show the terrain.
void add_terrain(Problem& problem, const Drawing& terrain);

/// Takes the painted cells out of the problem, and limits their neighbours. It must come last.
void add_painted(Problem& problem, const Drawing& painted);

}  // namespace tileloom
