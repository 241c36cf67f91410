#include "verifier.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "constraint_verifier.hpp"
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

  Verdict run(const std::vector<Share>& shares) {
    read_entries();
    if (model_.patterns() != nullptr) {
      read_windows(*model_.patterns());
    } else {
      read_tiles();
    }
    check_pairs();
    check_restrictions();
    if (*std::max_element(entries_.begin(), entries_.end()) < model_.palette()->size()) {
      verify_constraints(problem_, entries_, verdict_);
      verify_shares(model_, shares, entries_, verdict_);
    }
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

  /// The map's cells as entries of our palette.
  void read_entries() {
    const TileList matches = match_palette();
    for (Cell cell = 0; cell < map_.cells.size(); ++cell) {
      entries_.push_back(matches[map_.cells[cell]]);
      const TileId kept = problem_.painted.empty() ? kNoTile : problem_.painted[cell];
      if (kept == kNoTile || kept == entries_.back()) continue;
      add_fault(verdict_, Grid(map_.size, {}).position(cell), "{} was painted here",
                in_quotes((*model_.palette())[kept].name));
    }
  }

  [[nodiscard]] bool is_painted(Cell cell) const {
    return !problem_.painted.empty() && problem_.painted[cell] != kNoTile;
  }

  void read_tiles() {
    for (Cell cell = 0; cell < tiles_.size(); ++cell) {
      known_[cell] = !is_painted(cell) && entries_[cell] < model_.palette()->size();
      if (known_[cell]) {
        tiles_[cell] = entries_[cell];
      } else if (!is_painted(cell)) {
        fault(cell, "the rules have no tile {}", in_quotes((*map_.palette)[map_.cells[cell]].name));
      }
    }
  }

  void read_windows(const Patterns& patterns) {
    const Grid map(map_.size, problem_.wrap);
    const std::vector<bool> aliens = model_.alien_entries();
    for (Cell cell = 0; cell < tiles_.size(); ++cell) {
      std::u16string window;
      bool all_painted = true;
      bool has_alien = false;
      map.for_each_cell_of_window(
          problem_.grid.coordinates(cell), patterns.window(), [&](Cell covered) {
            window += static_cast<char16_t>(entries_[covered]);
            all_painted = all_painted && is_painted(covered);
            has_alien = has_alien || (is_painted(covered) && aliens[problem_.painted[covered]]);
          });
      const std::optional<int> pattern = find_pattern(patterns, window);
      known_[cell] = pattern && !all_painted;
      tiles_[cell] = static_cast<TileId>(pattern.value_or(0));
      if (!pattern && !all_painted && !has_alien)
        fault(cell, "these {} cells are not in the sample", to_text(patterns.window().size()));
    }
  }

  /// Only the ground hangs below the picture, so a window that is cut off ends in its rows.
  [[nodiscard]] std::optional<int> find_pattern(const Patterns& patterns,
                                                const std::u16string& window) const {
    const std::size_t missing = patterns.window().cell_count() - window.size();
    if (missing == 0) return patterns.find(window);
    return patterns.find(
        window + patterns.entries(problem_.ground_pattern).substr(patterns.side(), missing));
  }

  void check_pairs() {
    const auto report = [&](Cell cell, Direction side, Cell neighbor) {
      if (!known_[cell] || !known_[neighbor]) return;
      fault(cell, "{} may not have {} on its {} side", name_at(cell), name_at(neighbor),
            side_name(side));
    };
    std::ignore = PairChecker(model_.rules()).count_mismatches(problem_.grid, tiles_, report);
  }

  /// The same for a cell and its mirror images, since a pin asks for those too.
  [[nodiscard]] Cell folded(Cell cell) const {
    Coordinates at = problem_.grid.coordinates(cell);
    for (const Constraint& constraint : problem_.constraints) {
      if (const auto* mirror = std::get_if<MirrorConstraint>(&constraint)) {
        const int axis = std::to_underlying(mirror->axis);
        at[axis] = std::min(at[axis], problem_.grid.extent(axis) - 1 - at[axis]);
      }
    }
    return problem_.grid.cell(at);
  }

  void check_restrictions() {
    std::set<Cell> pinned;
    for (const Restriction& restriction : problem_.restrictions) {
      const TileList& allowed = restriction.tiles;
      if (restriction.is_constraint) continue;
      problem_.grid.for_each_cell(restriction.boxes, [&](Cell cell) {
        if (restriction.is_pin) pinned.insert(folded(cell));
        if (known_[cell] && !std::binary_search(allowed.begin(), allowed.end(), tiles_[cell])) {
          fault(cell, "{} breaks {}", name_at(cell), restriction.cause);
        }
      });
    }
    for (Cell cell = 0; cell < tiles_.size(); ++cell) {
      if (known_[cell] && model_.rules().weight(tiles_[cell]) == 0 &&
          !pinned.contains(folded(cell))) {
        fault(cell, "{} has weight 0, and no pin asks for it here", name_at(cell));
      }
    }
  }

  const Problem& problem_;
  const Model& model_;
  const Map& map_;
  TileList entries_;
  TileList tiles_;
  std::vector<bool> known_;  ///< False where the map is painted, or has what the rules do not know.
  Verdict verdict_;
};

}  // namespace

Verdict verify_map(const Problem& problem, const std::vector<Share>& shares, const Map& map) {
  return Verifier(problem, map).run(shares);
}

}  // namespace tileloom
