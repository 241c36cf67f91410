#pragma once

#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "strata.hpp"

namespace tileloom {

/// What the windows of one world share: the blocks that were used last, and idle makers. Any thread
/// may call it. Two that want the same missing block both make it, which is rare and gives the
/// same.
class Workshop {
 public:
  using SharedBlock = std::shared_ptr<const Block>;

  Workshop(std::unique_ptr<const Strata> strata, std::int64_t cache_bytes)
      : strata_(std::move(strata)), most_bytes_(cache_bytes) {}

  [[nodiscard]] const Strata& strata() const { return *strata_; }

  /// Null if it is not in the cache.
  SharedBlock find(const BlockId& id);
  void keep(const BlockId& id, const SharedBlock& block);
  [[nodiscard]] std::int64_t cached_bytes() const;

  std::unique_ptr<BlockMaker> take_maker();
  void return_maker(std::unique_ptr<BlockMaker> maker);

 private:
  using Entries = std::list<std::pair<BlockId, SharedBlock>>;

  std::unique_ptr<const Strata> strata_;
  std::int64_t most_bytes_;

  mutable std::mutex mutex_;
  Entries entries_;  ///< The one used last comes first.
  std::map<BlockId, Entries::iterator> index_;
  std::int64_t bytes_ = 0;
  std::vector<std::unique_ptr<BlockMaker>> idle_;
};

}  // namespace tileloom
