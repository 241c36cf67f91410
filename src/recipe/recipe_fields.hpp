#pragma once

#include <vector>

#include "codec.hpp"
#include "tileloom/parameters.hpp"

namespace tileloom {

/// The fields of a recipe that are also flags.
const std::vector<Field<Recipe>>& parameter_fields();

/// Those, and the fields that hold the rules or the cave.
const std::vector<Field<Recipe>>& recipe_fields();

const Codec<Recipe>& recipe_codec();

/// The keys of "cave". Those that can be typed as text are flags too.
const std::vector<Field<Cave>>& cave_fields();

/// The recipes that a top-level key is for.
Scope scope_of(std::string_view key);

/// Throws Error for a setting that is out of range, or that a cave would have to ignore.
void require_sound_settings(const Recipe& recipe);

}  // namespace tileloom
