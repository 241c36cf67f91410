#include "first_pass.hpp"

#include <map>

namespace tileloom {

std::optional<StartSets> lenient_start(const Problem& problem) {
  using Word = Board::Word;
  const std::size_t words = (problem.rules().tile_count() + 63) / 64;
  const auto set_of = [&](const TileList& tiles) {
    std::vector<Word> set(words);
    add_tiles(set.data(), tiles);
    return set;
  };
  std::vector<Word> sets(words * problem.grid.cell_count(), ~Word{0});
  // Returns false if it had to leave some cell as it was.
  const auto narrow = [&](const std::vector<Box>& boxes, const std::vector<Word>& allowed) {
    bool all = true;
    problem.grid.for_each_cell(boxes, [&](Cell cell) {
      Word* set = &sets[cell * words];
      Word left = 0;
      for (std::size_t i = 0; i < words; ++i) left |= set[i] & allowed[i];
      for (std::size_t i = 0; i < words && left != 0; ++i) set[i] &= allowed[i];
      all = all && left != 0;
    });
    return all;
  };
  for (const Restriction& pin : problem.restrictions) {
    if (pin.is_pin && !narrow(pin.boxes, set_of(pin.tiles))) return std::nullopt;
  }
  const TileList weighted = problem.rules().weighted_tiles();
  if (weighted.empty()) return std::nullopt;
  narrow({problem.grid.whole()}, set_of(weighted));
  for (const Restriction& border : problem.restrictions) narrow(border.boxes, set_of(border.tiles));
  return StartSets(sets.data(), problem.grid.cell_count(), words);
}

FirstPass::FirstPass(const Problem& problem, const SolverSettings& settings, const StartSets& start,
                     const Bias& bias, Statistics& statistics)
    : board_(problem.rules(), problem.grid, start),
      placer_(settings.method == Method::kGreedy
                  ? make_greedy(board_, bias, settings.allow_mismatch, statistics)
                  : make_lookahead(board_, bias, problem.grid, *settings.spheres, statistics,
                                   settings.instructions)) {}

Snapshot FirstPass::snapshot() const {
  Snapshot snapshot(board_.rules());
  std::vector<std::optional<std::uint32_t>> of_kind(board_.kind_count());
  std::map<Mix, std::uint32_t> known;
  const auto number_of = [&](Cell cell) {
    const auto [entry, is_new] = known.try_emplace(placer_->mix_at(cell));
    if (is_new) entry->second = snapshot.add(entry->first);
    return entry->second;
  };
  for (Cell cell = 0; cell < board_.cell_count(); ++cell) {
    if (board_.tile(cell) != kNoTile) {
      snapshot.cells.push_back(board_.tile(cell));
    } else if (placer_->is_untouched(cell)) {
      std::optional<std::uint32_t>& number = of_kind[board_.kind(cell)];
      if (!number) number = number_of(cell);
      snapshot.cells.push_back(*number);
    } else {
      snapshot.cells.push_back(number_of(cell));
    }
  }
  return snapshot;
}

}  // namespace tileloom
