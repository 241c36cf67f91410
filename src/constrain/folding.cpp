#include "folding.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "mirrors.hpp"
#include "posed_constraints.hpp"

namespace tileloom {

Folding::Folding(const Problem& whole) : whole_(whole) {
  std::array<std::string, 2> causes;
  for (std::size_t index = 0; index < whole.constraints.size(); ++index) {
    if (const auto* mirror = std::get_if<MirrorConstraint>(&whole.constraints[index])) {
      const int axis = std::to_underlying(mirror->axis);
      axes_ |= 1 << axis;
      images_[axis] = mirrored_tiles(*whole.model, axis);
      causes[axis] = constraint_name(whole.constraints, index);
    }
  }
  if (!is_folded()) return;
  const Grid& grid = whole.grid;
  const auto extent = [&](int axis) {
    return causes[axis].empty() ? grid.extent(axis) : (grid.extent(axis) + 1) / 2;
  };
  part_ = whole;
  part_.grid = {
      {extent(0), extent(1), grid.extent(2)},
      {grid.wraps(0) && causes[0].empty(), grid.wraps(1) && causes[1].empty(), grid.wraps(2)}};
  fold_restrictions();
  for (const int axis : {0, 1}) {
    if (!causes[axis].empty()) add_seams(axis, causes[axis]);
  }
  fold_rules();
}

std::pair<Cell, Folding::Flips> Folding::origin_of(Cell cell) const {
  if (!is_folded()) return {cell, 0};
  Coordinates at = whole_.grid.coordinates(cell);
  Flips flips = 0;
  for (const int axis : {0, 1}) {
    if (at[axis] < part_.grid.extent(axis)) continue;
    at[axis] = whole_.grid.extent(axis) - 1 - at[axis];
    flips |= 1 << axis;
  }
  return {part_.grid.cell(at), flips};
}

TileId Folding::image_of(TileId tile, Flips flips) const {
  for (const int axis : {0, 1}) {
    if (tile != kNoTile && (flips >> axis & 1) != 0) tile = images_[axis][tile];
  }
  return tile;
}

std::vector<Folding::Flips> Folding::all_flips() const {
  std::vector<Flips> all{0, 1, 2, 3};
  std::erase_if(all, [&](Flips flips) { return (flips & ~axes_) != 0; });
  return all;
}

void Folding::fold_restrictions() {
  part_.restrictions.clear();
  for (const Restriction& restriction : whole_.restrictions) {
    std::map<Flips, Restriction> by_flips;
    whole_.grid.for_each_cell(restriction.boxes, [&](Cell cell) {
      const auto [origin, flips] = origin_of(cell);
      by_flips[flips].add(part_.grid.coordinates(origin));
    });
    for (auto& entry : by_flips) {
      const Flips flips = entry.first;
      TileList tiles = whole_.rules().tiles_where(
          [&](TileId tile) { return contains(restriction.tiles, image_of(tile, flips)); });
      part_.restrictions.push_back(
          {std::move(entry.second.boxes), std::move(tiles), restriction.cause, restriction.is_pin});
    }
  }
}

void Folding::add_seams(int axis, const std::string& cause) {
  const Rules& rules = whole_.rules();
  const auto flip = static_cast<Flips>(1 << axis);
  const std::vector<Flips> all = all_flips();
  // Each test must hold for the tile, and for its image in any other mirror.
  const auto add = [&](const Box& box, const auto& holds) {
    TileList tiles = rules.tiles_where([&](TileId tile) {
      return std::all_of(all.begin(), all.end(), [&](Flips flips) {
        const TileId near = image_of(tile, flips & ~flip);
        const TileId far = image_of(tile, flips | flip);
        return near != kNoTile && far != kNoTile && far == image_of(near, flip) && holds(near, far);
      });
    });
    part_.restrictions.push_back({{box}, std::move(tiles), cause});
  };
  const Direction forward = kForward[axis];
  add(part_.grid.whole(), [](TileId, TileId) { return true; });
  add(part_.grid.face(forward), [&](TileId tile, TileId image) {
    return whole_.grid.extent(axis) % 2 == 1 ? tile == image
                                             : contains(rules.beside(tile, forward), image);
  });
  if (whole_.grid.wraps(axis))
    add(part_.grid.face(opposite(forward)),
        [&](TileId tile, TileId image) { return contains(rules.beside(image, forward), tile); });
}

/// Two tiles may touch only if their images may too.
void Folding::fold_rules() {
  const Rules& rules = whole_.rules();
  const std::vector<Flips> all = all_flips();
  std::vector<AxisRules> axes;
  for (int axis = 0; axis < (rules.layered() ? 3 : 2); ++axis) {
    std::vector<TileList> followers;
    for (TileId tile = 0; tile < static_cast<TileId>(rules.tile_count()); ++tile) {
      std::erase_if(followers.emplace_back(rules.beside(tile, kForward[axis])), [&](TileId next) {
        return !std::all_of(all.begin(), all.end(), [&](Flips flips) {
          const Direction side =
              (flips >> axis & 1) != 0 ? opposite(kForward[axis]) : kForward[axis];
          return image_of(tile, flips) != kNoTile &&
                 contains(rules.beside(image_of(tile, flips), side), image_of(next, flips));
        });
      });
    }
    axes.push_back(listed_pairs(followers));
  }
  std::vector<double> weights(rules.tile_count());
  for (std::size_t tile = 0; tile < weights.size(); ++tile)
    weights[tile] = rules.weight(static_cast<TileId>(tile));
  part_.own_rules = std::make_shared<Rules>(weights, axes);
}

TileList Folding::unfolded(TileList tiles) const {
  if (!is_folded()) return tiles;
  TileList all(whole_.grid.cell_count());
  for (Cell cell = 0; cell < all.size(); ++cell) {
    const auto [origin, flips] = origin_of(cell);
    all[cell] = image_of(tiles[origin], flips);
  }
  return all;
}

Snapshot Folding::unfolded(Snapshot snapshot) const {
  if (!is_folded()) return snapshot;
  const auto count = static_cast<std::uint32_t>(snapshot.mixes.size());
  for (Flips flips = 1; flips <= axes_; ++flips) {
    for (std::uint32_t index = 0; index < count; ++index) {
      Mix mix = snapshot.mixes[index];
      for (auto& share : mix) {
        if (const TileId image = image_of(share.first, flips & axes_); image != kNoTile)
          share.first = image;
      }
      snapshot.add(std::move(mix));
    }
  }
  std::vector<std::uint32_t> cells(whole_.grid.cell_count());
  for (Cell cell = 0; cell < cells.size(); ++cell) {
    const auto [origin, flips] = origin_of(cell);
    cells[cell] = snapshot.cells[origin] + flips * count;
  }
  snapshot.cells = std::move(cells);
  return snapshot;
}

}  // namespace tileloom
