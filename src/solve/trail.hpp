#pragma once

#include <cstdint>
#include <vector>

#include "grid.hpp"

namespace tileloom {

/// A stack of cells, each with the candidates that it had before it changed.
class Trail {
 public:
  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] Cell cell(std::uint32_t entry) const { return cells_[entry]; }
  [[nodiscard]] const std::uint64_t* set(std::uint32_t entry, std::size_t words) const {
    return &sets_[entry * words];
  }

  /// Returns where the caller is to write the set.
  std::uint64_t* push(Cell cell, std::size_t words) {
    const std::uint32_t entry = size_++;
    if (entry == capacity_) [[unlikely]]
      grow(words);
    cells_[entry] = cell;
    return &sets_[entry * words];
  }

  void shrink_to(std::uint32_t size) { size_ = size; }

 private:
  [[gnu::noinline]] void grow(std::size_t words) {
    capacity_ += capacity_ / 2 + 256;
    cells_.reserve(capacity_);
    cells_.resize(capacity_);
    sets_.reserve(capacity_ * words);
    sets_.resize(capacity_ * words);
  }

  std::vector<Cell> cells_;
  std::vector<std::uint64_t> sets_;
  std::uint32_t size_ = 0;
  std::uint32_t capacity_ = 0;
};

}  // namespace tileloom
