#include "canvas.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace tileloom {

Canvas::Canvas(const Folding& folding, Wave& wave, Statistics& statistics)
    : folding_(folding),
      wave_(wave),
      statistics_(statistics),
      grid_(folding.whole().map_size, folding.whole().wrap),
      links_(grid_),
      board_(folding.part().rules(), folding.part().grid, wave.start()),
      words_(words_for(folding.part().rules().tile_count())),
      place_in_patch_(board_.cell_count()) {
  trace_origins();
  define(std::vector<bool>(model().palette()->size(), true));
}

void Canvas::trace_origins() {
  const Problem& whole = folding_.whole();
  const Patterns* patterns = model().patterns();
  std::map<std::pair<Coordinates, Folding::Flips>, std::uint32_t> known;
  const auto view_for = [&](Coordinates offset, Folding::Flips flips) {
    const auto [entry, is_new] = known.try_emplace({offset, flips}, views_.size());
    if (!is_new) return entry->second;
    TileList& view = views_.emplace_back(whole.rules().tile_count(), kNoTile);
    for (TileId tile = 0; tile < whole.kept_tile(); ++tile) {
      const TileId image = folding_.image_of(tile, flips);
      view[tile] =
          patterns == nullptr || image == kNoTile ? image : patterns->entry_at(image, offset);
    }
    return entry->second;
  };
  view_for({}, 0);
  if (grid_.cell_count() == board_.cell_count()) return;
  first_shown_.assign(board_.cell_count(), outside());
  for (Cell cell = 0; cell < outside(); ++cell) {
    const Source source = source_of(whole.grid, grid_.coordinates(cell));
    const auto [origin, flips] = folding_.origin_of(source.cell);
    origins_.push_back({origin, view_for(source.offset, flips)});
    next_shown_.push_back(std::exchange(first_shown_[origin], cell));
  }
}

bool Canvas::is_mirror_image(Cell cell) const {
  if (!folding_.is_folded()) return false;
  const Source source = source_of(folding_.whole().grid, grid_.coordinates(cell));
  return folding_.origin_of(source.cell).second != 0;
}

Canvas::Choice Canvas::define(std::vector<bool> entries) {
  entries.resize(model().palette()->size() + 1);
  choices_.push_back({std::move(entries), std::vector<std::vector<Word>>(views_.size())});
  return static_cast<Choice>(choices_.size() - 1);
}

const Canvas::Word* Canvas::tiles_of(Choice choice, std::uint32_t view) {
  std::vector<Word>& set = choices_[choice].tiles[view];
  if (set.empty()) {
    set.resize(words_);
    for (std::size_t tile = 0; tile < views_[view].size(); ++tile) {
      const TileId entry = views_[view][tile];
      if (entry != kNoTile && includes(choice, entry)) set[tile / 64] |= Word{1} << tile % 64;
    }
  }
  return set.data();
}

TileId Canvas::painted_at(Cell cell) const {
  const TileList& painted = folding_.whole().painted;
  return painted.empty() ? kNoTile : painted[cell];
}

TileId Canvas::entry_from(Cell cell, TileId tile) const {
  return painted_at(cell) != kNoTile ? painted_at(cell) : views_[origin_of(cell).view][tile];
}

bool Canvas::can_hold(Cell cell, Choice choice) {
  if (painted_at(cell) != kNoTile) return includes(choice, painted_at(cell));
  const Origin origin = origin_of(cell);
  const Word* allowed = tiles_of(choice, origin.view);
  const std::span<const Word> start = board_.start_set(origin.cell);
  for (std::size_t word = 0; word < start.size(); ++word) {
    if ((start[word] & allowed[word]) != 0) return true;
  }
  return false;
}

void Canvas::adopt(const TileList& tiles, Random random) {
  wave_.begin(Order::kEntropy, true, random);
  wave_.adopt(tiles);
  wave_.set_reach(board_.rules().tile_count());
  entries_.assign(std::size_t{outside()} + 1, static_cast<TileId>(model().palette()->size()));
  for (Cell cell = 0; cell < outside(); ++cell)
    entries_[cell] = entry_from(cell, tiles[origin_of(cell).cell]);
  patch_.clear();
  patch_sets_.clear();
  patch_is_possible_ = true;
}

void Canvas::open(Cell cell, Choice choice) {
  const Origin origin = origin_of(cell);
  std::uint32_t& place = place_in_patch_[origin.cell];
  if (place >= patch_.size() || patch_[place] != origin.cell) {
    place = static_cast<std::uint32_t>(patch_.size());
    patch_.push_back(origin.cell);
    const std::span<const Word> start = board_.start_set(origin.cell);
    patch_sets_.insert(patch_sets_.end(), start.begin(), start.end());
    patch_sets_.resize(patch_.size() * words_);
  }
  if (choice == kAnything) return;
  if (painted_at(cell) != kNoTile) {
    patch_is_possible_ = patch_is_possible_ && includes(choice, painted_at(cell));
    return;
  }
  const Word* allowed = tiles_of(choice, origin.view);
  Word left = 0;
  for (std::size_t word = 0; word < words_; ++word)
    left |= patch_sets_[place * words_ + word] &= allowed[word];
  patch_is_possible_ = patch_is_possible_ && left != 0;
}

void Canvas::note_change(Cell cell, TileId tile) {
  const TileId now = entry_from(cell, tile);
  if (now != entries_[cell]) changes_.push_back({cell, std::exchange(entries_[cell], now)});
}

bool Canvas::solve() {
  changes_.clear();
  count_work(4 + std::ssize(patch_));
  const bool solved =
      std::exchange(patch_is_possible_, true) &&
      wave_.solve_patch(patch_, patch_sets_.data(), 4 + static_cast<int>(patch_.size()) / 4);
  for (std::size_t place = 0; solved && place < patch_.size(); ++place) {
    const Cell origin = patch_[place];
    const TileId tile = wave_.tile_at(origin);
    if (origins_.empty()) {
      note_change(origin, tile);
    } else {
      for (Cell cell = first_shown_[origin]; cell != outside(); cell = next_shown_[cell])
        note_change(cell, tile);
    }
  }
  patch_.clear();
  patch_sets_.clear();
  return solved;
}

void Canvas::undo() {
  wave_.undo_patch();
  for (Change& change : changes_) flip(change);
  changes_.clear();
}

}  // namespace tileloom
