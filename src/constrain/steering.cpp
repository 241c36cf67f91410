#include "steering.hpp"

#include <algorithm>
#include <unordered_map>

#include "fail.hpp"
#include "fixed_log.hpp"
#include "noise.hpp"
#include "pixels.hpp"
#include "terrains.hpp"

namespace tileloom {
namespace {

/// A corner of the wrong terrain is a thousand times less likely for each step between the two.
constexpr int kCostPerStep = 10 * kCostPerBit;
constexpr int kLevelBits = 4;
constexpr int kLightest = (1 << kLevelBits) - 1;
constexpr std::size_t kMostGuides = 8;
constexpr std::size_t kMostCosts = std::size_t{1} << 28;

/// In quarters of a bit.
int cost_of_factor(double factor) {
  const auto scaled = static_cast<std::uint32_t>(std::clamp(factor * 4096, 1.0, 4.0e9));
  return 12 * kCostPerBit - static_cast<int>(fixed_log2(scaled) * kCostPerBit >> kLogFractionBits);
}

std::vector<int> quarters_of(const Problem& problem, const Guide& guide) {
  const Model& model = *problem.model;
  if (guide.picture.empty() && guide.noise < 1 && !guide.island)
    fail(R"(it needs a "picture", "noise" or "island")");
  if (!guide.picture.empty() && guide.noise > 0)
    fail(R"(it has both a "picture" and "noise"; keep one)");
  if (guide.tiles.empty() && guide.tags.empty() && guide.terrains.empty())
    fail(R"(it needs "tiles", "tags" or "terrains")");
  std::vector<int> entries(model.palette()->size());
  for (const std::string& name : guide.terrains) {
    const std::vector<int> quarters = quarters_named(model, name);
    for (std::size_t entry = 0; entry < entries.size(); ++entry)
      entries[entry] = std::min(4, entries[entry] + quarters[entry]);
  }
  if (!guide.tiles.empty() || !guide.tags.empty()) {
    for (const TileId entry : model.entries_of(guide.tiles, guide.tags)) entries[entry] = 4;
  }
  std::vector<int> tiles(problem.rules().tile_count());
  for (TileId tile = 0; tile < problem.kept_tile(); ++tile)
    tiles[tile] =
        entries[model.patterns() != nullptr ? model.patterns()->entry_at(tile, {}) : tile];
  return tiles;
}

/// Cells beside another area get the area 0 too.
std::vector<std::uint8_t> narrowed(std::vector<std::uint8_t> areas, std::size_t width) {
  for (const std::size_t step : {std::size_t{1}, width}) {
    const std::vector<std::uint8_t> before = areas;
    for (std::size_t cell = step; cell < areas.size(); ++cell) {
      if (before[cell] != before[cell - step] && (step > 1 || cell % width > 0))
        areas[cell] = areas[cell - step] = 0;
    }
  }
  return areas;
}

/// The tiles that cost little are wanted, but none where the area is 0.
void choose_wanted(const std::vector<std::uint8_t>& areas, const Rules& rules, Bias& bias) {
  const std::size_t tiles = rules.tile_count();
  bias.wanted.emplace_back();
  for (std::size_t row = 0; row < bias.costs.size(); row += tiles)
    bias.wanted.push_back(
        rules.tiles_where([&](TileId tile) { return bias.costs[row + tile] < kCostPerStep / 2; }));
  bias.wanted_at.reserve(areas.size());
  for (std::size_t cell = 0; cell < areas.size(); ++cell)
    bias.wanted_at.push_back(
        areas[cell] == 0 ? 0 : 1 + bias.first_cost[cell] / static_cast<std::uint32_t>(tiles));
}

template <class Value>
void repeat_layer(std::vector<Value>& cells, int layers) {
  const std::size_t layer = cells.size();
  cells.resize(layer * layers);
  for (std::size_t cell = layer; cell < cells.size(); ++cell) cells[cell] = cells[cell - layer];
}

}  // namespace

Steering::Steering(const Problem& problem, const Recipe& recipe)
    : problem_(problem), plan_(problem, recipe) {
  if (recipe.guides.size() > kMostGuides)
    fail("guides: there are more than {}, which is the limit", kMostGuides);
  for (const Guide& guide : recipe.guides)
    guides_.push_back({guide, within(formatted("guides: item {}", guides_.size() + 1),
                                     [&] { return quarters_of(problem, guide); })});
}

std::vector<std::uint8_t> Steering::levels_of(const Guide& guide, const Plot& plot,
                                              Random random) const {
  const Grid& grid = problem_.grid;
  const std::vector<std::uint16_t> noise =
      guide.noise > 0 ? smooth_noise(plot, guide.noise, random.fork(Random(guide.seed).next()))
                      : std::vector<std::uint16_t>{};
  std::vector<std::uint8_t> levels(plot.grid.stride(2));
  for (Cell cell = 0; cell < levels.size(); ++cell) {
    const auto on_map = [&, at = plot.grid.coordinates(cell)](int axis) {
      return static_cast<int>(
          std::clamp<std::int64_t>(plot.origin[axis] + at[axis], 0, grid.extent(axis) - 1));
    };
    const int x = on_map(0);
    const int y = on_map(1);
    int light = 128;
    // Noise seldom leaves the middle third of its range.
    if (!noise.empty()) light += (noise[cell] - 32'500) / 96;
    if (const Image& picture = guide.picture; !picture.empty()) {
      const Color pixel = picture.at(stretched(x, picture.width(), problem_.map_size.width),
                                     stretched(y, picture.height(), problem_.map_size.height));
      light += ((2 * pixel.red + 5 * pixel.green + pixel.blue) / 8 - 128) * pixel.alpha / 255;
    }
    if (guide.island) {
      const auto off_center = [&](int at, int axis) {
        return (2 * at + 1) * 256 / grid.extent(axis) - 256;
      };
      light +=
          192 - (off_center(x, 0) * off_center(x, 0) + off_center(y, 1) * off_center(y, 1)) / 128;
    }
    levels[cell] = static_cast<std::uint8_t>((std::clamp(light, 0, 255) * kLightest + 127) / 255);
  }
  return levels;
}

/// A key has a byte for the terrain at each corner, and above those the level of each guide.
void Steering::add_row(std::uint64_t key, std::vector<Cost>& costs) const {
  std::vector<int> row(problem_.rules().tile_count());
  if (costs.size() + row.size() > kMostCosts)
    fail("guides: they differ in too many ways for so many tiles; use fewer");
  for (int corner = 0; corner < 4 && !plan_.empty(); ++corner) {
    for (std::size_t tile = 0; tile < row.size(); ++tile)
      row[tile] += kCostPerStep * plan_.distance(static_cast<TileId>(tile), corner,
                                                 static_cast<int>(key >> 8 * corner & 0xFF));
  }
  for (std::size_t index = 0; index < guides_.size(); ++index) {
    const auto& [guide, quarters] = guides_[index];
    const auto level = static_cast<int>(key >> (32 + kLevelBits * index) & kLightest);
    const int cost =
        (cost_of_factor(guide.dark) * (kLightest - level) + cost_of_factor(guide.light) * level) /
        kLightest;
    for (std::size_t tile = 0; tile < row.size(); ++tile) row[tile] += cost * quarters[tile] / 4;
  }
  // What is far off is squeezed, not cut off, so that the way back to the terrain stays downhill.
  const int lowest = *std::min_element(row.begin(), row.begin() + problem_.kept_tile());
  for (const int cost : row) {
    const int over = std::max(0, cost - lowest);
    costs.push_back(static_cast<Cost>(std::min<int>({kRuledOut, over, 80 + over / 3})));
  }
}

Bias Steering::bias(const Grid& grid, const TerrainPlan::Quotas& quotas, Random random) const {
  const Plot plot{problem_.grid};
  return bias_of(grid, plot, plan_.lay_out(plot, quotas, random.fork(0)), random);
}

Bias Steering::bias_in_world(const Grid& grid, std::array<std::int64_t, 2> origin,
                             const TerrainPlan::Heights& heights, Random random) const {
  const Plot corners{{{grid.extent(0) + 1, grid.extent(1) + 1}, {}}, origin};
  return bias_of(grid, corners, plan_.lay_out(corners, heights, random.fork(0)), random);
}

Bias Steering::bias_of(const Grid& grid, const Plot& plot,
                       const std::vector<std::uint8_t>& terrains, Random random) const {
  const Grid& whole = plot.grid;
  std::vector<std::vector<std::uint8_t>> levels;
  levels.reserve(guides_.size());
  for (const Lever& lever : guides_) levels.push_back(levels_of(lever.guide, plot, random.fork(1)));
  const auto after = [&](int at, int axis) {
    const int last = whole.wraps(axis) ? 0 : at;
    return at + 1 < whole.extent(axis) ? at + 1 : last;
  };
  Bias bias;
  std::vector<std::uint8_t> areas;
  std::unordered_map<std::uint64_t, std::uint32_t> rows;
  auto row = rows.end();
  for (int y = 0; y < grid.extent(1); ++y) {
    const Cell north = whole.cell({0, y, 0});
    const Cell south = whole.cell({0, after(y, 1), 0});
    for (int x = 0; x < grid.extent(0); ++x) {
      std::uint64_t key = terrains[north + x] | terrains[north + after(x, 0)] << 8 |
                          terrains[south + after(x, 0)] << 16 | terrains[south + x] << 24;
      areas.push_back(
          key == terrains[north + x] * std::uint64_t{0x01010101} ? terrains[north + x] + 1 : 0);
      for (std::size_t index = 0; index < levels.size(); ++index)
        key |= std::uint64_t{levels[index][north + x]} << (32 + kLevelBits * index);
      if (row == rows.end() || row->first != key) {
        row = rows.try_emplace(key, bias.costs.size()).first;
        if (row->second == bias.costs.size()) add_row(key, bias.costs);
      }
      bias.first_cost.push_back(row->second);
    }
  }
  choose_wanted(narrowed(std::move(areas), grid.extent(0)), problem_.rules(), bias);
  repeat_layer(bias.first_cost, grid.extent(2));
  repeat_layer(bias.wanted_at, grid.extent(2));
  return bias;
}

}  // namespace tileloom
