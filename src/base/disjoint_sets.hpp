#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace tileloom {

/// Union-find. The root of a set is its lowest member.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  /// A new member, in a set of its own.
  std::uint32_t add() { return parents_.emplace_back(parents_.size()); }

  std::uint32_t root(std::uint32_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  /// False if the two were in one set already.
  bool unite(std::uint32_t first, std::uint32_t second) {
    first = root(first);
    second = root(second);
    parents_[std::max(first, second)] = std::min(first, second);
    return first != second;
  }

 private:
  std::vector<std::uint32_t> parents_;
};

}  // namespace tileloom
