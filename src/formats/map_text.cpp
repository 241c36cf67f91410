#include "map_text.hpp"

#include <algorithm>
#include <ostream>

#include "csv.hpp"
#include "text.hpp"

namespace tileloom {

void write_cells(const Map& map, const std::vector<std::string>& words,
                 const Separators& separators, std::ostream& out) {
  std::vector<std::string> followed = words;
  for (std::string& word : followed) word += separators.cells;
  const std::uint16_t* cell = map.cells.data();
  std::string line;
  for (int row = 0; row < map.size.height * map.size.depth && out; ++row) {
    line.clear();
    if (row > 0) line += row % map.size.height == 0 ? separators.layers : separators.rows;
    for (int x = 1; x < map.size.width; ++x) line += followed[*cell++];
    out << line << words[*cell++];
  }
}

void write_map_csv(const Map& map, std::ostream& out) {
  std::vector<std::string> fields;
  for (const PaletteEntry& entry : *map.palette) fields.push_back(csv_field(entry.name));
  write_cells(map, fields, {",", "\n", "\n\n"}, out);
  out << '\n';
}

void write_map_text(const Map& map, std::ostream& out) {
  const bool symbols = std::none_of(map.palette->begin(), map.palette->end(),
                                    [](const PaletteEntry& entry) { return entry.symbol.empty(); });
  std::vector<std::string> words;
  for (const PaletteEntry& entry : *map.palette) {
    words.push_back(printable(symbols ? entry.symbol : entry.name));
  }
  write_cells(map, words, {symbols ? "" : ", ", "\n", "\n\n"}, out);
  out << '\n';
}

}  // namespace tileloom
