#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "tileloom/cave.hpp"
#include "tileloom/geometry.hpp"
#include "tileloom/image.hpp"

/// What a designer asks of a whole map. docs/constraints.md shows each. `tiles` and `tags` choose
/// tiles as a pin's do.
namespace tileloom {

using Names = std::vector<std::string>;

enum class Axis : std::uint8_t { kX, kY, kZ };

/// Limits the cells of a box, a side or a mask. With more than one, it is where they overlap.
struct AreaConstraint {
  Names tiles{};
  Names tags{};
  bool ban = false;  ///< These tiles are forbidden there, in place of all others.
  WorldPosition at{};
  std::optional<Size> size{};  ///< By default, the rest of the map.
  std::optional<Direction> side{};
  Sketch mask{};  ///< The cells under '#', once it is stretched over the map.
  bool operator==(const AreaConstraint&) const = default;
};

/// Walkable cells are those with these tiles, or with a side that has one of these labels. With
/// labels, only such sides lead on.
struct ConnectedConstraint {
  Names tiles{};
  Names tags{};
  Names edges{};
  std::vector<Position> points{};
  std::optional<bool>
      all{};  ///< Every walkable cell is connected. By default, unless there are points.
  bool loops = true;
  /// By default the pins to tiles of these names, or else the first and the last point.
  std::optional<Position> start{};
  std::optional<Position> exit{};
  int min_length = 0;  ///< The fewest steps from the start to the exit.
  /// Every way from the start to the exit passes each of these cells, and a tile of each tag.
  std::vector<Position> through{};
  Names through_tags{};
  bool operator==(const ConnectedConstraint&) const = default;
};

/// A tile of several cells counts once.
struct CountConstraint {
  Names tiles{};
  Names tags{};
  int min = 0;
  std::optional<int> max{};
  bool operator==(const CountConstraint&) const = default;
};

struct SeparationConstraint {
  Names tiles{};
  Names tags{};
  Names from_tiles{};  ///< With neither of these, the tiles keep apart from one another.
  Names from_tags{};
  int distance = 2;  ///< The fewest steps between them, along the axes. Neighbours are 1 apart.
  bool operator==(const SeparationConstraint&) const = default;
};

struct RunConstraint {
  Names tiles{};
  Names tags{};
  int max = 1;  ///< The most of these tiles in a straight line.
  std::vector<Axis> axes{Axis::kX, Axis::kY};
  bool operator==(const RunConstraint&) const = default;
};

struct MirrorConstraint {
  Axis axis = Axis::kX;  ///< With x, the east half mirrors the west.
  bool operator==(const MirrorConstraint&) const = default;
};

using Constraint = std::variant<AreaConstraint, ConnectedConstraint, CountConstraint,
                                SeparationConstraint, RunConstraint, MirrorConstraint>;

/// The percentage of the map that a terrain label, a tag or a tile is to cover, within 5 points.
struct Share {
  std::string name;
  double percent = 0;
  bool operator==(const Share&) const = default;
};

/// Multiplies the weights of some tiles by a factor that changes over the map.
struct Guide {
  Names tiles{};
  Names tags{};
  Names terrains{};     ///< Labels. A tile is affected by as much as it shows of them.
  Image picture{};      ///< Stretched over the map.
  int noise = 0;        ///< In place of a picture: random light and dark, in blots about this wide.
  std::string seed{};   ///< Guides with the same noise and seed have the same blots.
  bool island = false;  ///< Fades to dark toward the edges of the map.
  double dark = 1.0 / 64;
  double light = 64;
  bool operator==(const Guide&) const = default;
};

}  // namespace tileloom
