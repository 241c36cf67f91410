// A breadth-first search on patches of 8x8 cells, each one word, so that a step moves a stretch of
// the front at a time.
#include "farthest.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

namespace tileloom {
namespace {

using Word = BitGrid::Word;

constexpr Word kWestColumn = 0x0101010101010101;
constexpr Word kEastColumn = kWestColumn << 7;

struct Patch {
  Word unvisited = 0;
  Word entering = 0;  ///< The cells that the front reaches in this step.
};

struct Stretch {
  std::uint32_t patch;
  Word cells;
};

}  // namespace

Position farthest_from(const BitGrid& blocked, Position from) {
  // A margin of empty patches, which rows share, stops the front at the edge.
  const int columns = (blocked.width() + 7) / 8 + 1;
  std::vector<Patch> patches(static_cast<std::size_t>(columns) * ((blocked.height() + 7) / 8 + 2));
  for (int y = 0; y < blocked.height(); ++y) {
    Patch* row = &patches[(y / 8 + 1) * columns];
    const Word* words = blocked.row(y);
    for (int column = 0; column + 1 < columns; ++column) {
      row[column].unvisited |= (~words[column / 8] >> column % 8 * 8 & 0xFF) << y % 8 * 8;
    }
  }

  std::vector<Stretch> front{{static_cast<std::uint32_t>((from.y / 8 + 1) * columns + from.x / 8),
                              Word{1} << (from.y % 8 * 8 + from.x % 8)}};
  patches[front[0].patch].unvisited ^= front[0].cells;
  std::vector<std::uint32_t> entered;
  for (;;) {
    entered.resize(std::max(entered.size(), 5 * front.size()));
    std::size_t count = 0;
    const auto enter = [&](std::uint32_t index, Word cells) {
      Patch& patch = patches[index];
      cells &= patch.unvisited;
      entered[count] = index;
      count += static_cast<std::size_t>(cells != 0) & static_cast<std::size_t>(patch.entering == 0);
      patch.unvisited ^= cells;
      patch.entering |= cells;
    };
    for (const auto [index, cells] : front) {
      enter(index,
            (cells & ~kEastColumn) << 1 | (cells & ~kWestColumn) >> 1 | cells << 8 | cells >> 8);
      enter(index + 1, (cells & kEastColumn) >> 7);
      enter(index - 1, (cells & kWestColumn) << 7);
      enter(index + columns, cells >> 56);
      enter(index - columns, cells << 56);
    }
    if (count == 0) break;
    front.resize(count);
    for (std::size_t i = 0; i < count; ++i)
      front[i] = {entered[i], std::exchange(patches[entered[i]].entering, 0)};
  }
  const auto patch = static_cast<int>(front[0].patch);
  const int bit = std::countr_zero(front[0].cells);
  return {patch % columns * 8 + bit % 8, (patch / columns - 1) * 8 + bit / 8};
}

}  // namespace tileloom
