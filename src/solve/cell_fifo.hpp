#pragma once

#include <algorithm>
#include <vector>

#include "grid.hpp"

namespace tileloom {

/// A first-in, first-out list of cells. Pushing checks nothing: call reserve() first.
class CellFifo {
 public:
  [[nodiscard]] bool empty() const { return head_ == tail_; }

  void reserve(std::size_t more) {
    if (static_cast<std::size_t>(cells_.data() + cells_.size() - tail_) < more) make_room(more);
  }

  /// Has no branch, for callers whose condition cannot be predicted. `wanted` is 0 or 1.
  void push_if(std::size_t wanted, Cell cell) {
    *tail_ = cell;
    tail_ += wanted;
  }

  Cell pop() { return *head_++; }

  /// Also moves back to the front of the storage, which is in the cache.
  void clear() { head_ = tail_ = cells_.data(); }

 private:
  [[gnu::noinline]] void make_room(std::size_t more) {
    const auto count = static_cast<std::size_t>(tail_ - head_);
    cells_.erase(cells_.begin(), cells_.begin() + (head_ - cells_.data()));
    cells_.resize(2 * (count + more));
    head_ = cells_.data();
    tail_ = head_ + count;
  }

  std::vector<Cell> cells_;
  Cell* head_ = nullptr;
  Cell* tail_ = nullptr;
};

}  // namespace tileloom
