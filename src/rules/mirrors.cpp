#include "mirrors.hpp"

#include <algorithm>
#include <map>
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
    std::map<std::string, std::size_t> pieces;
    for (std::size_t index = 0; index < palette_.size(); ++index) {
      const PaletteEntry& entry = palette_[index];
      const std::size_t whole =
          entry.part == Part{}
              ? wholes_.size()
              : pieces
                    .try_emplace(variant_name(entry.name.substr(0, entry.name.rfind('/')),
                                              entry.orientation),
                                 wholes_.size())
                    .first->second;
      if (whole == wholes_.size()) wholes_.emplace_back();
      wholes_[whole].push_back(static_cast<TileId>(index));
    }
    // Copies of one tile are paired before any tile may take another's.
    for (const bool same_tile : {true, false}) {
      for (const TileList& whole : wholes_) {
        if (images_[whole.front()] == kNoTile) pair_up(whole, same_tile);
      }
    }
  }

  [[nodiscard]] const TileList& images() const { return images_; }

 private:
  /// What the mirror image of an entry has to be like.
  struct Reflection {
    TileId of;
    Part part;
    Image art;
    Voxels voxels;
    PerSide<Edge> sides;
  };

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

  [[nodiscard]] static bool has_mirrored_faces(const Voxels& mirrored, const PaletteEntry& other) {
    if (mirrored.empty() || other.voxels.empty()) return mirrored.empty() == other.voxels.empty();
    return std::all_of(kDirections.begin(), kDirections.end(), [&](Direction side) {
      return is_joint(other.part, side) || face_of(mirrored, side) == face_of(other.voxels, side);
    });
  }

  [[nodiscard]] bool is_drawn(TileId entry) const {
    return model_.patterns() != nullptr || model_.rules().weight(entry) > 0;
  }

  [[nodiscard]] bool suits(const Reflection& wanted, TileId other, bool same_tile) const {
    const PaletteEntry& own = palette_[wanted.of];
    const PaletteEntry& image = palette_[other];
    if (images_[other] != kNoTile || is_drawn(other) != is_drawn(wanted.of) ||
        image.part != wanted.part)
      return false;
    // Tiles that were learned are known by their looks alone.
    const bool by_looks = model_.patterns() != nullptr && !wanted.art.empty();
    const bool is_kin =
        same_tile ? image.tile == own.tile : has_labels(wanted.of) && image.tags == own.tags;
    return (by_looks || is_kin) &&
           (!has_labels(wanted.of) || sides_of(other, {}) == wanted.sides) &&
           has_mirrored_faces(wanted.voxels, image);
  }

  void pair_up(const TileList& whole, bool same_tile) {
    std::vector<Reflection> reflections;
    reflections.reserve(whole.size());
    for (const TileId entry : whole) {
      const PaletteEntry& own = palette_[entry];
      reflections.push_back({entry, oriented(own.part, move_), oriented(own.art, move_),
                             oriented(own.voxels, move_),
                             has_labels(entry) ? sides_of(entry, move_) : PerSide<Edge>{}});
    }
    const PaletteEntry& own = palette_[whole.front()];
    std::optional<std::tuple<bool, std::int64_t, bool>> best;
    TileList best_images;
    for (const TileList& other : wholes_) {
      TileList images;
      std::int64_t unlikeness = 0;
      for (const Reflection& wanted : reflections) {
        const auto found = std::find_if(other.begin(), other.end(), [&](TileId entry) {
          return suits(wanted, entry, same_tile);
        });
        if (found == other.end()) break;
        images.push_back(*found);
        unlikeness += difference(wanted.art, palette_[*found].art);
      }
      if (images.size() < whole.size()) continue;
      const PaletteEntry& image = palette_[other.front()];
      const bool is_exact =
          image.tile == own.tile && image.orientation == then(own.orientation, move_);
      const std::tuple rank{!is_exact, unlikeness, &other != &whole};
      if (best && *best <= rank) continue;
      best = rank;
      best_images = std::move(images);
    }
    for (std::size_t index = 0; index < best_images.size(); ++index) {
      images_[whole[index]] = best_images[index];
      images_[best_images[index]] = whole[index];
    }
  }

  const Model& model_;
  const Palette& palette_;
  Orientation move_;
  TileList images_;
  std::vector<TileList> wholes_;  ///< Each entry alone, but the cells of a piece together.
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
