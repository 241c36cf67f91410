#include "completeness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "formatted.hpp"
#include "pixels.hpp"
#include "rings.hpp"
#include "text.hpp"

namespace tileloom {
namespace {

constexpr int kSide = 24;
constexpr int kGap = 4;
constexpr int kColumns = 14;
constexpr std::size_t kMostDrawn = 1400;

/// Every ring of these two labels. With both sides and corners, a corner is of `front` only between
/// two sides of it, as in the 47 tiles of a blob.
std::vector<Ring> rings_of(const RingIndex& index, Label front, Label back) {
  std::set<Ring> rings;
  for (unsigned bits = 0; bits < 256; ++bits) {
    const auto is_front = [&](int slot) { return (bits >> slot % 8 & 1) != 0; };
    Ring ring = 0;
    for (int slot = 0; slot < 8; ++slot) {
      const bool is_corner = slot % 2 == 1;
      if (is_corner ? !index.has_corners() : !index.has_sides()) continue;
      const bool held =
          !is_corner || !index.has_sides() || (is_front(slot - 1) && is_front(slot + 1));
      ring |= Ring{is_front(slot) && held ? front : back} << 8 * slot;
    }
    rings.insert(ring);
  }
  std::erase_if(rings, [&](Ring ring) { return index.tiles().contains(ring); });
  return {rings.begin(), rings.end()};
}

/// The colour of a label's own tile, if it has one that can be seen.
std::vector<Color> colors_of(const RingIndex& index, const Palette& palette) {
  std::vector<Color> colors{{}};
  for (const std::string& label : index.labels())
    colors.push_back(parse_color(label).value_or(color_of_name(label)));
  for (const auto& [ring, tiles] : index.tiles()) {
    const std::vector<Label> labels = labels_in(ring);
    if (labels.size() == 1 && palette[tiles.front()].color.alpha == 255)
      colors[labels.front()] = palette[tiles.front()].color;
  }
  return colors;
}

/// Each pixel shows the nearest point that has a label.
void draw(Ring ring, const std::vector<Color>& colors, int left, int top, Image& sheet) {
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      int nearest = 1 << 20;
      for (int slot = 0; slot < 8; ++slot) {
        const int across = 2 * x + 1 - kRingPoints[slot][0] * kSide;
        const int down = 2 * y + 1 - kRingPoints[slot][1] * kSide;
        if (label_at(ring, slot) == 0 || across * across + down * down >= nearest) continue;
        nearest = across * across + down * down;
        sheet.at(left + x, top + y) = colors[label_at(ring, slot)];
      }
    }
  }
}

std::string text_of(Ring ring, const RingIndex& index) {
  std::vector<std::string> labels;
  for (const int slot : {7, 0, 1, 2, 3, 4, 5, 6}) {
    if (label_at(ring, slot) != 0) labels.push_back(index.labels()[label_at(ring, slot) - 1]);
  }
  return formatted("{}", fmt::join(labels, " "));
}

}  // namespace

void find_missing_tiles(const Model& model, Diagnosis& diagnosis) {
  if (!RingIndex::suits(model)) return;
  const RingIndex index(model);
  std::set<std::pair<Label, Label>> pairs;
  for (const auto& entry : index.tiles()) {
    if (const std::vector<Label> labels = labels_in(entry.first); labels.size() == 2)
      pairs.emplace(labels[0], labels[1]);
  }
  std::vector<std::pair<int, Ring>> places;
  int next_place = 0;
  for (const std::pair<Label, Label>& pair : pairs) {
    const std::vector<Ring> one_way = rings_of(index, pair.first, pair.second);
    const std::vector<Ring> other_way = rings_of(index, pair.second, pair.first);
    const std::vector<Ring>& missing = other_way.size() < one_way.size() ? other_way : one_way;
    // With most of them missing, the labels are not terrains, and were never meant to meet every
    // way.
    const std::size_t ways = index.has_sides() && index.has_corners() ? 47 : 16;
    if (missing.empty() || 8 * missing.size() > 5 * ways) continue;
    Finding finding{"missing_tiles", false, "", {}};
    for (const Ring ring : missing) {
      finding.tiles.push_back(text_of(ring, index));
      if (places.size() < kMostDrawn) places.emplace_back(next_place++, ring);
    }
    next_place = (next_place + kColumns - 1) / kColumns * kColumns;
    finding.message = formatted(
        "{} of the ways in which {} and {} can meet {} no tile; with -o FILE.png they are drawn",
        missing.size(), in_quotes(index.labels()[pair.first - 1]),
        in_quotes(index.labels()[pair.second - 1]), missing.size() == 1 ? "has" : "have");
    diagnosis.findings.push_back(std::move(finding));
  }
  if (places.empty()) return;
  const std::vector<Color> colors = colors_of(index, *model.palette());
  int columns = 1;
  for (const auto& entry : places) columns = std::max(columns, entry.first % kColumns + 1);
  diagnosis.missing_tiles = Image(kGap + columns * (kSide + kGap),
                                  kGap + next_place / kColumns * (kSide + kGap), {0, 0, 0, 0});
  for (const auto& [place, ring] : places)
    draw(ring, colors, kGap + place % kColumns * (kSide + kGap),
         kGap + place / kColumns * (kSide + kGap), diagnosis.missing_tiles);
}

}  // namespace tileloom
