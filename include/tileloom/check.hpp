#pragma once

#include <cstdint>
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

struct Diagnosis {
  int tiles = 0;                     ///< Counting each turn and mirror.
  std::int64_t east_west_pairs = 0;  ///< Ordered pairs of tiles that may lie side by side.
  std::int64_t north_south_pairs = 0;
  std::int64_t up_down_pairs = 0;
  int live_tiles = 0;  ///< Tiles that can be surrounded by others without end.
  std::vector<Finding> findings;
};

/// Looks for faults in a recipe's rules, border and pins.
Diagnosis diagnose(const Recipe& recipe);

struct Verdict {
  std::int64_t faults = 0;
  std::vector<std::string> messages;  ///< The first 20 faults.
};

/// Checks a map, at its own size, against a recipe's rules, border and pins. Tiles are matched by
/// name. An axis wraps if the map or the recipe says so.
Verdict verify(const Recipe& recipe, const Map& map);

}  // namespace tileloom
