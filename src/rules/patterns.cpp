#include "patterns.hpp"

#include <algorithm>

#include "orientation.hpp"

namespace tileloom {
namespace {

void require_pattern_count(std::size_t count) {
  require_tile_count(
      count, "patterns in the sample",
      "use a smaller pattern, less symmetry, or a sample with fewer colours or tiles");
}

bool has_layers(const std::vector<Example>& examples) {
  return std::any_of(examples.begin(), examples.end(),
                     [](const Example& example) { return example.size.depth > 1; });
}

}  // namespace

std::vector<Orientation> symmetry_moves(int count) {
  std::vector<Orientation> moves(count);
  for (int index = 0; index < count; ++index)
    moves[index] = then({(360 - index / 2 * 90) % 360}, {0, index % 2 == 1});
  return moves;
}

Patterns::Patterns(const std::vector<Example>& examples, int side,
                   const std::vector<Symmetry>& symmetries, bool wrap_input)
    : layered_(has_layers(examples)),
      wrap_input_(wrap_input),
      window_({side, side, layered_ ? side : 1}, {}) {
  // Transforming only the distinct windows gives the same numbering for far less work.
  Interner<std::u16string> drawn;
  std::vector<double> occurrences;
  for (const Example& example : examples) {
    count_windows(example, drawn, occurrences);
    if (side == 1) find_pairs(example, symmetries);
  }
  for (int index = 0; index < drawn.size(); ++index) {
    for (const Symmetry& symmetry : symmetries)
      add_window(drawn.keys()[index], symmetry, occurrences[index]);
  }
}

void Patterns::count_windows(const Example& example, Interner<std::u16string>& drawn,
                             std::vector<double>& occurrences) const {
  const Grid grid(example.size, {wrap_input_, wrap_input_});
  Box corners = grid.whole();
  for (int axis = 0; axis < 3; ++axis) {
    if (!grid.wraps(axis))
      corners.extent[axis] = std::max(0, grid.extent(axis) - window_.extent(axis) + 1);
  }
  std::u16string window(window_.cell_count(), 0);
  grid.for_each_cell(corners, [&](Cell corner) {
    std::size_t next = 0;
    grid.for_each_cell_of_window(grid.coordinates(corner), window_,
                                 [&](Cell cell) { window[next++] = example.cells[cell]; });
    if (window.contains(kNoTile)) return;
    const int number = drawn.intern(window);
    require_pattern_count(drawn.keys().size());
    occurrences.resize(drawn.size());
    ++occurrences[number];
  });
}

std::u16string Patterns::moved(const std::u16string& window, const Symmetry& symmetry) const {
  std::u16string result = window;
  for (Cell cell = 0; cell < window_.cell_count(); ++cell)
    result[window_.cell(oriented(window_.coordinates(cell), window_.size(), symmetry.move))] =
        symmetry.entries[window[cell]];
  return result;
}

void Patterns::add_window(const std::u16string& window, const Symmetry& symmetry,
                          double occurrences) {
  const int number = windows_.intern(moved(window, symmetry));
  require_pattern_count(windows_.keys().size());
  occurrences_.resize(windows_.size());
  occurrences_[number] += occurrences;
}

void Patterns::find_pairs(const Example& example, const std::vector<Symmetry>& symmetries) {
  const Grid grid(example.size, {wrap_input_, wrap_input_});
  for (int axis = 0; axis < 3; ++axis) {
    std::unordered_set<std::uint32_t> seen;
    grid.for_each_pair(axis, [&](Cell cell, Cell next) {
      const TileId first = example.cells[cell];
      const TileId second = example.cells[next];
      if (first == kNoTile || second == kNoTile || !seen.insert(first << 16 | second).second)
        return;
      for (const auto& [move, entries] : symmetries) {
        const Direction side = oriented(kForward[axis], move);
        pairs_[axis_of(side)].insert(sign_of(side) > 0 ? entries[first] << 16 | entries[second]
                                                       : entries[second] << 16 | entries[first]);
      }
    });
  }
}

AxisRules Patterns::axis_rules(int axis) const {
  if (side() == 1) {
    const auto pattern_of = [&](std::uint32_t entry) {
      return static_cast<TileId>(find({static_cast<char16_t>(entry)}).value_or(0));
    };
    std::vector<TileList> followers(count());
    for (const std::uint32_t pair : pairs_[axis])
      followers[pattern_of(pair >> 16)].push_back(pattern_of(pair));
    for (TileList& list : followers) sort_unique(list);
    return listed_pairs(followers);
  }
  const auto overlaps = [&](int first) {
    Box shared = window_.whole();
    shared.first[axis] = first;
    --shared.extent[axis];
    std::vector<std::u16string> keys(count());
    for (TileId pattern = 0; pattern < count(); ++pattern)
      window_.for_each_cell(shared,
                            [&](Cell cell) { keys[pattern] += windows_.keys()[pattern][cell]; });
    return keys;
  };
  return matching_keys(overlaps(1), overlaps(0));
}

Rules Patterns::rules(const std::vector<double>& entry_weights) const {
  std::vector<double> weights = occurrences_;
  for (TileId pattern = 0; pattern < count(); ++pattern)
    weights[pattern] *= entry_weights[entry_at(pattern, {})];
  std::vector<AxisRules> axes{axis_rules(0), axis_rules(1)};
  if (layered_) axes.push_back(axis_rules(2));
  return {weights, axes};
}

}  // namespace tileloom
