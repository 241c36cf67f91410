#pragma once

#include <string>
#include <vector>

#include "tileloom/drawing.hpp"

namespace tileloom {

/// The lines of a text file, without a byte-order mark, trailing space, or blank lines round them.
std::vector<std::string> lines_of(const std::string& text);

/// A character for each cell. Rows that an editor has cut short are filled with spaces again.
Drawing parse_text_grid(const std::string& text);

/// A name for each cell, between commas, semicolons or tabs. An empty field or "?" is blank.
/// If the grid is `layered`, a blank line begins the next layer; otherwise it is passed over.
Drawing parse_csv_grid(const std::string& text, bool layered = false);

}  // namespace tileloom
