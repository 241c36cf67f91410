#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tileloom/recipe.hpp"

namespace tileloom {

/// The recipes that a parameter is for. kRules is both tile sets and samples.
enum class Scope : std::uint8_t { kAny, kRules, kSample, kCave };

bool is_in_scope(const Recipe& recipe, Scope scope);

/// A setting of a recipe that can be given as a line of text: a flag, or a field in a form.
struct Parameter {
  std::string name;  ///< Its key in a recipe, or in the recipe's "cave".
  std::string help;
  std::string syntax;  ///< How a value is typed, such as "WxH[xD]" or "1..8"; empty for a switch.
  std::string default_text;
  Scope scope = Scope::kAny;
};

const std::vector<Parameter>& parameters();

/// Sets a parameter from typed text; a switch takes "true" or "false". Throws Error for a bad
/// value.
void set_parameter(Recipe& recipe, std::string_view name, std::string_view text);

}  // namespace tileloom
