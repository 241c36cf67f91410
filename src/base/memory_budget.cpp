#include "memory_budget.hpp"

#include "fail.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {

void MemoryBudget::take(std::int64_t bytes) {
  taken_ += bytes;
  if (taken_ > limits::kInputBytes) {
    fail("it needs about {} MB or more, past the limit of {} MB", taken_ >> 20,
         limits::kInputBytes >> 20);
  }
}

std::int64_t memory_of(const Image& image) {
  return std::ssize(image.pixels()) * std::int64_t{sizeof(Color)};
}

std::int64_t memory_of_words(const Tile& tile) {
  constexpr std::int64_t kEmptyWord = 32;
  std::int64_t bytes = std::ssize(tile.name) + std::ssize(tile.symbol);
  if (tile.variant_of) bytes += std::ssize(tile.variant_of->tile);
  const auto add = [&](const auto& words) {
    for (const std::string& word : words) bytes += kEmptyWord + std::ssize(word);
  };
  for (const Edge& edge : tile.edges) add(edge);
  add(tile.corners);
  add(tile.tags);
  add(tile.on);
  add(tile.not_on);
  return bytes;
}

}  // namespace tileloom
