#pragma once

#include <cstddef>
#include <optional>
#include <unordered_map>
#include <vector>

namespace tileloom {

/// Numbers distinct keys in order of first appearance, so that no result depends on hash order.
template <class Key>
class Interner {
 public:
  int intern(const Key& key) {
    const auto [entry, added] = numbers_.try_emplace(key, size());
    if (added) keys_.push_back(key);
    return entry->second;
  }

  [[nodiscard]] std::optional<int> find(const Key& key) const {
    const auto entry = numbers_.find(key);
    return entry == numbers_.end() ? std::nullopt : std::optional(entry->second);
  }

  [[nodiscard]] int size() const { return static_cast<int>(keys_.size()); }
  [[nodiscard]] const std::vector<Key>& keys() const { return keys_; }

 private:
  std::unordered_map<Key, int> numbers_;
  std::vector<Key> keys_;
};

}  // namespace tileloom
