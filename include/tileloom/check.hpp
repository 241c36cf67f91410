#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tileloom/map.hpp"
#include "tileloom/recipe.hpp"

namespace tileloom {

struct Finding {
  /// One of the kinds listed in docs/checking.md, such as "one_sided".
  std::string kind;
  /// False for a note: something to know that may well be meant.
  bool fault = true;
  std::string message;
  std::vector<std::string> tiles;
};

struct TileConflicts {
  std::string tile;
  std::int64_t conflicts = 0;  ///< That came straight after it was placed.
};

struct Diagnosis {
  int tiles = 0;                     ///< Counting each turn and mirror.
  std::int64_t east_west_pairs = 0;  ///< Ordered pairs of tiles that may lie side by side.
  std::int64_t north_south_pairs = 0;
  std::int64_t up_down_pairs = 0;
  int live_tiles = 0;  ///< Tiles that can be surrounded by others without end.
  std::vector<Finding> findings;

  /// A small map that wraps, which proves that the tiles fill any size. Without one that is
  /// unknown.
  std::optional<Size> torus;
  int trials = 0;            ///< Seeds for which a small map of the rules alone was made.
  double conflict_rate = 0;  ///< Conflicts for each decision, in those.
  std::vector<TileConflicts> conflict_tiles;  ///< The few most involved, the worst first.
  /// The tiles of the "missing_tiles" findings, each finding from the start of a row. May be empty.
  Image missing_tiles;
};

/// Looks for faults in a recipe's rules, border, pins and constraints.
Diagnosis diagnose(const Recipe& recipe);

struct Verdict {
  std::int64_t faults = 0;
  std::vector<std::string> messages;  ///< The first 20 faults.
};

/// Checks a map, at its own size, against a recipe's rules, border, pins, constraints and shares.
/// Tiles are matched by name. An axis wraps if the map or the recipe says so.
Verdict verify(const Recipe& recipe, const Map& map);

}  // namespace tileloom
