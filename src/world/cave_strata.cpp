#include <limits>

#include "endless_cave.hpp"
#include "strata.hpp"

namespace tileloom {
namespace {

constexpr std::int64_t kCellsPerUnit = 2;

class CaveBlockMaker final : public BlockMaker {
 public:
  explicit CaveBlockMaker(const EndlessCave& cave) : cave_(cave) {}

  void begin(const BlockId& /*id*/, const WorldBox& box, Patch /*below*/) override { box_ = box; }

  std::optional<Block> advance(std::int64_t& work) override {
    const BitGrid walls = cave_.walls_of(box_);
    TileList tiles(box_.volume() + 8);
    for (int y = 0; y < walls.height(); ++y) expand_row(walls, y, &tiles[y * walls.width()]);
    tiles.resize(box_.volume());
    const Statistics statistics{box_.volume() / kCellsPerUnit};
    work -= statistics.work;
    return Block{{box_, std::move(tiles)}, statistics};
  }

 private:
  const EndlessCave& cave_;
  WorldBox box_;
};

/// One stratum, whose blocks overlap.
class CaveStrata final : public Strata {
 public:
  explicit CaveStrata(const Recipe& recipe) : cave_(recipe) {
    constexpr std::int64_t kFar = std::numeric_limits<std::int64_t>::max();
    const int extent = cave_.side() + 2 * cave_.margin() + 1;
    strata = {{{cave_.side(), cave_.side(), 0},
               {-cave_.margin(), -cave_.margin(), 0},
               {extent, extent, 1}}};
    bounds = {{-kFar, -kFar, 0}, {kFar, kFar, 1}};
    palette = cave_.plan().palette;
  }

  [[nodiscard]] Patch start(const WorldBox& box) const override { return {box, kWallTile}; }
  [[nodiscard]] WorldBox surroundings(const WorldBox& /*box*/) const override { return {}; }

  void lay(const Block& block, Patch& canvas) const override {
    static_assert(kFloorTile == 0 && kWallTile == 1);
    canvas.for_each_shared_row(block.patch, [](const TileId* theirs, TileId* ours, int count) {
      for (int x = 0; x < count; ++x) ours[x] &= theirs[x];
    });
  }

  [[nodiscard]] std::unique_ptr<BlockMaker> maker() const override {
    return std::make_unique<CaveBlockMaker>(cave_);
  }

 private:
  EndlessCave cave_;
};

}  // namespace

std::unique_ptr<const Strata> cave_strata(const Recipe& recipe) {
  return std::make_unique<CaveStrata>(recipe);
}

}  // namespace tileloom
