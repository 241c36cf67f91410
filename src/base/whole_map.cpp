#include "whole_map.hpp"

#include <algorithm>

#include "fail.hpp"
#include "grid.hpp"
#include "text.hpp"

namespace tileloom {

void require_whole(const Map& map) {
  if (!map.palette) fail("there is no map: only a solved job has one");
  const Cell cell_count = Grid(map.size, map.wrap).cell_count();
  if (map.cells.size() != cell_count) {
    fail("a {} map needs {} cells, but this has {}", to_text(map.size), cell_count,
         map.cells.size());
  }
  const std::size_t highest = *std::max_element(map.cells.begin(), map.cells.end());
  if (highest >= map.palette->size()) {
    fail("a cell holds {}, but the palette has only {} entries", highest, map.palette->size());
  }
}

}  // namespace tileloom
