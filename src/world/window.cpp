#include "window.hpp"

#include "fail.hpp"
#include "text.hpp"

namespace tileloom {
namespace {

WorldBox checked_box(const Strata& strata, WorldPosition origin, Size size) {
  require_within_reach(origin);
  const WorldBox box = world_box(origin, Grid(size, {}).size());
  if (strata.depth == 1 && (origin.z != 0 || size.depth != 1))
    fail("the world is flat, so a window of {} at {} is outside it", to_text(size),
         to_text(origin));
  if (strata.depth > 0 && (origin.z != 0 || size.depth != strata.depth)) {
    fail(
        "the world is {0} layers high, so a window must begin at layer 0 and have {0} layers; for "
        "other layers make it endless upward, with no sky",
        strata.depth);
  }
  if (origin.z < strata.bounds.first[2])
    fail("{} is below the ground, which is layer 0", to_text(origin));
  return box;
}

}  // namespace

Window::Window(const Strata& strata, WorldPosition origin, Size size, bool with_beyond)
    : strata_(strata), box_(checked_box(strata, origin, size)) {
  if (strata.outcome != Outcome::kSolved) return;
  WorldBox wanted = box_;
  for (const int axis : {0, 1}) wanted.end[axis] += with_beyond ? 1 : 0;
  source_ = {strata.source_of(wanted), TileId{0}};
  Coordinates counts{};
  for (int axis = 0; axis < 3; ++axis) {
    const int period = strata.strata.front().period[axis];
    piece_extent_[axis] = period > 0 ? 2 * period : source_.box.extent(axis);
    counts[axis] = (source_.box.extent(axis) - 1) / piece_extent_[axis] + 1;
  }
  pieces_ = Grid({counts[0], counts[1], counts[2]}, {});
  tallies_.resize(pieces_.cell_count());
}

WorldBox Window::piece(std::size_t index) const {
  const Coordinates at = pieces_.coordinates(static_cast<Cell>(index));
  WorldBox piece;
  for (int axis = 0; axis < 3; ++axis) {
    piece.first[axis] = source_.box.first[axis] + at[axis] * piece_extent_[axis];
    piece.end[axis] = piece.first[axis] + piece_extent_[axis];
  }
  return piece.within(source_.box);
}

void Window::fill(std::size_t index, Survey& survey) {
  const Patch patch = survey.take_patch();
  source_.copy_from(patch);
  Tally& tally = tallies_[index];
  for (const Workshop::SharedBlock& block : survey.blocks()) {
    // A block counts for the piece that holds its first cell in the window.
    if (block->patch.box.within(source_.box).first != block->patch.box.within(patch.box).first)
      continue;
    tally = {tally.statistics + block->statistics, tally.blocks + 1,
             tally.fallbacks + (block->fell_back ? 1 : 0)};
  }
}

Result Window::take_result() {
  Result result{strata_.outcome, {}, strata_.failure, 0, {}};
  if (result.outcome != Outcome::kSolved) return result;
  for (const Tally& tally : tallies_) {
    result.statistics = result.statistics + tally.statistics;
    result.blocks += tally.blocks;
    result.fallbacks += tally.fallbacks;
  }
  WorldBox wanted = source_.box;
  wanted.end[2] = box_.end[2];
  Patch cells = strata_.shown(wanted, std::move(source_));
  Map& map = result.map = {box_.size(), {}, {}, strata_.palette, {}, {}, strata_.tiled};
  map.origin = {box_.first[0], box_.first[1], box_.first[2]};
  if (wanted != box_) {
    const auto [width, height, depth] = map.size;
    for (int y = 0; y <= height; ++y) map.beyond.push_back(cells.cells[y * (width + 1) + width]);
    map.beyond.insert(map.beyond.end(), cells.cells.end() - width - 1, cells.cells.end());
    for (std::ptrdiff_t y = 1; y < height; ++y)
      std::copy_n(cells.cells.begin() + y * (width + 1), width, cells.cells.begin() + y * width);
    cells.cells.resize(box_.volume());
  }
  map.cells = std::move(cells.cells);
  return result;
}

}  // namespace tileloom
