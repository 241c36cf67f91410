#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <utility>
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
    if (std::cmp_less(limits_[rank] - tops_[rank], count)) make_room(rank, count);
    std::iota(tops_[rank], tops_[rank] + count, first);
    tops_[rank] += count;
    waiting_ += count;
    occupied_ |= std::uint64_t{1} << rank;
  }

  /// Moves a cell to rank_of(), if it is admitted. Ranks cannot be predicted, so the usual path
  /// does not branch on them: even decided cells go in a bucket, from which nothing picks.
  template <class RankOf>
  [[gnu::always_inline]] void move(std::size_t cell, const RankOf& rank_of) {
    const Rank old = ranks_[cell];
    if (old >= kDecided) [[unlikely]] {
      if (old == kNotAdmitted) return;
      ++waiting_;
    }
    const Rank rank = rank_of();
    if (tops_[rank] == limits_[rank]) [[unlikely]]
      make_room(rank, 1);
    ranks_[cell] = static_cast<std::uint16_t>(rank);
    *tops_[rank] = static_cast<Cell>(cell);
    tops_[rank] += static_cast<std::size_t>(rank != old);
    waiting_ -= static_cast<Cell>(rank == kDecided);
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
      Cell* first = buckets_[rank].data();
      const auto size = static_cast<std::uint32_t>(tops_[rank] - first);
      Cell& entry = first[Random::scale(bits, size)];
      const Cell cell = entry;
      entry = *--tops_[rank];
      occupied_ ^= static_cast<std::uint64_t>(size == 1) << rank;
      if (ranks_[cell] == rank) return cell;
    }
  }

 private:
  static constexpr Rank kNotAdmitted = kDecided + 1;
  static constexpr std::uint32_t kLeastRoom = 2048;

  void drop_entries() {
    for (Rank rank = 0; rank <= kDecided; ++rank)
      tops_[rank] = limits_[rank] = buckets_[rank].data();
    occupied_ = 0;
  }

  /// Keeps one entry for each cell of this rank, so that a long job does not fill the memory.
  [[gnu::noinline]] void make_room(Rank rank, std::uint32_t more) {
    std::vector<Cell>& bucket = buckets_[rank];
    const std::size_t size = rank == kDecided ? 0 : tops_[rank] - bucket.data();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < size; ++i) {
      const Cell cell = bucket[i];
      const bool current = ranks_[cell] == rank;
      // For the moment, so that a second entry counts as stale.
      ranks_[cell] = current ? kNotAdmitted : ranks_[cell];
      bucket[kept] = cell;
      kept += static_cast<std::size_t>(current);
    }
    for (std::size_t i = 0; i < kept; ++i) ranks_[bucket[i]] = static_cast<std::uint16_t>(rank);
    const std::size_t limit = 2 * kept + more + kLeastRoom;
    if (bucket.size() < limit) bucket.resize(limit);
    tops_[rank] = bucket.data() + kept;
    limits_[rank] = bucket.data() + limit;
  }

  std::vector<std::uint16_t> ranks_;
  /// Storage for each rank, in use up to its top.
  std::array<std::vector<Cell>, kDecided + 1> buckets_;
  std::array<Cell*, kDecided + 1> tops_{};
  /// Where stale entries are cleared out. That reorders the picks, so unlike the storage it is not
  /// carried over from earlier maps.
  std::array<Cell*, kDecided + 1> limits_{};
  std::uint64_t occupied_ = 0;
  Cell admitted_ = 0;
  Cell waiting_ = 0;
};

}  // namespace tileloom
