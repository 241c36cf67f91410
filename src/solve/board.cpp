#include "board.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace tileloom {
namespace {

void append_tiles(std::size_t word, Board::Word bits, TileList& tiles) {
  for (; bits != 0; bits &= bits - 1)
    tiles.push_back(static_cast<TileId>(word * 64 + std::countr_zero(bits)));
}

}  // namespace

Board::Board(const Rules& rules, const Grid& grid, const StartSets& start)
    : rules_(rules),
      links_(grid),
      words_((rules.tile_count() + 63) / 64),
      kinds_(grid.cell_count()) {
  for (const Direction side : rules.sides()) {
    rows_[side].resize(rules.face_count(side) * words_);
    for (int face = 0; face < rules.face_count(side); ++face)
      add_tiles(&rows_[side][face * words_], rules.beside_face(static_cast<FaceId>(face), side));
  }
  std::map<std::vector<Word>, std::uint32_t> known;
  const Word* last = nullptr;
  std::uint32_t last_kind = 0;
  start.for_each(0, cell_count(), [&](Cell cell, const Word* set) {
    if (set != last) {
      const auto [entry, is_new] = known.try_emplace({set, set + words_}, known.size());
      if (is_new) start_sets_.insert(start_sets_.end(), set, set + words_);
      last = set;
      last_kind = entry->second;
    }
    kinds_[cell] = last_kind;
  });
  clear();
}

void Board::clear() { tiles_.assign(std::size_t{cell_count()} + 1, kNoTile); }

TileList Board::tiles_of_kind(std::size_t kind) const {
  TileList tiles;
  for (std::size_t word = 0; word < words_; ++word)
    append_tiles(word, start_sets_[kind * words_ + word], tiles);
  return tiles;
}

void Board::find_fitting(Cell cell, TileList& tiles) const {
  PerSide<const Word*> rows{};
  std::size_t count = 0;
  for (const Direction side : rules_.sides()) {
    const TileId other = tiles_[neighbor(cell, side)];
    if (other != kNoTile) rows[count++] = beside(other, opposite(side));
  }
  tiles.clear();
  const Word* start = &start_sets_[kinds_[cell] * words_];
  for (std::size_t word = 0; word < words_; ++word) {
    Word bits = start[word];
    for (std::size_t row = 0; row < count; ++row) bits &= rows[row][word];
    append_tiles(word, bits, tiles);
  }
}

bool Board::find_best_fitting(Cell cell, TileList& tiles) const {
  find_fitting(cell, tiles);
  if (!tiles.empty()) return true;
  std::size_t fewest = rules_.sides().size();
  for (std::size_t word = 0; word < words_; ++word) {
    // For each count, the tiles that clash with at most that many neighbours.
    std::array<Word, 7> within{};
    within.fill(start_sets_[kinds_[cell] * words_ + word]);
    for (const Direction side : rules_.sides()) {
      const TileId other = tiles_[neighbor(cell, side)];
      if (other == kNoTile) continue;
      const Word allowed = beside(other, opposite(side))[word];
      for (std::size_t count = fewest; count > 0; --count)
        within[count] = (within[count] & allowed) | within[count - 1];
      within[0] &= allowed;
    }
    for (; fewest > 0 && within[fewest - 1] != 0; --fewest) tiles.clear();
    append_tiles(word, within[fewest], tiles);
  }
  return false;
}

TileList Board::without_mismatches() const {
  TileList sound = tiles();
  const auto axes = std::span(kForward).first(rules_.layered() ? 3 : 2);
  for (Cell cell = 0; cell < cell_count(); ++cell) {
    if (tiles_[cell] == kNoTile) continue;
    for (const Direction side : axes) {
      const TileId other = tiles_[neighbor(cell, side)];
      if (other != kNoTile && !fits(tiles_[cell], side, other)) sound[cell] = kNoTile;
    }
  }
  return sound;
}

}  // namespace tileloom
