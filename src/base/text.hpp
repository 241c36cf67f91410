#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tileloom/error.hpp"
#include "tileloom/geometry.hpp"

/// The wording that messages share.
namespace tileloom {

/// "48x48", or "48x48x4".
std::string to_text(Size size);

/// "(3, 2)", or "(3, 2, 1)" above the lowest layer.
std::string to_text(WorldPosition position);

/// As printable(), in double quotes and with a long tail cut.
std::string in_quotes(std::string_view text);

/// "a, b and c". Items past the first few are only counted.
std::string listed(const std::vector<std::string>& items, std::string_view last_joint = "and");

/// As listed(), with each name in quotes.
std::string listed_names(std::vector<std::string> names, std::string_view last_joint = "and");

/// `; did you mean "x"?` with the known word nearest to `word`; empty if none is known.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& known);

/// Whether `word` looks like a misspelling of one of these lower-case words.
bool is_near_any(std::string_view word, const std::vector<std::string>& known);

std::string ascii_lower(std::string_view text);

}  // namespace tileloom
