#pragma once

#include <vector>

#include "codec.hpp"

namespace tileloom {

/// The fields of a recipe that are also flags.
const std::vector<Field<Recipe>>& parameter_fields();

/// Those, and the fields that hold the rules.
std::vector<Field<Recipe>> recipe_fields();

/// Whether a parameter means something only when the rules come from a sample.
bool is_sample_parameter(std::string_view key);

/// Throws Error if a program has set a parameter to something that a file could not.
void require_parameters_in_range(const Recipe& recipe);

}  // namespace tileloom
