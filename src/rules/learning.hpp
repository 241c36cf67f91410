#pragma once

#include "patterns.hpp"
#include "tileloom/map.hpp"
#include "tileloom/recipe.hpp"

namespace tileloom {

/// What is learned from a recipe's sample or examples.
struct Learned {
  Palette palette;
  Patterns patterns;
  Rules rules;
};

/// Throws Error if there is nothing to learn, or too much.
Learned learn(const Recipe& recipe);

}  // namespace tileloom
