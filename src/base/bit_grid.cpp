#include "bit_grid.hpp"

#include <algorithm>
#include <array>

namespace tileloom {
namespace {

using Word = BitGrid::Word;

/// Calls visit(index, bits) for each word of a row that holds cells of the run.
template <class Visit>
void for_each_word(int begin, int end, const Visit& visit) {
  for (int index = begin / 64; index * 64 < end; ++index) {
    const int first = std::max(begin - index * 64, 0);
    const int last = std::min(end - 1 - index * 64, 63);
    visit(index, BitGrid::kAllSet << first & BitGrid::kAllSet >> (63 - last));
  }
}

/// Swaps the off-diagonal quarters of the square, then those of its quarters, and so on.
void transpose(std::array<Word, 64>& square) {
  Word low_halves = 0xFFFFFFFF;
  for (int half = 32; half > 0; half /= 2, low_halves ^= low_halves << half) {
    for (int row = 0; row < 64; row = (row + half + 1) & ~half) {
      const Word differences = (square[row] >> half ^ square[row + half]) & low_halves;
      square[row] ^= differences << half;
      square[row + half] ^= differences;
    }
  }
}

}  // namespace

BitGrid::BitGrid(int width, int height, bool value)
    : width_(width),
      height_(height),
      stride_((words() + kWordsPerVector - 1) / kWordsPerVector * kWordsPerVector + 2),
      words_((height + 2) * stride_, kAllSet) {
  for (int y = 0; y < height && !value; ++y) set_run(y, 0, width, false);
}

void BitGrid::seal(int y) {
  Word* words = row(y);
  words[width_ / 64] |= kAllSet << width_ % 64;
  std::fill(words + width_ / 64 + 1, words + stride_ - 1, kAllSet);
}

void BitGrid::set_run(int y, int begin, int end, bool value) {
  Word* words = row(y);
  for_each_word(begin, end, [&](int index, Word bits) {
    words[index] = value ? words[index] | bits : words[index] & ~bits;
  });
}

bool BitGrid::run_has(int y, int begin, int end, bool value) const {
  const Word* words = row(y);
  Word found = 0;
  for_each_word(begin, end, [&](int index, Word bits) {
    found |= (value ? words[index] : ~words[index]) & bits;
  });
  return found != 0;
}

void BitGrid::set_rim(bool value) {
  set_run(0, 0, width_, value);
  set_run(height_ - 1, 0, width_, value);
  for (int y = 0; y < height_; ++y) {
    set(0, y, value);
    set(width_ - 1, y, value);
  }
}

BitGrid BitGrid::part(int x, int y, int width, int height) const {
  BitGrid result(width, height, true);
  const int shift = x % 64;
  for (int line = 0; line < height; ++line) {
    const Word* words = row(y + line) + x / 64;
    for (int index = 0; index < result.words(); ++index)
      result.row(line)[index] = words[index] >> shift | words[index + 1] << 1 << (63 - shift);
    result.seal(line);
  }
  return result;
}

BitGrid BitGrid::transposed() const {
  BitGrid result(height_, width_, true);
  std::array<Word, 64> square{};
  for (int band = 0; band < result.words(); ++band) {
    for (int index = 0; index < words(); ++index) {
      for (int i = 0; i < 64; ++i) square[i] = row(std::min(band * 64 + i, height_))[index];
      transpose(square);
      for (int i = 0; i < std::min(64, width_ - index * 64); ++i)
        result.row(index * 64 + i)[band] = square[i];
    }
  }
  return result;
}

}  // namespace tileloom
