#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

#include "entropy.hpp"
#include "grid.hpp"
#include "random.hpp"

namespace tileloom {

/// The admitted cells that are still undecided, in a bucket for each rank. A cell that moves leaves
/// a stale entry behind, which is cheaper to skip later than to find now.
class CellQueue {
 public:
  /// Leaves no cell admitted.
  void clear(Cell cell_count) {
    ranks_.assign(cell_count, kNotAdmitted);
    admitted_ = waiting_ = 0;
    drop_entries();
  }

  [[nodiscard]] bool is_admitted(Cell cell) const { return ranks_[cell] != kNotAdmitted; }
  [[nodiscard]] bool empty() const { return waiting_ == 0; }
  [[nodiscard]] Cell decided_count() const { return admitted_ - waiting_; }

  /// Admits the cells from `first` up to `end`, all of one rank.
  void admit(Cell first, Cell end, Rank rank) {
    if (empty() && occupied_ != 0) drop_entries();
    const Cell count = end - first;
    admitted_ += count;
    std::fill_n(&ranks_[first], count, rank);
    if (rank == kDecided) return;
    Bucket& bucket = buckets_[rank];
    if (bucket.size + count > bucket.limit) make_room(rank, count);
    std::iota(&bucket.cells[bucket.size], &bucket.cells[bucket.size] + count, first);
    bucket.size += count;
    waiting_ += count;
    occupied_ |= std::uint64_t{1} << rank;
  }

  /// Moves an admitted cell. It has no branch but the rare one, as ranks cannot be predicted.
  void move(Cell cell, Rank rank) {
    Bucket& bucket = buckets_[rank];
    if (bucket.size == bucket.limit) [[unlikely]]
      make_room(rank, 1);
    const Rank old = ranks_[cell];
    const auto waits = static_cast<std::uint32_t>(rank != kDecided);
    const std::uint32_t size = bucket.size;
    ranks_[cell] = static_cast<std::uint16_t>(rank);
    bucket.cells[size] = cell;
    bucket.size = size + (waits & static_cast<std::uint32_t>(rank != old));
    waiting_ += waits - static_cast<std::uint32_t>(old != kDecided);
    occupied_ |= std::uint64_t{1} << rank;
  }

  /// As move() to kDecided, for a cell that is known to be waiting.
  void take(Cell cell) {
    ranks_[cell] = kDecided;
    --waiting_;
  }

  /// A cell of the lowest rank, picked by 32 random bits, which must then be taken.
  [[nodiscard]] Cell pick(std::uint32_t bits) {
    for (;; bits = bits * 0x9E3779B1 + 1) {
      const auto rank = static_cast<Rank>(std::countr_zero(occupied_));
      Bucket& bucket = buckets_[rank];
      const std::uint32_t size = bucket.size;
      Cell& entry = bucket.cells[Random::scale(bits, size)];
      const Cell cell = entry;
      entry = bucket.cells[size - 1];
      bucket.size = size - 1;
      occupied_ ^= static_cast<std::uint64_t>(size == 1) << rank;
      if (ranks_[cell] == rank) return cell;
    }
  }

 private:
  static constexpr Rank kNotAdmitted = kDecided + 1;
  static constexpr std::uint32_t kLeastRoom = 2048;

  struct Bucket {
    std::vector<Cell> cells;  ///< Storage, of which `size` entries are in use.
    std::uint32_t size = 0;
    /// When to clear out stale entries. That reorders the picks, so unlike the storage it is not
    /// carried over from earlier maps.
    std::uint32_t limit = 0;
  };

  void drop_entries() {
    for (Bucket& bucket : buckets_) bucket.size = bucket.limit = 0;
    occupied_ = 0;
  }

  /// Keeps one entry for each cell of this rank, so that a long job does not fill the memory.
  [[gnu::noinline]] void make_room(Rank rank, std::uint32_t more) {
    Bucket& bucket = buckets_[rank];
    std::uint32_t kept = 0;
    for (std::uint32_t i = 0; i < bucket.size; ++i) {
      const Cell cell = bucket.cells[i];
      if (ranks_[cell] != rank) continue;
      ranks_[cell] = kNotAdmitted;  // For the moment, so that a second entry counts as stale.
      bucket.cells[kept++] = cell;
    }
    for (std::uint32_t i = 0; i < kept; ++i)
      ranks_[bucket.cells[i]] = static_cast<std::uint16_t>(rank);
    bucket.size = kept;
    bucket.limit = 2 * kept + more + kLeastRoom;
    if (bucket.cells.size() < bucket.limit) bucket.cells.resize(bucket.limit);
  }

  std::vector<std::uint16_t> ranks_;
  std::array<Bucket, kDecided + 1> buckets_;
  std::uint64_t occupied_ = 0;
  Cell admitted_ = 0;
  Cell waiting_ = 0;
};

}  // namespace tileloom
