#include "verifier.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "faults.hpp"
#include "pair_checker.hpp"
#include "text.hpp"

namespace tileloom {
namespace {

class Verifier {
 public:
  Verifier(const Problem& problem, const Map& map)
      : problem_(problem),
        model_(*problem.model),
        map_(map),
        tiles_(problem.grid.cell_count()),
        known_(tiles_.size(), true) {}

  Verdict run() {
    if (model_.patterns() != nullptr) {
      read_windows(*model_.patterns());
    } else {
      read_tiles();
    }
    check_pairs();
    check_restrictions();
    return verdict_;
  }

 private:
  template <class... Args>
  void fault(Cell cell, fmt::format_string<Args...> format, Args&&... args) {
    add_fault(verdict_, problem_.grid.position(cell), format, std::forward<Args>(args)...);
  }

  [[nodiscard]] std::string name_at(Cell cell) const {
    return in_quotes(model_.tile_name(tiles_[cell]));
  }

  /// For each entry of the map's palette, the entry of that name in ours, or else one past them.
  [[nodiscard]] TileList match_palette() const {
    std::map<std::string_view, TileId> ours;
    for (const PaletteEntry& entry : *model_.palette()) ours.emplace(entry.name, ours.size());
    TileList matches;
    for (const PaletteEntry& entry : *map_.palette) {
      const auto found = ours.find(entry.name);
      matches.push_back(found != ours.end() ? found->second : static_cast<TileId>(ours.size()));
    }
    return matches;
  }

  void read_tiles() {
    const TileList matches = match_palette();
    for (Cell cell = 0; cell < tiles_.size(); ++cell) {
      const TileId tile = matches[map_.cells[cell]];
      known_[cell] = tile < model_.palette()->size();
      if (known_[cell]) {
        tiles_[cell] = tile;
      } else {
        fault(cell, "the rules have no tile {}", in_quotes((*map_.palette)[map_.cells[cell]].name));
      }
    }
  }

  void read_windows(const Patterns& patterns) {
    const TileList matches = match_palette();
    const Size size = map_.size;
    const auto color_at = [&](int x, int y) -> char16_t {
      // Only the ground hangs below the picture, and each of its rows is of one colour.
      if (y >= size.height && !problem_.wrap.y) {
        return patterns.color_at(patterns.count() - 1, 0, y - size.height + 1);
      }
      return matches[map_.cells[y % size.height * size.width + x % size.width]];
    };
    for (Cell cell = 0; cell < tiles_.size(); ++cell) {
      const Position corner = problem_.grid.position(cell);
      std::u16string window;
      for (int y = 0; y < patterns.side(); ++y) {
        for (int x = 0; x < patterns.side(); ++x) window += color_at(corner.x + x, corner.y + y);
      }
      const std::optional<int> pattern = patterns.find(window);
      known_[cell] = pattern.has_value();
      tiles_[cell] = static_cast<TileId>(pattern.value_or(0));
      if (!pattern) fault(cell, "these {0}x{0} pixels are not in the sample", patterns.side());
    }
  }

  void check_pairs() {
    const auto report = [&](Cell cell, Direction side, Cell neighbor) {
      if (!known_[cell] || !known_[neighbor]) return;
      fault(cell, "{} may not have {} on its {} side", name_at(cell), name_at(neighbor),
            side_name(side));
    };
    std::ignore = PairChecker(model_.rules()).count_mismatches(problem_.grid, tiles_, report);
  }

  void check_restrictions() {
    std::set<Cell> pinned;
    for (const Restriction& restriction : problem_.restrictions) {
      const TileList& allowed = restriction.tiles;
      problem_.grid.for_each_cell(restriction.box, [&](Cell cell) {
        if (restriction.is_pin) pinned.insert(cell);
        if (known_[cell] && !std::binary_search(allowed.begin(), allowed.end(), tiles_[cell])) {
          fault(cell, "{} breaks {}", name_at(cell), restriction.cause);
        }
      });
    }
    for (Cell cell = 0; cell < tiles_.size(); ++cell) {
      if (known_[cell] && model_.rules().weight(tiles_[cell]) == 0 && !pinned.contains(cell)) {
        fault(cell, "{} has weight 0, and no pin asks for it here", name_at(cell));
      }
    }
  }

  const Problem& problem_;
  const Model& model_;
  const Map& map_;
  TileList tiles_;
  std::vector<bool> known_;  ///< False where the map has something that the rules do not know.
  Verdict verdict_;
};

}  // namespace

Verdict verify_map(const Problem& problem, const Map& map) { return Verifier(problem, map).run(); }

}  // namespace tileloom
