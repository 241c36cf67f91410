#pragma once

#include <algorithm>

#include "rules.hpp"
#include "world_box.hpp"

namespace tileloom {

/// The cells of a box of the world: x fastest, then y, then z.
struct Patch {
  Patch() = default;
  Patch(const WorldBox& where, TileList tiles) : box(where), cells(std::move(tiles)) {}
  Patch(const WorldBox& where, TileId tile) : box(where), cells(where.volume(), tile) {}

  [[nodiscard]] std::size_t index(std::int64_t x, std::int64_t y, std::int64_t z) const {
    return static_cast<std::size_t>(((z - box.first[2]) * box.extent(1) + (y - box.first[1])) *
                                        box.extent(0) +
                                    (x - box.first[0]));
  }

  /// Calls visit(theirs, ours, count) for each row of cells that both patches have.
  template <class Visit>
  void for_each_shared_row(const Patch& other, const Visit& visit) {
    const WorldBox both = box.within(other.box);
    if (both.empty()) return;
    for (std::int64_t z = both.first[2]; z < both.end[2]; ++z) {
      for (std::int64_t y = both.first[1]; y < both.end[1]; ++y)
        visit(&other.cells[other.index(both.first[0], y, z)], &cells[index(both.first[0], y, z)],
              both.extent(0));
    }
  }

  void copy_from(const Patch& other) {
    for_each_shared_row(other, [](const TileId* theirs, TileId* ours, int count) {
      std::copy_n(theirs, count, ours);
    });
  }

  [[nodiscard]] Patch part(const WorldBox& inner) const {
    Patch part(inner, TileId{0});
    part.copy_from(*this);
    return part;
  }

  WorldBox box;
  TileList cells;
};

}  // namespace tileloom
