#include "mirrors.hpp"

#include <algorithm>
#include <tuple>

#include "orientation.hpp"
#include "pieces.hpp"
#include "pixels.hpp"
#include "voxels.hpp"

namespace tileloom {
namespace {

constexpr Orientation mirror_along(int axis) { return {axis == 0 ? 0 : 180, true}; }

std::int64_t difference(const Image& first, const Image& second) {
  std::int64_t sum = 0;
  for (std::size_t pixel = 0; pixel < std::min(first.pixels().size(), second.pixels().size());
       ++pixel) {
    const Color one = first.pixels()[pixel];
    const Color other = second.pixels()[pixel];
    sum += std::abs(one.red - other.red) + std::abs(one.green - other.green) +
           std::abs(one.blue - other.blue) + std::abs(one.alpha - other.alpha);
  }
  return sum;
}

/// Pairs entries up by their labels, or by their voxels, or else as turns of one tile by their
/// looks.
class Pairing {
 public:
  Pairing(const Model& model, int axis)
      : model_(model),
        palette_(*model.palette()),
        move_(mirror_along(axis)),
        images_(palette_.size(), kNoTile) {
    // Copies of one tile are paired before any tile may take another's.
    for (const bool same_tile : {true, false}) {
      for (std::size_t entry = 0; entry < palette_.size(); ++entry) {
        if (images_[entry] == kNoTile) pair_up(static_cast<TileId>(entry), same_tile);
      }
    }
  }

  [[nodiscard]] const TileList& images() const { return images_; }

 private:
  [[nodiscard]] bool has_labels(TileId entry) const {
    return model_.patterns() == nullptr && model_.variants()[entry].has_edges();
  }

  /// The sides that a mirror image must have. Joints and the labels of voxel faces say nothing of
  /// shape.
  [[nodiscard]] PerSide<Edge> sides_of(TileId entry, Orientation move) const {
    PerSide<Edge> edges = model_.variants()[entry].edges;
    for (const Direction side : kDirections) {
      if (is_joint(palette_[entry].part, side)) edges[side].clear();
      if (edges[side].size() == 1 && !palette_[entry].voxels.empty()) edges[side].clear();
    }
    return oriented_edges(edges, move);
  }

  [[nodiscard]] bool has_mirrored_faces(const Voxels& mirrored, const PaletteEntry& other) const {
    if (mirrored.empty() || other.voxels.empty()) return mirrored.empty() == other.voxels.empty();
    return std::all_of(kDirections.begin(), kDirections.end(), [&](Direction side) {
      return face_of(mirrored, side) == face_of(other.voxels, side);
    });
  }

  void pair_up(TileId entry, bool same_tile) {
    const PaletteEntry& own = palette_[entry];
    const Image art = oriented(own.art, move_);
    const Voxels voxels = oriented(own.voxels, move_);
    const PerSide<Edge> sides = has_labels(entry) ? sides_of(entry, move_) : PerSide<Edge>{};
    const auto is_drawn = [&](TileId tile) {
      return model_.patterns() != nullptr || model_.rules().weight(tile) > 0;
    };
    std::optional<std::tuple<bool, std::int64_t, bool, TileId>> best;
    for (std::size_t index = 0; index < palette_.size(); ++index) {
      const auto other = static_cast<TileId>(index);
      const PaletteEntry& image = palette_[other];
      if (images_[other] != kNoTile || is_drawn(other) != is_drawn(entry) ||
          image.part != oriented(own.part, move_))
        continue;
      // Tiles that were learned are known by their looks alone.
      const bool by_looks = model_.patterns() != nullptr && !art.empty();
      if (!by_looks &&
          (same_tile ? image.tile != own.tile : !has_labels(entry) || image.tags != own.tags))
        continue;
      if ((has_labels(entry) && sides_of(other, {}) != sides) || !has_mirrored_faces(voxels, image))
        continue;
      const bool is_exact =
          image.tile == own.tile && image.orientation == then(own.orientation, move_);
      const std::tuple rank{!is_exact, difference(art, image.art), other != entry, other};
      if (!best || rank < *best) best = rank;
    }
    if (!best) return;
    images_[entry] = std::get<TileId>(*best);
    images_[images_[entry]] = entry;
  }

  const Model& model_;
  const Palette& palette_;
  Orientation move_;
  TileList images_;
};

}  // namespace

TileList mirrored_entries(const Model& model, int axis) { return Pairing(model, axis).images(); }

TileList mirrored_tiles(const Model& model, int axis) {
  TileList entries = mirrored_entries(model, axis);
  const Patterns* patterns = model.patterns();
  if (patterns == nullptr) return entries;
  TileList images;
  for (TileId pattern = 0; pattern < patterns->count(); ++pattern) {
    const std::u16string window =
        patterns->moved(patterns->entries(pattern), {mirror_along(axis), entries});
    images.push_back(static_cast<TileId>(patterns->find(window).value_or(kNoTile)));
  }
  return images;
}

}  // namespace tileloom
