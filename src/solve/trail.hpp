#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tileloom {

/// A stack of words. An entry is a cell, then the candidates that it had before it changed.
/// Pushing checks nothing: call reserve() first.
class Trail {
 public:
  [[nodiscard]] std::size_t size() const { return top_ - words_.data(); }
  [[nodiscard]] const std::uint64_t* at(std::size_t offset) const { return words_.data() + offset; }

  /// Where the next entry is to be written.
  [[nodiscard]] std::uint64_t* top() const { return top_; }
  void push(std::size_t words) { top_ += words; }
  void shrink_to(std::size_t size) { top_ = words_.data() + size; }

  void reserve(std::size_t more) {
    if (size() + more > words_.size()) grow(more);
  }

 private:
  [[gnu::noinline]] void grow(std::size_t more) {
    const std::size_t used = size();
    words_.reserve(used + used / 2 + more + 1024);
    words_.resize(words_.capacity());
    shrink_to(used);
  }

  std::vector<std::uint64_t> words_;
  std::uint64_t* top_ = nullptr;
};

}  // namespace tileloom
