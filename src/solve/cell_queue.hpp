#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

#include "entropy.hpp"
#include "grid.hpp"
#include "random.hpp"

namespace tileloom {

/// The admitted cells that are still undecided, in a bucket for each rank.
class CellQueue {
 public:
  /// Leaves no cell admitted.
  void clear(Cell cell_count) {
    places_.assign(cell_count, {0, kNotAdmitted});
    for (Bucket& bucket : buckets_) bucket.size = 0;
    occupied_ = 0;
    admitted_ = 0;
  }

  [[nodiscard]] bool is_admitted(Cell cell) const { return places_[cell].rank != kNotAdmitted; }
  [[nodiscard]] bool empty() const { return occupied_ << 1 == 0; }

  [[nodiscard]] Cell decided_count() const {
    Cell waiting = 0;
    for (const Bucket& bucket : buckets_) waiting += bucket.size;
    return admitted_ - waiting;
  }

  /// Admits the cells from `first` up to `end`, all of one rank.
  void admit(Cell first, Cell end, Rank rank) {
    Bucket& bucket = buckets_[rank];
    const std::uint32_t slot = bucket.size;
    const Cell count = end - first;
    admitted_ += count;
    for (Cell i = 0; i < count; ++i) places_[first + i] = {slot + i, rank};
    if (rank == kDecided) return;
    if (slot + count > bucket.capacity) bucket.grow(count);
    std::iota(&bucket.cells[slot], &bucket.cells[slot] + count, first);
    bucket.size += count;
    occupied_ |= std::uint64_t{1} << rank;
  }

  /// Moves an admitted cell.
  void move(Cell cell, Rank rank) {
    if (places_[cell].rank != kDecided) remove(cell);
    insert(cell, rank);
  }

  /// As move() to kDecided, for a cell that is known to be waiting.
  void take(Cell cell) {
    remove(cell);
    places_[cell].rank = kDecided;
  }

  /// A cell of the lowest rank, picked by 32 random bits.
  [[nodiscard]] Cell pick(std::uint32_t bits) const {
    const Bucket& bucket = buckets_[std::countr_zero(occupied_)];
    return bucket.cells[Random::scale(bits, bucket.size)];
  }

 private:
  static constexpr Rank kNotAdmitted = kDecided + 1;

  struct Place {
    std::uint32_t slot;
    Rank rank;
  };

  struct Bucket {
    std::vector<Cell> cells;  ///< Storage, of which `size` entries are in use.
    std::uint32_t size = 0;
    std::uint32_t capacity = 0;

    [[gnu::noinline]] void grow(std::uint32_t more) {
      capacity = size + size / 2 + more + 64;
      cells.resize(capacity);
    }
  };

  void insert(Cell cell, Rank rank) {
    Bucket& bucket = buckets_[rank];
    const std::uint32_t slot = bucket.size;
    if (slot == bucket.capacity) [[unlikely]]
      bucket.grow(1);
    // The bucket of decided cells never grows. Writing to it saves an unpredictable branch.
    bucket.cells[slot] = cell;
    bucket.size = slot + static_cast<std::uint32_t>(rank != kDecided);
    places_[cell] = {slot, rank};
    occupied_ |= std::uint64_t{1} << rank;
  }

  void remove(Cell cell) {
    const Place place = places_[cell];
    Bucket& bucket = buckets_[place.rank];
    const std::uint32_t size = --bucket.size;
    const Cell last = bucket.cells[size];
    bucket.cells[place.slot] = last;
    places_[last].slot = place.slot;
    occupied_ ^= static_cast<std::uint64_t>(size == 0) << place.rank;
  }

  std::vector<Place> places_;
  std::array<Bucket, kDecided + 1> buckets_;
  std::uint64_t occupied_ = 0;
  Cell admitted_ = 0;
};

}  // namespace tileloom
