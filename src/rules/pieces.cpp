#include "pieces.hpp"

#include "fail.hpp"
#include "grid.hpp"
#include "memory_budget.hpp"
#include "orientation.hpp"
#include "pixels.hpp"
#include "rules.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"
#include "variants.hpp"
#include "voxels.hpp"

namespace tileloom {
namespace {

Edge joint(const Tile& tile, Cell lower, int axis) {
  return {formatted("{}/{} {}", tile.name, lower, side_name(kForward[axis]))};
}

/// One label goes to every cell of a side, and a list is shared out among them.
Edge share_of(const Edge& edge, Direction side, const Grid& cells, Coordinates at) {
  if (edge.size() <= 1 || axis_of(side) == 2) return edge;
  const int along = 1 - axis_of(side);
  const std::size_t count = static_cast<std::size_t>(cells.extent(along)) * cells.extent(2);
  if (edge.size() % count != 0)
    fail("its {} side has {} cells but {} labels; give one label, or as many for each cell",
         side_name(side), count, edge.size());
  const auto length = static_cast<std::ptrdiff_t>(edge.size() / count);
  const auto first = edge.begin() + (at[2] * cells.extent(along) + at[along]) * length;
  return {first, first + length};
}

Size cell_of(Size whole, Size cells) {
  if (whole.width % cells.width + whole.height % cells.height + whole.depth % cells.depth != 0)
    fail("it is drawn at {}, which does not divide into {} cells", to_text(whole), to_text(cells));
  return {whole.width / cells.width, whole.height / cells.height, whole.depth / cells.depth};
}

void cut_piece(const Tile& whole, TileCells& cut) {
  const Grid cells(whole.size, {});
  require_tile_count(cut.tiles.size() + cells.cell_count(), "tiles, counting each cell of a piece",
                     "use smaller pieces");
  if (whole.neighbors != Tile().neighbors || !whole.gids.empty() ||
      (whole.voxels.empty() && whole.edges == Tile().edges))
    fail(
        R"(a tile with a "size" needs "edges" or "voxels", and cannot have "neighbors" or "gids")");
  if (whole.corners != Tile().corners)
    fail(R"(a tile with a "size" cannot have "corners"; list them in its "edges")");
  Tile plain = whole;
  plain.art = {};
  plain.voxels = {};
  plain.size = {1, 1, 1};
  if (!plain.variant_of) plain.variant_of = {whole.name};
  for (Cell cell = 0; cell < cells.cell_count(); ++cell) {
    const Coordinates at = cells.coordinates(cell);
    Tile& tile = cut.tiles.emplace_back(plain);
    const Part& part = cut.parts.emplace_back(Part{cells.position(cell), whole.size});
    tile.name = formatted("{}/{}", whole.name, cell);
    for (const Direction side : kDirections) {
      const int axis = axis_of(side);
      tile.edges[side] =
          is_joint(part, side)
              ? joint(whole, sign_of(side) > 0 ? cell : cell - cells.stride(axis), axis)
              : share_of(whole.edges[side], side, cells, at);
    }
    if (!whole.art.empty()) {
      const Size size =
          cell_of({whole.art.width(), whole.art.height(), whole.size.depth}, whole.size);
      tile.art =
          cropped(whole.art, at[0] * size.width, at[1] * size.height, size.width, size.height);
    }
    if (!whole.voxels.empty()) {
      const Size size = cell_of(size_of(whole.voxels), whole.size);
      tile.voxels = cropped(whole.voxels,
                            {at[0] * size.width, at[1] * size.height, at[2] * size.depth}, size);
    }
  }
}

}  // namespace

TileCells cut_pieces(const std::vector<Tile>& tiles) {
  MemoryBudget budget;
  for (const Tile& tile : tiles) {
    const auto copies = static_cast<double>(orientations(tile.transforms).size()) *
                        tile.size.width * tile.size.height * tile.size.depth;
    // More copies than that are refused for their number.
    if (copies >= 0 && copies <= limits::kTiles)
      budget.take(static_cast<std::int64_t>(copies) * memory_of_words(tile));
  }
  TileCells cells;
  for (const Tile& tile : tiles) {
    if (tile.size == Size{1, 1, 1}) {
      cells.tiles.push_back(tile);
      cells.parts.emplace_back();
    } else {
      within("tile " + in_quotes(tile.name), [&] { cut_piece(tile, cells); });
    }
  }
  return cells;
}

Part oriented(const Part& part, Orientation orientation) {
  const auto [x, y, z] = oriented({part.at.x, part.at.y, part.at.z}, part.of, orientation);
  const bool sideways = orientation.rotation % 180 != 0;
  return {{x, y, z}, sideways ? Size{part.of.height, part.of.width, part.of.depth} : part.of};
}

}  // namespace tileloom
