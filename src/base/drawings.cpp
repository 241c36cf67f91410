#include "drawings.hpp"

#include <algorithm>

#include "fail.hpp"
#include "grid.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"
#include "tileloom/recipe.hpp"
#include "utf8.hpp"
#include "whole_map.hpp"

namespace tileloom {

void require_whole(const Drawing& drawing) {
  const Cell count = Grid(drawing.size, {}).cell_count();
  if (drawing.cells.size() != count)
    fail("a {} grid needs {} cells, but this has {}", to_text(drawing.size), count,
         drawing.cells.size());
  for (const std::uint16_t cell : drawing.cells) {
    if (cell != Drawing::kBlank && cell >= drawing.names.size())
      fail("a cell holds {}, but there are only {} names", cell, drawing.names.size());
  }
}

void require_grid_size(std::size_t width, std::size_t height) {
  if (std::max(width, height) > limits::kMapSide)
    fail("the grid is past the limit of {} cells on a side", limits::kMapSide);
  if (std::uint64_t{width} * height > limits::kInputPixels)
    fail("the grid is past the limit of {} cells", limits::kInputPixels);
}

void DrawingBuilder::add(const std::string& name) {
  cells_.push_back(static_cast<std::uint16_t>(names_.intern(name)));
  if (names_.size() > limits::kTiles)
    fail("there are more than {} different cells, which is the limit", limits::kTiles);
}

Drawing drawing_of(const std::vector<std::string>& rows) {
  const std::size_t width = rows.empty() ? 0 : character_count(rows.front());
  if (width == 0) fail("the first row is empty");
  require_grid_size(width, rows.size());
  DrawingBuilder builder;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (const std::size_t count = character_count(rows[y]); count != width)
      fail("row {} has {} characters, but the first has {}", y + 1, count, width);
    for (const std::string_view mark : characters(rows[y])) {
      if (mark == kBlankMark) {
        builder.add_blank();
      } else {
        builder.add(std::string(mark));
      }
    }
  }
  return builder.finish({static_cast<int>(width), static_cast<int>(rows.size())});
}

Drawing drawing_of(const Map& map) {
  DrawingBuilder builder;
  for (const std::uint16_t cell : map.cells) builder.add((*map.palette)[cell].name);
  return builder.finish(map.size);
}

Neighbor neighbor_at(Position at, const Map& map) {
  require_whole(map);
  return {at, drawing_of(map)};
}

}  // namespace tileloom
