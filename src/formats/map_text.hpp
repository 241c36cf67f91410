#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "tileloom/map.hpp"

namespace tileloom {

struct Separators {
  std::string_view cells;
  std::string_view rows;
  std::string_view layers;
};

/// Writes each cell as the word for its palette entry, with nothing after the last.
void write_cells(const Map& map, const std::vector<std::string>& words,
                 const Separators& separators, std::ostream& out);

void write_map_csv(const Map& map, std::ostream& out);

/// Symbols if every tile has one; otherwise names.
void write_map_text(const Map& map, std::ostream& out);

}  // namespace tileloom
