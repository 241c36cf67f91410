#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "patch.hpp"
#include "tileloom/recipe.hpp"
#include "tileloom/result.hpp"

namespace tileloom {

/// Blocks of one shape, repeated all over the world.
struct Stratum {
  Coordinates period{};  ///< 0 along an axis on which there is one block.
  Coordinates offset{};
  Coordinates extent{1, 1, 1};
};

struct BlockId {
  int stratum = 0;
  WorldCoordinates index{};

  bool operator==(const BlockId&) const = default;
  bool operator<(const BlockId& other) const {
    return stratum != other.stratum ? stratum < other.stratum : index < other.index;
  }
};

struct Block {
  Patch patch;
  Statistics statistics;
  bool fell_back = false;
};

/// Makes one block after another. What it made before has no effect on the next.
class BlockMaker {
 public:
  BlockMaker() = default;
  BlockMaker(const BlockMaker&) = delete;
  BlockMaker& operator=(const BlockMaker&) = delete;
  virtual ~BlockMaker() = default;

  /// `below` is what the lower strata leave in Strata::surroundings() of the box.
  virtual void begin(const BlockId& id, const WorldBox& box, Patch below) = 0;
  /// Takes what it does out of `work`. Returns the block once it is finished.
  virtual std::optional<Block> advance(std::int64_t& work) = 0;
};

/// A world as a starting pattern, with strata of blocks laid over it in turn. A block follows from
/// the seed, its position and what lies below it, so blocks can be made in any order.
class Strata {
 public:
  Strata() = default;
  Strata(const Strata&) = delete;
  Strata& operator=(const Strata&) = delete;
  virtual ~Strata() = default;

  [[nodiscard]] virtual Patch start(const WorldBox& box) const = 0;
  /// What a block needs to know of the lower strata. It may be empty.
  [[nodiscard]] virtual WorldBox surroundings(const WorldBox& box) const = 0;
  virtual void lay(const Block& block, Patch& canvas) const = 0;
  /// The strata must outlive the maker.
  [[nodiscard]] virtual std::unique_ptr<BlockMaker> maker() const = 0;

  /// The box of the blocks' cells that shows these cells of the map.
  [[nodiscard]] virtual WorldBox source_of(const WorldBox& window) const { return window; }
  /// Turns the cells of that box into palette entries.
  [[nodiscard]] virtual Patch shown(const WorldBox& /*window*/, Patch source) const {
    return source;
  }

  /// The blocks of the first `count` strata that reach into a box, the lowest first.
  [[nodiscard]] std::vector<BlockId> blocks_in(const WorldBox& box, int count) const;
  [[nodiscard]] WorldBox box_of(const BlockId& id) const;

  std::vector<Stratum> strata;
  WorldBox bounds;
  int depth = 1;  ///< Of the map, or 0 for endless.
  std::shared_ptr<const Palette> palette;
  std::shared_ptr<const TiledLayout> tiled;
  std::vector<std::string> notes;
  Outcome outcome = Outcome::kSolved;
  Failure failure;
};

/// Each throws Error for a recipe that cannot be endless.
std::unique_ptr<const Strata> tile_strata(const Recipe& recipe);
std::unique_ptr<const Strata> cave_strata(const Recipe& recipe);

}  // namespace tileloom
