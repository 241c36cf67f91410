#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tileloom/geometry.hpp"
#include "tileloom/image.hpp"
#include "tileloom/tiled.hpp"

namespace tileloom {

/// Which cell of a piece a tile is, once the piece is oriented. Most tiles are the only one.
struct Part {
  Position at;
  Size of{1, 1, 1};
  bool operator==(const Part&) const = default;
};

/// A tile in one orientation, or one colour of a sample.
struct PaletteEntry {
  std::string name;  ///< Unique, such as "bend@90".
  std::string tile;  ///< The source tile, such as "bend".
  Orientation orientation;
  std::vector<std::string> tags;
  std::string symbol;
  Color color;      ///< The tile's own colour, or else the mean of its art.
  Image art;        ///< Already oriented. Empty for a plain colour.
  Voxels voxels{};  ///< Already oriented. Empty unless the tile is a voxel model.
  Part part{};
  std::vector<Gid> gids{};  ///< Already oriented. One for each layer of the map's TiledLayout.
};

using Palette = std::vector<PaletteEntry>;

/// A connected area of floor, as it was before passages were dug.
struct Room {
  int cells = 0;
  Position center;  ///< Its cell nearest to the middle of its bounds.
  Position corner;  ///< The north-west corner of its bounds.
  Size size;
  bool operator==(const Room&) const = default;
};

struct Passage {
  int from_room = 0;  ///< An index into the rooms.
  int to_room = 0;
  Position from;  ///< A cell of that room.
  Position to;
  bool operator==(const Passage&) const = default;
};

/// What a game needs to know of a cave besides its cells.
struct Level {
  Position start;
  Position exit;  ///< No cell takes more steps to reach from the start.
  std::vector<Room> rooms;
  std::vector<Passage> passages;
  /// For a cave that was dressed in corner tiles: each cell here is the north-west corner of a
  /// tile.
  bool on_corners = false;
  bool operator==(const Level&) const = default;
};

struct Map {
  Size size;
  Wrap wrap;
  std::string seed;
  std::shared_ptr<const Palette> palette;
  std::vector<std::uint16_t> cells;  ///< Indices into the palette: x fastest, then y, then z.
  std::optional<Level> level;        ///< For a cave that is not raw.
  std::shared_ptr<const TiledLayout> tiled{};  ///< If the rules came from Tiled.

  /// The shortest way from the start to the exit of a connected constraint, with both.
  std::vector<Position> route{};
  std::vector<Map> passes{};  ///< The layers above this one.

  /// For a window of an endless world: where its first cell lies.
  std::optional<WorldPosition> origin{};
  /// For a window that has outlines: the column east of it, and then the row south of it, each
  /// with the corner. They let its mesh meet those of its neighbours.
  std::vector<std::uint16_t> beyond{};

  [[nodiscard]] const PaletteEntry& at(int x, int y, int z = 0) const {
    return (*palette)[cells[(static_cast<std::size_t>(z) * size.height + y) * size.width + x]];
  }
};

/// A tile of several cells, where it lies.
struct Piece {
  std::string tile;
  Orientation orientation;
  Area area;
  bool operator==(const Piece&) const = default;
};

/// In the order of their first cells.
std::vector<Piece> pieces_of(const Map& map);

}  // namespace tileloom
