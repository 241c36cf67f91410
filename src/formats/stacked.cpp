#include "stacked.hpp"

#include <limits>

#include "fail.hpp"
#include "interner.hpp"
#include "memory_budget.hpp"
#include "pixels.hpp"

namespace tileloom {
namespace {

Image art_at(const PaletteEntry& entry, Size size) {
  return entry.art.empty() ? Image(size.width, size.height, entry.color)
                           : resized(entry.art, size.width, size.height);
}

PaletteEntry stack_of(PaletteEntry low, const PaletteEntry& high, Size size) {
  low.name += '+' + high.name;
  low.tags.insert(low.tags.end(), high.tags.begin(), high.tags.end());
  if (!high.symbol.empty()) low.symbol = high.symbol;
  if (size.width > 0) {
    const Image back = art_at(low, size);
    const Image front = art_at(high, size);
    low.art = painted(size.width, size.height,
                      [&](int x, int y) { return over(front.at(x, y), back.at(x, y)); });
  }
  low.color = over(high.color, low.color);
  return low;
}

}  // namespace

Size largest_art(const Map& map) {
  Size size;
  for (const PaletteEntry& entry : *map.palette) {
    if (entry.art.width() > size.width) size = {entry.art.width(), entry.art.height()};
  }
  for (const Map& pass : map.passes) {
    if (const Size other = largest_art(pass); other.width > size.width) size = other;
  }
  return size;
}

Map stacked(const Map& map, Size size) {
  Map flat{map.size, map.wrap, map.seed, map.palette, map.cells, map.level};
  MemoryBudget budget;
  const std::int64_t art_bytes = std::int64_t{sizeof(Color)} * size.width * size.height;
  if (size != largest_art(flat)) {
    budget.take(art_bytes * std::ssize(*map.palette));
    Palette palette = *map.palette;
    for (PaletteEntry& entry : palette) entry.art = art_at(entry, size);
    flat.palette = std::make_shared<Palette>(std::move(palette));
  }
  for (const Map& pass : map.passes) {
    Interner<std::uint32_t> stacks;
    Palette palette;
    budget = {};
    for (std::size_t cell = 0; cell < flat.cells.size(); ++cell) {
      const std::uint16_t low = flat.cells[cell];
      flat.cells[cell] =
          static_cast<std::uint16_t>(stacks.intern(std::uint32_t{low} << 16 | pass.cells[cell]));
      if (stacks.size() == std::ssize(palette)) continue;
      if (stacks.size() > std::numeric_limits<std::uint16_t>::max())
        fail("the passes make too many different stacks of tiles to draw; write .json or .tmx");
      budget.take(art_bytes);
      palette.push_back(stack_of((*flat.palette)[low], (*pass.palette)[pass.cells[cell]], size));
    }
    flat.palette = std::make_shared<Palette>(std::move(palette));
  }
  return flat;
}

}  // namespace tileloom
