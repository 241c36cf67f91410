#include "whole_map.hpp"

#include <algorithm>

#include "fail.hpp"
#include "grid.hpp"
#include "text.hpp"
#include "world_box.hpp"

namespace tileloom {

void require_whole(const Map& map) {
  if (!map.palette) fail("there is no map: only a solved job has one");
  const Cell cell_count = Grid(map.size, map.wrap).cell_count();
  if (map.cells.size() != cell_count) {
    fail("a {} map needs {} cells, but this has {}", to_text(map.size), cell_count,
         map.cells.size());
  }
  if (map.origin) require_within_reach(*map.origin);
  if (!map.beyond.empty() && std::ssize(map.beyond) != map.size.width + map.size.height + 2) {
    fail("a {} window needs {} cells beyond it, but this has {}", to_text(map.size),
         map.size.width + map.size.height + 2, map.beyond.size());
  }
  std::uint16_t highest = *std::max_element(map.cells.begin(), map.cells.end());
  for (const std::uint16_t cell : map.beyond) highest = std::max(highest, cell);
  if (highest >= map.palette->size()) {
    fail("a cell holds {}, but the palette has only {} entries", highest, map.palette->size());
  }
  for (const Map& pass : map.passes) {
    require_whole(pass);
    if (pass.size != map.size)
      fail("a pass is {}, but the map is {}", to_text(pass.size), to_text(map.size));
  }
}

std::vector<Piece> pieces_of(const Map& map) {
  require_whole(map);
  const Grid grid(map.size, {});
  std::vector<Piece> pieces;
  const auto is_first = [](const PaletteEntry& entry) {
    return entry.part != Part{} && entry.part.at == Position{};
  };
  if (std::none_of(map.palette->begin(), map.palette->end(), is_first)) return pieces;
  for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
    const PaletteEntry& entry = (*map.palette)[map.cells[cell]];
    if (is_first(entry))
      pieces.push_back({entry.tile, entry.orientation, {grid.position(cell), entry.part.of}});
  }
  return pieces;
}

}  // namespace tileloom
