#include "cave_plan.hpp"

#include <array>
#include <cstring>

#include "fail.hpp"
#include "grid.hpp"
#include "sketch.hpp"
#include "text.hpp"
#include "tileloom/mesh.hpp"

namespace tileloom {
namespace {

Palette cave_palette() {
  const std::vector<std::string> solid{std::string(kSolidTag)};
  // Dark and light enough that the picture of a cave can be read back as a sketch.
  return {{"floor", "floor", {}, {}, {kFloorMark}, {232, 220, 196}, {}},
          {"wall", "wall", {}, solid, {kWallMark}, {58, 52, 62}, {}},
          {"border", "border", {}, solid, {kWallMark}, {24, 22, 28}, {}}};
}

void shift(Level& level, int by) {
  const auto move = [&](Position& cell) { cell = {cell.x + by, cell.y + by}; };
  move(level.start);
  move(level.exit);
  for (Room& room : level.rooms) {
    move(room.center);
    move(room.corner);
  }
  for (Passage& passage : level.passages) {
    move(passage.from);
    move(passage.to);
  }
}

/// The tiles of eight cells, for each byte of wall bits.
constexpr auto kTilesOfByte = [] {
  std::array<std::array<std::uint16_t, 8>, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    for (int bit = 0; bit < 8; ++bit)
      table[byte][bit] = (byte >> bit & 1) != 0 ? kWallTile : kFloorTile;
  }
  return table;
}();

}  // namespace

void expand_row(const BitGrid& walls, int y, std::uint16_t* tiles) {
  const BitGrid::Word* words = walls.row(y);
  for (int x = 0, width = walls.width(); x < width; x += 8) {
    const auto& eight = kTilesOfByte[words[x / 64] >> x % 64 & 0xFF];
    std::memcpy(tiles + x, eight.data(), sizeof eight);
  }
}

CavePlan::CavePlan(const Recipe& recipe)
    : cave(recipe.cave.value_or(Cave{})),
      size(Grid(recipe.size, {}).size()),
      map_size(Grid({size.width + 2 * cave.border, size.height + 2 * cave.border}, {}).size()),
      passes(within("rule", [&] { return parse_passes(cave.rule, cave.steps); })),
      palette(std::make_shared<Palette>(cave_palette())) {
  if (size.depth > 1) fail("size {} has layers, but a cave is flat", to_text(size));
  if (!cave.from.empty()) {
    const Size drawn = within("from", [&] { return size_of(cave.from); });
    if (drawn != size) {
      fail("the size is {}, but the grid to start from is {}; leave the size out", to_text(size),
           to_text(drawn));
    }
    from.emplace(cave.from, size);
  }
  if (!cave.mask.empty()) within("mask", [&] { mask.emplace(cave.mask, size); });
}

void CavePlan::force_cells(BitGrid& walls) const {
  if (cave.closed) walls.set_rim(true);
  if (mask) mask->apply(walls);
}

Map CavePlan::map_of(const BitGrid& walls, std::optional<Level> level) const {
  Map map{map_size, {}, {}, palette, {}, std::move(level)};
  if (map.level) shift(*map.level, cave.border);
  std::vector<std::uint16_t>& cells = map.cells;
  cells.reserve(static_cast<std::size_t>(map_size.width) * map_size.height);
  cells.resize(cave.border * (map_size.width + 1), kBorderTile);
  std::vector<std::uint16_t> row(walls.words() * 64);
  for (int y = 0; y < size.height; ++y) {
    expand_row(walls, y, row.data());
    cells.insert(cells.end(), row.begin(), row.begin() + size.width);
    cells.insert(cells.end(), 2 * cave.border, kBorderTile);
  }
  cells.resize(static_cast<std::size_t>(map_size.width) * map_size.height, kBorderTile);
  return map;
}

}  // namespace tileloom
