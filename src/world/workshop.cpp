#include "workshop.hpp"

namespace tileloom {
namespace {

std::int64_t bytes_of(const Block& block) {
  constexpr std::int64_t kBookkeeping = 320;
  return kBookkeeping + 2 * std::ssize(block.patch.cells);
}

}  // namespace

Workshop::SharedBlock Workshop::find(const BlockId& id) {
  const std::scoped_lock lock(mutex_);
  const auto found = index_.find(id);
  if (found == index_.end()) return nullptr;
  entries_.splice(entries_.begin(), entries_, found->second);
  return found->second->second;
}

void Workshop::keep(const BlockId& id, const SharedBlock& block) {
  const std::scoped_lock lock(mutex_);
  if (index_.contains(id)) return;
  entries_.emplace_front(id, block);
  index_.emplace(id, entries_.begin());
  bytes_ += bytes_of(*block);
  for (; bytes_ > most_bytes_ && !entries_.empty(); entries_.pop_back()) {
    bytes_ -= bytes_of(*entries_.back().second);
    index_.erase(entries_.back().first);
  }
}

std::int64_t Workshop::cached_bytes() const {
  const std::scoped_lock lock(mutex_);
  return bytes_;
}

std::unique_ptr<BlockMaker> Workshop::take_maker() {
  const std::scoped_lock lock(mutex_);
  if (idle_.empty()) return strata_->maker();
  std::unique_ptr<BlockMaker> maker = std::move(idle_.back());
  idle_.pop_back();
  return maker;
}

void Workshop::return_maker(std::unique_ptr<BlockMaker> maker) {
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(maker));
}

}  // namespace tileloom
