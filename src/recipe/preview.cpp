#include "preview.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "blocks.hpp"
#include "pixels.hpp"
#include "voxels.hpp"

namespace tileloom {
namespace {

/// Past this many pixels of blended art, further blends are plain colours.
constexpr std::int64_t kMostBlendedPixels = 1 << 22;

/// A block in the middle of the cell, which hides little. It is as wide as the cell is full.
Voxels marker(Size size, Color color) {
  Voxels voxels = filled_voxels(size, kNoVoxel);
  const auto margin = [&](int extent) {
    return (extent - extent * (color.alpha + 128) / 600 + 1) / 2;
  };
  for (int z = margin(size.depth); z < size.depth - margin(size.depth); ++z) {
    for (int y = margin(size.height); y < size.height - margin(size.height); ++y) {
      for (int x = margin(size.width); x < size.width - margin(size.width); ++x)
        voxels[z].at(x, y) = color;
    }
  }
  return voxels;
}

/// A palette that gains an entry for each blend of its own entries.
class Blender {
 public:
  explicit Blender(const Palette& tiles)
      : tiles_(tiles), palette_(tiles), has_voxels_(has_voxels(tiles)), block_(block_size(tiles)) {
    for (const PaletteEntry& entry : tiles) {
      if (!entry.art.empty()) art_size_ = {entry.art.width(), entry.art.height()};
    }
  }

  std::uint16_t entry_for(const Mix& mix) {
    const auto heaviest = std::max_element(mix.begin(), mix.end(), [](auto first, auto second) {
      return first.second < second.second;
    });
    if (mix.size() == 1) return heaviest->first;
    ColorSum sum;
    for (const auto& [tile, chance] : mix) sum.add(tiles_[tile].color, chance);
    const Color color = sum.mean();
    const std::int64_t pixels = std::int64_t{art_size_.width} * art_size_.height;
    const bool with_art =
        !has_voxels_ && pixels > 1 && (blended_pixels_ += pixels) <= kMostBlendedPixels;
    // Plain blends that differ by little share an entry, since each may be a whole block of voxels.
    const std::uint32_t shade = packed(color) & (has_voxels_ ? 0xF0F0F0E0 : 0xFCFCFCFC);
    if (!with_art && plain_.contains(shade)) return plain_[shade];
    if (palette_.size() == kNoTile) return heaviest->first;

    const auto index = static_cast<std::uint16_t>(palette_.size());
    PaletteEntry& entry = palette_.emplace_back();
    entry.color = color;
    if (has_voxels_) entry.voxels = marker(block_, color);
    if (with_art) {
      entry.art = blended_art(mix);
    } else {
      plain_[shade] = index;
    }
    return index;
  }

  Palette take_palette() { return std::move(palette_); }

 private:
  [[nodiscard]] Image blended_art(const Mix& mix) const {
    std::vector<ColorSum> sums(static_cast<std::size_t>(art_size_.width) * art_size_.height);
    for (const auto& [tile, chance] : mix) {
      const PaletteEntry& entry = tiles_[tile];
      for (std::size_t pixel = 0; pixel < sums.size(); ++pixel)
        sums[pixel].add(entry.art.empty() ? entry.color : entry.art.pixels()[pixel], chance);
    }
    return painted(art_size_.width, art_size_.height,
                   [&](int x, int y) { return sums[y * art_size_.width + x].mean(); });
  }

  const Palette& tiles_;
  Palette palette_;
  bool has_voxels_;
  Size block_;
  Size art_size_;
  std::int64_t blended_pixels_ = 0;
  std::map<std::uint32_t, std::uint16_t> plain_;
};

/// The palette entries that a mix of patterns has at one place.
Mix entries_of(const Mix& mix, const Patterns& patterns, Coordinates offset) {
  std::map<TileId, std::uint64_t> chances;
  for (const auto& [pattern, chance] : mix) chances[patterns.entry_at(pattern, offset)] += chance;
  return {chances.begin(), chances.end()};
}

/// Only for showing: no decision may depend on floating point.
float entropy_of(const Mix& mix) {
  double total = 0;
  for (const auto& [tile, chance] : mix) total += chance;
  double bits = 0;
  for (const auto& [tile, chance] : mix) bits += chance / total * std::log2(total / chance);
  return static_cast<float>(bits);
}

}  // namespace

std::vector<float> entropies_of(const Problem& problem, const Snapshot& snapshot) {
  std::vector<float> of_mix(snapshot.mixes.size());
  std::transform(snapshot.mixes.begin(), snapshot.mixes.end(), of_mix.begin(), entropy_of);
  const Grid map(problem.map_size, {});
  std::vector<float> entropies(map.cell_count());
  for (Cell cell = 0; cell < map.cell_count(); ++cell) {
    if (problem.painted.empty() || problem.painted[cell] == kNoTile)
      entropies[cell] = of_mix[snapshot.cells[source_of(problem.grid, map.coordinates(cell)).cell]];
  }
  return entropies;
}

Map decided_part_of(const Problem& problem, const Snapshot& snapshot) {
  const Patterns* patterns = problem.model->patterns();
  return map_from(problem, [&](const Source& source) {
    const Mix& mix = snapshot.mixes[snapshot.cells[source.cell]];
    if (mix.size() != 1) return kNoTile;
    return patterns != nullptr ? patterns->entry_at(mix.front().first, source.offset)
                               : mix.front().first;
  });
}

Map preview_of(const Problem& problem, const Snapshot& snapshot) {
  Blender blender(*problem.model->palette());
  const Patterns* patterns = problem.model->patterns();
  const Grid window = patterns != nullptr ? patterns->window() : Grid();
  TileList known(snapshot.mixes.size() * window.cell_count(), kNoTile);
  Map map = map_from(problem, [&](const Source& source) {
    const std::size_t index = snapshot.cells[source.cell];
    std::uint16_t& entry = known[index * window.cell_count() + window.cell(source.offset)];
    if (entry == kNoTile) {
      const Mix& mix = snapshot.mixes[index];
      entry =
          blender.entry_for(patterns != nullptr ? entries_of(mix, *patterns, source.offset) : mix);
    }
    return entry;
  });
  map.tiled = nullptr;
  map.palette = std::make_shared<Palette>(blender.take_palette());
  return map;
}

}  // namespace tileloom
