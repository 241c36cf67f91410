#pragma once

#include <bit>
#include <cstdint>
#include <memory>

#include "grid.hpp"

namespace tileloom {

/// A first-in, first-out list with room for every cell of a grid.
class CellRing {
 public:
  // The storage is left uninitialised, because little of it is ever touched.
  explicit CellRing(Cell cell_count)
      : mask_(std::bit_ceil(cell_count + 1) - 1), cells_(new Cell[std::size_t{mask_} + 1]) {}

  [[nodiscard]] bool empty() const { return head_ == tail_; }

  /// Has no branch, for callers whose condition cannot be predicted.
  void push_if(bool wanted, Cell cell) {
    const std::uint32_t tail = tail_;
    cells_[tail & mask_] = cell;
    tail_ = tail + static_cast<std::uint32_t>(wanted);
  }

  Cell pop() { return cells_[head_++ & mask_]; }

  /// Also moves back to the front of the storage, which is in the cache.
  void clear() { head_ = tail_ = 0; }

 private:
  std::uint32_t mask_;
  std::unique_ptr<Cell[]> cells_;  // NOLINT(*-avoid-c-arrays): a vector would initialise it.
  std::uint32_t head_ = 0;
  std::uint32_t tail_ = 0;
};

}  // namespace tileloom
