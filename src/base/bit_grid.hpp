#pragma once

#include <cstdint>
#include <vector>

namespace tileloom {

/// A flat grid of bits, 64 cells to a word. Everything outside it reads as set, for at least one
/// cell beyond each edge and one word beyond each end of a row.
class BitGrid {
 public:
  using Word = std::uint64_t;
  static constexpr Word kAllSet = ~Word{0};
  /// A row has room for a multiple of this many words, so that vectors need no remainder loop.
  static constexpr int kWordsPerVector = 4;

  BitGrid() = default;
  BitGrid(int width, int height, bool value);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  /// The words of a row that hold cells.
  [[nodiscard]] int words() const { return (width_ + 63) / 64; }

  /// y is from -1 to height(). Whoever writes whole words calls seal() afterwards.
  Word* row(int y) { return &words_[(y + 1) * stride_ + 1]; }
  [[nodiscard]] const Word* row(int y) const { return &words_[(y + 1) * stride_ + 1]; }
  /// Sets the bits beyond the last cell of a row again.
  void seal(int y);

  [[nodiscard]] bool at(int x, int y) const { return (row(y)[x >> 6] >> (x & 63) & 1) != 0; }
  void set(int x, int y, bool value) {
    Word& word = row(y)[x >> 6];
    word = (word & ~(Word{1} << (x & 63))) | static_cast<Word>(value) << (x & 63);
  }

  // Cells of one row, from `begin` up to `end`.
  void set_run(int y, int begin, int end, bool value);
  [[nodiscard]] bool run_has(int y, int begin, int end, bool value) const;

  /// Gives this value to the outermost cells.
  void set_rim(bool value);

  [[nodiscard]] BitGrid transposed() const;
  /// The rectangle must lie inside the grid.
  [[nodiscard]] BitGrid part(int x, int y, int width, int height) const;

 private:
  int width_ = 0;
  int height_ = 0;
  std::ptrdiff_t stride_ = 0;
  std::vector<Word> words_;
};

}  // namespace tileloom
