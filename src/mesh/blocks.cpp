#include "blocks.hpp"

#include <algorithm>
#include <limits>

#include "fail.hpp"
#include "interner.hpp"
#include "pixels.hpp"
#include "text.hpp"
#include "voxels.hpp"

namespace tileloom {

bool has_voxels(const Palette& palette) {
  return std::any_of(palette.begin(), palette.end(),
                     [](const PaletteEntry& entry) { return !entry.voxels.empty(); });
}

Size block_size(const Palette& palette) {
  for (const PaletteEntry& entry : palette) {
    if (!entry.voxels.empty()) return size_of(entry.voxels);
  }
  return {1, 1, 1};
}

Blocks::Blocks(const Palette& palette) : grid_(block_size(palette), {}), colors_{kNoVoxel} {
  Interner<std::uint32_t> numbers;
  numbers.intern(packed(kNoVoxel));
  ColorNumber last = kEmpty;
  const auto number_of = [&](Color color) {
    if (!is_filled(color)) return kEmpty;
    color.alpha = 255;
    if (color == colors_[last]) return last;
    if (numbers.size() > std::numeric_limits<ColorNumber>::max())
      fail("the tiles have more than {} colours, which is the limit", numbers.size() - 2);
    last = static_cast<ColorNumber>(numbers.intern(packed(color)));
    if (last == colors_.size()) colors_.push_back(color);
    return last;
  };
  voxels_.reserve(palette.size() * grid_.cell_count());
  for (const PaletteEntry& entry : palette) {
    const std::size_t end = voxels_.size() + grid_.cell_count();
    if (entry.voxels.empty()) voxels_.resize(end, number_of(entry.color));
    for (const Image& slice : entry.voxels) {
      for (const Color color : slice.pixels()) voxels_.push_back(number_of(color));
    }
    if (voxels_.size() != end)
      fail("the voxels of {} differ in size from the rest", in_quotes(entry.name));
  }
}

}  // namespace tileloom
