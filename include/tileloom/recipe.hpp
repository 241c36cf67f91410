#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tileloom/cave.hpp"
#include "tileloom/constraints.hpp"
#include "tileloom/drawing.hpp"
#include "tileloom/geometry.hpp"
#include "tileloom/image.hpp"
#include "tileloom/map.hpp"
#include "tileloom/tiled.hpp"

namespace tileloom {

/// The labels along one side of a tile: west to east on the north and south sides, north to south
/// on the east and west sides. Two sides fit when their labels are equal. One label is a symmetric
/// edge; several are reversed when a turn or mirror reverses the side. On the top and bottom,
/// several are 4 or 8, clockwise from north as seen from above, and they turn with the tile.
using Edge = std::vector<std::string>;

/// The extra copies made of a tile: none, three turns, a left-right mirror, or all seven.
enum class Transforms : std::uint8_t { kNone, kRotate, kMirror, kAll };

/// Marks a tile as a turn or mirror, already applied, of another.
struct VariantOf {
  std::string tile;
  int rotation = 0;
  bool mirrored = false;
  bool operator==(const VariantOf&) const = default;
};

struct Tile {
  std::string name;
  /// How often the tile is chosen, shared among its copies. At 0 it appears only where pinned.
  double weight = 1;
  /// The cells that it covers. A side's labels, and the art, are then shared out among them.
  Size size{1, 1, 1};
  /// Give either these, for every side, or `neighbors`. A side of a voxel tile that has neither
  /// fits where the voxels that meet have the same colours.
  PerSide<Edge> edges;
  /// Clockwise from the north-west. They must match too, and with them `edges` may be left out.
  std::array<std::string, 4> corners;
  /// The tiles allowed on each side. A side left out follows from the other tiles' lists.
  PerSide<std::optional<std::vector<std::string>>> neighbors;
  Transforms transforms = Transforms::kNone;
  Image art;
  Voxels voxels;
  std::optional<Color> color;
  std::string symbol;  ///< Stands for the tile in text output.
  std::vector<std::string> tags;
  std::optional<VariantOf> variant_of;
  /// In a pass: names or tags, one of which must lie below the tile, and none of which may.
  Names on;
  Names not_on;
  std::vector<Gid> gids;  ///< One for each layer of the recipe's TiledLayout.
  bool operator==(const Tile&) const = default;
};

/// Restricts one cell to the tiles named, or tagged, here.
struct Pin {
  WorldPosition at;
  std::vector<std::string> tiles;
  std::vector<std::string> tags;
  bool operator==(const Pin&) const = default;
};

/// A finished map that a new one must fit against.
struct Neighbor {
  Position at;  ///< Where its first cell lies, counted from the new map's. It may be negative.
  Drawing cells;
  bool operator==(const Neighbor&) const = default;
};

Neighbor neighbor_at(Position at, const Map& map);

/// How tiles are placed. docs/methods.md compares them.
enum class Method : std::uint8_t { kWfc, kGreedy, kLookahead };

/// Which cell is decided next.
enum class Order : std::uint8_t { kAuto, kEntropy, kFewest, kScanline };

/// What happens when a cell is left with no tile.
enum class Recovery : std::uint8_t { kAuto, kRestart, kBacktrack, kRepair };

/// Everything that decides a map. docs/recipe-reference.md gives the range of each field.
struct Recipe {
  Size size{48, 48};  ///< In cells; in pixels for a sample.
  std::string seed;

  /// Layers that are made in turn over this one, at its size. Their tiles may say what they lie on.
  std::vector<Recipe> passes;

  /// A cave needs nothing below.
  std::optional<Cave> cave;

  Wrap wrap;

  /// The rules come from `tiles`, from a `sample`, or from `examples` that name the tiles.
  std::vector<Tile> tiles;
  Image sample;
  std::vector<Drawing> examples;
  std::optional<int> pattern;      ///< By default 3 for a sample, and 1 for examples.
  std::optional<int> symmetry;     ///< By default 8 for a sample, and 1 for examples.
  std::optional<bool> wrap_input;  ///< By default a sample does, and examples only if they must.
  int ground_pattern = -1;         ///< Counted from the end if below 0.
  bool ground = false;             ///< Also for layered tiles: the bottom of the map is solid.
  bool sky = false;                ///< The top of a layered map is empty.

  /// What the outside shows to each side of the map; empty leaves the side free.
  PerSide<Edge> border;
  std::vector<Pin> pins;
  std::vector<Constraint> constraints;
  std::vector<Share> shares;
  std::optional<int>
      patch;  ///< The width of a terrain's patches. By default 12 for tiles with corners.
  std::vector<Guide> guides;
  Drawing painted;  ///< Cells to keep as they are, from the north-west corner.
  Drawing terrain;  ///< The labels that the tiles must show.
  TiledLayout tiled;

  Method method = Method::kWfc;
  int radius = 2;               ///< How many steps the lookahead method looks.
  bool allow_mismatch = false;  ///< Leaves what the greedy or lookahead method gets wrong.
  Order order = Order::kAuto;
  Recovery recover = Recovery::kAuto;
  std::int64_t work_limit = 0;  ///< 0 picks a limit from the size of the map.

  std::vector<Neighbor> beside;
  bool endless_up = false;  ///< A world of layered tiles has no top. Otherwise it is `size` high.
  int block = 0;            ///< The side of the blocks that a world is solved in; 0 picks one.

  bool operator==(const Recipe&) const = default;
};

/// Supplies a picture that a recipe names. Throws Error if it cannot.
using ImageSource = std::function<Image(const std::string& name)>;

/// Supplies a voxel model that a recipe names. Throws Error if it cannot.
using VoxelSource = std::function<Voxels(const std::string& name)>;

/// Supplies the recipe that another builds on: an input, and which subset of it. Throws Error if it
/// cannot.
using RecipeSource = std::function<Recipe(const std::string& name, const std::string& subset)>;

/// Reads a recipe from JSON, with comments allowed. Without the sources, art must be in the text.
Recipe parse_recipe(std::string_view json, const ImageSource& images = {},
                    const VoxelSource& models = {}, const RecipeSource& bases = {});

/// The recipe as JSON that stands alone: pictures are written into it.
std::string recipe_json(const Recipe& recipe);

/// The JSON Schema of a recipe.
std::string recipe_schema();

/// Whether something lies above the highest layer, so that a world cannot be endless upward.
inline bool has_top(const Recipe& recipe) { return recipe.sky || !recipe.border[kUp].empty(); }

}  // namespace tileloom
