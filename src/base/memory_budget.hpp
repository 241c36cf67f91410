#pragma once

#include <cstdint>

#include "tileloom/recipe.hpp"

namespace tileloom {

/// Adds up the memory that an input is about to take, since a small file can ask for a great deal.
class MemoryBudget {
 public:
  /// Throws Error past the limit.
  void take(std::int64_t bytes);

 private:
  std::int64_t taken_ = 0;
};

/// Estimates, in bytes.
std::int64_t memory_of(const Image& image);
/// Of its name, labels and tags, which every copy of it repeats.
std::int64_t memory_of_words(const Tile& tile);

}  // namespace tileloom
