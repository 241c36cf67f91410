#include "gif_writer.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <ostream>
#include <utility>

#include "fail.hpp"
#include "pixels.hpp"

namespace tileloom {
namespace {

constexpr Color kBackdrop{32, 35, 42};
/// One index is left for the encoder, which marks unchanged pixels with it.
constexpr std::size_t kMostColors = 255;
constexpr int kRecentBits = 14;

using Counts = std::map<std::uint32_t, std::int64_t>;

Color opaque(Color color) {
  const auto over = [&](int front, int back) {
    return static_cast<std::uint8_t>((front * color.alpha + back * (255 - color.alpha)) / 255);
  };
  return {over(color.red, kBackdrop.red), over(color.green, kBackdrop.green),
          over(color.blue, kBackdrop.blue)};
}

std::int64_t distance(Color first, Color second) {
  const auto squared = [](int difference) { return difference * difference; };
  return 3 * squared(first.red - second.red) + 4 * squared(first.green - second.green) +
         2 * squared(first.blue - second.blue);
}

/// Calls visit(color, length) for each run of one colour, in reading order.
template <class Visit>
void for_each_run(const Picture& picture, const Visit& visit) {
  const auto runs_of = [&](const auto* row, const auto& color_of) {
    for (int x = 0, end = 0; x < picture.width; x = end) {
      while (end < picture.width && row[end] == row[x]) ++end;
      visit(color_of(row[x]), end - x);
    }
  };
  for (int y = 0; y < picture.height; ++y) {
    if (picture.palette.empty()) {
      runs_of(reinterpret_cast<const Color*>(picture.row(y)), [](Color color) { return color; });
    } else {
      runs_of(picture.row(y), [&](std::uint8_t index) { return picture.palette[index]; });
    }
  }
}

void count_colors(const Picture& picture, Counts& counts) {
  std::unordered_map<std::uint32_t, std::int64_t> found;
  for_each_run(picture, [&](Color color, int length) { found[packed(color)] += length; });
  for (const auto& [color, count] : found) counts[packed(opaque(unpacked(color)))] += count;
}

int write_bytes(void* out, const std::uint8_t* bytes, std::size_t count) {
  // A failed write shows in the stream's state.
  static_cast<std::ostream*>(out)->write(reinterpret_cast<const char*>(bytes),
                                         static_cast<std::streamsize>(count));
  return 0;
}

}  // namespace

GifColors::GifColors(const Picture& main, const std::vector<Picture>& others) {
  Counts counts;
  count_colors(main, counts);
  choose_from(counts,
              counts.size() <= kMostColors || others.empty() ? kMostColors : kMostColors * 3 / 4);
  for (const Picture& picture : others) count_colors(picture, counts);
  choose_from(counts, kMostColors);
  recent_.assign(std::size_t{1} << kRecentBits, {0, search(Color{0, 0, 0, 0})});
}

/// Keeps adding the colour whose pixels are, in all, the worst served.
void GifColors::choose_from(const Counts& counts, std::size_t most) {
  struct Candidate {
    Color color;
    std::int64_t pixels;
    std::int64_t error;
  };
  std::vector<Candidate> candidates;
  for (const auto& [color, pixels] : counts)
    candidates.push_back({unpacked(color), pixels, pixels << 20});
  for (std::size_t served = 0; served < most; ++served) {
    if (served == colors_.size()) {
      const Candidate& worst =
          *std::max_element(candidates.begin(), candidates.end(),
                            [](const Candidate& first, const Candidate& second) {
                              return first.error < second.error;
                            });
      if (worst.error == 0) return;
      colors_.push_back(worst.color);
    }
    for (Candidate& candidate : candidates)
      candidate.error =
          std::min(candidate.error, candidate.pixels * distance(candidate.color, colors_[served]));
  }
}

std::uint8_t GifColors::search(Color color) {
  const auto [entry, is_new] = known_.try_emplace(packed(color));
  if (!is_new) return entry->second;
  color = opaque(color);
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (std::size_t index = 0; index < colors_.size(); ++index) {
    const std::int64_t gap = distance(color, colors_[index]);
    if (gap < least) entry->second = static_cast<std::uint8_t>(index);
    least = std::min(least, gap);
  }
  return entry->second;
}

std::uint8_t GifColors::nearest(Color color) {
  const auto bits = std::bit_cast<std::uint32_t>(color);
  Recent& recent = recent_[bits * 0x9E3779B1U >> (32 - kRecentBits)];
  if (recent.bits != bits) recent = {bits, search(color)};
  return recent.index;
}

std::vector<std::uint8_t> GifColors::indices_of(const Picture& picture) {
  std::vector<std::uint8_t> of_palette(picture.palette.size());
  const auto index_of = [&](Color color) { return nearest(color); };
  std::transform(picture.palette.begin(), picture.palette.end(), of_palette.begin(), index_of);
  std::vector<std::uint8_t> indices(static_cast<std::size_t>(picture.width) * picture.height);
  std::uint8_t* next = indices.data();
  for (int y = 0; y < picture.height; ++y) {
    const std::uint8_t* row = picture.row(y);
    const auto* colors = reinterpret_cast<const Color*>(row);
    next = of_palette.empty()
               ? std::transform(colors, colors + picture.width, next, index_of)
               : std::transform(row, row + picture.width, next,
                                [&](std::uint8_t index) { return of_palette[index]; });
  }
  return indices;
}

GifWriter::GifWriter(PictureSize size, GifColors colors, std::ostream& out)
    : colors_(std::move(colors)) {
  for (const Color color : colors_.colors())
    table_.insert(table_.end(), {color.red, color.green, color.blue});
  // With a short table, the index for unchanged pixels lies past its end, which some readers
  // refuse.
  table_.resize(3 * kMostColors);
  CGIF_Config config{};
  config.pGlobalPalette = table_.data();
  config.numGlobalPaletteEntries = kMostColors;
  config.attrFlags = CGIF_ATTR_IS_ANIMATED;
  config.width = static_cast<std::uint16_t>(size.width);
  config.height = static_cast<std::uint16_t>(size.height);
  config.pWriteFn = write_bytes;
  config.pContext = &out;
  gif_ = cgif_newgif(&config);
  if (gif_ == nullptr) fail("the GIF cannot be written");
}

GifWriter::~GifWriter() {
  if (gif_ != nullptr) cgif_close(gif_);
}

void GifWriter::add(const Picture& picture, int hundredths) {
  std::vector<std::uint8_t> indices = colors_.indices_of(picture);
  if (indices == waiting_) return;
  flush();
  waiting_ = std::move(indices);
  delay_ = hundredths;
}

void GifWriter::flush() {
  if (waiting_.empty()) return;
  CGIF_FrameConfig frame{};
  frame.pImageData = waiting_.data();
  frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
  frame.delay = static_cast<std::uint16_t>(delay_);
  if (cgif_addframe(gif_, &frame) != CGIF_OK) fail("the GIF cannot be written");
}

void GifWriter::finish(int hundredths) {
  delay_ = hundredths;
  flush();
  if (cgif_close(std::exchange(gif_, nullptr)) != CGIF_OK) fail("the GIF cannot be written");
}

}  // namespace tileloom
