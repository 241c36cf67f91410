#include "automaton.hpp"

#include <array>
#include <bit>
#include <cmath>

#include "world_box.hpp"

namespace tileloom {

using Word = BitGrid::Word;

namespace {

constexpr int kDigits = 8;

unsigned chance_of(double percent) {
  return static_cast<unsigned>(std::lround(percent * (1 << kDigits) / 100));
}

Word random_word(unsigned chance, Random& stream) {
  // AND with random bits halves the chance of a set bit, and OR halves that of a clear one. So the
  // binary digits of a chance, lowest first, say how to reach it.
  Word bits = 0;
  for (int digit = 0; digit < kDigits; ++digit) {
    const Word coins = stream.next();
    bits = (chance >> digit & 1) != 0 ? bits | coins : bits & coins;
  }
  return chance >> kDigits != 0 ? BitGrid::kAllSet : bits;
}

}  // namespace

void fill_randomly(BitGrid& walls, double percent, Random random) {
  const unsigned chance = chance_of(percent);
  for (int y = 0; y < walls.height(); ++y) {
    Random stream = random.fork(y);
    Word* row = walls.row(y);
    for (int index = 0; index < walls.words(); ++index) row[index] = random_word(chance, stream);
    walls.seal(y);
  }
}

void fill_endlessly(BitGrid& walls, std::int64_t x, std::int64_t y, double percent, Random random) {
  const unsigned chance = chance_of(percent);
  BitGrid aligned(walls.width() + 64, walls.height(), true);
  for (int row = 0; row < aligned.height(); ++row) {
    const Random line = random.fork(y + row);
    for (int index = 0; index < aligned.words(); ++index) {
      Random stream = line.fork(floor_div(x, 64) + index);
      aligned.row(row)[index] = random_word(chance, stream);
    }
  }
  walls = aligned.part(floor_mod(x, 64), 0, walls.width(), walls.height());
}

void step_in_place(BitGrid& walls, LifeRule rule) {
  // A window is three columns of three bits, the newest column lowest.
  constexpr unsigned kCenter = 1U << 4;
  std::array<std::uint8_t, 512> next_state{};
  for (unsigned window = 0; window < next_state.size(); ++window) {
    const int counts = (window & kCenter) != 0 ? rule.survival : rule.birth;
    next_state[window] = counts >> std::popcount(window & ~kCenter) & 1;
  }
  // Rows are contiguous and columns are not, and the neighbourhood is the same either way round.
  BitGrid grid = walls.transposed();
  for (int y = 0; y < grid.height(); ++y) {
    const auto column = [&](int x) {
      return static_cast<unsigned>(grid.at(x, y - 1)) | static_cast<unsigned>(grid.at(x, y)) << 1 |
             static_cast<unsigned>(grid.at(x, y + 1)) << 2;
    };
    unsigned window = column(-1) << 3 | column(0);
    for (int first = 0; first < grid.width(); first += 64) {
      Word bits = 0;
      for (int x = first; x < std::min(first + 64, grid.width()); ++x) {
        window = (window << 3 | column(x + 1)) % 512;
        const Word wall = next_state[window];
        window = (window & ~kCenter) | static_cast<unsigned>(wall) * kCenter;
        bits |= wall << (x - first);
      }
      grid.row(y)[first / 64] = bits;
    }
    grid.seal(y);
  }
  walls = grid.transposed();
}

}  // namespace tileloom
