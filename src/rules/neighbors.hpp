#pragma once

#include <optional>

#include "grid.hpp"
#include "tileloom/recipe.hpp"

namespace tileloom {

/// Whether a finished map touches this side, in place of the border.
bool has_neighbor(const Recipe& recipe, Direction side);

struct Enlargement {
  Recipe recipe;
  Box own;  ///< The part of its map that was asked for.
};

/// Patterns of several cells lie across the seam to a neighbour. So such a map is made larger, with
/// the neighbours' nearest cells painted in. Nothing for any other recipe.
std::optional<Enlargement> enlarged_over_neighbors(const Recipe& recipe);

}  // namespace tileloom
