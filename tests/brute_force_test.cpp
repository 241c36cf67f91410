// The solver against an exhaustive search that reads the recipe directly.
#include <algorithm>

#include "directions.hpp"
#include "support/property.hpp"
#include "support/recipes.hpp"

namespace tileloom::test {
namespace {

bool contains(const std::vector<std::string>& names, const std::string& name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

class BruteForce {
 public:
  explicit BruteForce(const Recipe& recipe)
      : recipe_(recipe),
        extent_{recipe.size.width, recipe.size.height, recipe.size.depth},
        wraps_{recipe.wrap.x, recipe.wrap.y, recipe.wrap.z},
        cells_(static_cast<std::size_t>(extent_[0]) * extent_[1] * extent_[2], kEmpty) {}

  /// Tries every tile that fits the tightest empty cell.
  bool solvable() {
    std::optional<std::size_t> tightest;
    std::vector<std::uint16_t> fewest;
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      if (cells_[cell] != kEmpty) continue;
      std::vector<std::uint16_t> fitting;
      for (cells_[cell] = 0; cells_[cell] < recipe_.tiles.size(); ++cells_[cell]) {
        if (fits(cell)) fitting.push_back(cells_[cell]);
      }
      cells_[cell] = kEmpty;
      if (tightest && fitting.size() >= fewest.size()) continue;
      tightest = cell;
      fewest = fitting;
    }
    if (!tightest) return true;
    for (const std::uint16_t tile : fewest) {
      cells_[*tightest] = tile;
      if (solvable()) return true;
    }
    cells_[*tightest] = kEmpty;
    return false;
  }

  bool accepts(const Map& map) {
    cells_ = map.cells;
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      if (!fits(cell)) return false;
    }
    return true;
  }

 private:
  static constexpr std::uint16_t kEmpty = 0xFFFF;

  static bool may_touch(const Tile& tile, Direction side, const Tile& other) {
    if (!tile.edges[side].empty()) return tile.edges[side] == other.edges[opposite(side)];
    if (sign_of(side) < 0) return may_touch(other, opposite(side), tile);
    return contains(tile.neighbors[side].value_or(std::vector<std::string>{}), other.name);
  }

  [[nodiscard]] bool fits(std::size_t cell) const {
    const Tile& tile = recipe_.tiles[cells_[cell]];
    const int index = static_cast<int>(cell);
    const std::array at{index % extent_[0], index / extent_[0] % extent_[1],
                        index / extent_[0] / extent_[1]};
    bool pinned = false;
    for (const Pin& pin : recipe_.pins) {
      if (pin.at != Position{at[0], at[1], at[2]}) continue;
      if (!contains(pin.tiles, tile.name)) return false;
      pinned = true;
    }
    if (tile.weight == 0 && !pinned) return false;
    const auto sides = directions(!tile.edges[kUp].empty() || tile.neighbors[kUp].has_value());
    return std::all_of(sides.begin(), sides.end(), [&](Direction side) {
      const int axis = axis_of(side);
      std::array next = at;
      next[axis] += sign_of(side);
      if (wraps_[axis]) next[axis] = (next[axis] + extent_[axis]) % extent_[axis];
      if (next[axis] < 0 || next[axis] == extent_[axis]) {
        return recipe_.border[side].empty() || recipe_.border[side] == tile.edges[side];
      }
      const std::size_t other = (next[2] * extent_[1] + next[1]) * extent_[0] + next[0];
      return cells_[other] == kEmpty || may_touch(tile, side, recipe_.tiles[cells_[other]]);
    });
  }

  const Recipe& recipe_;
  std::array<int, 3> extent_;
  std::array<bool, 3> wraps_;
  std::vector<std::uint16_t> cells_;
};

std::vector<std::string> some_names(int count, int percent) {
  std::vector<std::string> names;
  for (int tile = 0; tile < count; ++tile) {
    if (pick(0, 99) < percent) names.push_back(std::to_string(tile));
  }
  return names;
}

void add_edge_tiles(Recipe& recipe, int count, bool layered) {
  const int labels = pick(2, 3);
  const auto label = [&] { return static_cast<char>('a' + pick(0, labels - 1)); };
  for (int tile = 0; tile < count; ++tile) {
    std::string sides(layered ? 6 : 4, ' ');
    std::generate(sides.begin(), sides.end(), label);
    recipe.tiles.push_back(edge_tile(std::to_string(tile), sides, pick(0, 7)));
  }
  for (const Direction side : directions(layered)) {
    if (pick(0, 5) == 0) recipe.border[side] = {std::string(1, label())};
  }
}

void add_list_tiles(Recipe& recipe, int count, bool layered) {
  const int percent = pick(25, 60);
  for (int index = 0; index < count; ++index) {
    Tile tile = edge_tile(std::to_string(index), "", pick(0, 7));
    for (const Direction side : directions(layered)) {
      if (sign_of(side) > 0) tile.neighbors[side] = some_names(count, percent);
    }
    recipe.tiles.push_back(tile);
  }
}

Recipe small_recipe() {
  Recipe recipe;
  const bool layered = pick(0, 3) == 0;
  const int count = pick(1, 9);
  recipe.size = layered ? Size{pick(1, 3), pick(1, 2), pick(1, 3)} : Size{pick(1, 4), pick(1, 4)};
  recipe.wrap = {pick(0, 1) == 0, pick(0, 1) == 0, pick(0, 3) == 0};
  recipe.seed = std::to_string(pick(0, 999));
  (pick(0, 1) == 0 ? add_edge_tiles : add_list_tiles)(recipe, count, layered);
  for (int pins = pick(0, 2); pins > 0; --pins) {
    Pin pin{{pick(0, recipe.size.width - 1), pick(0, recipe.size.height - 1),
             pick(0, recipe.size.depth - 1)},
            some_names(count, 30),
            {}};
    pin.tiles.push_back(std::to_string(pick(0, count - 1)));
    recipe.pins.push_back(pin);
  }
  recipe.order = static_cast<Order>(pick(0, 3));
  return recipe;
}

TEST(BruteForce, CompleteRecoveriesAgreeAboutSolvedAndImpossible) {
  int solved_after_conflict = 0;
  int refuted_by_search = 0;
  check_property(4000, [&] {
    Recipe recipe = small_recipe();
    recipe.recover = pick(0, 1) == 0 ? Recovery::kAuto : Recovery::kBacktrack;
    RC_LOG() << recipe_json(recipe);
    const Result result = generate(recipe);
    const bool solvable = BruteForce(recipe).solvable();
    RC_ASSERT(outcome_name(result.outcome) == (solvable ? "solved" : "impossible"));
    RC_ASSERT(
        (solvable ? BruteForce(recipe).accepts(result.map) : result.failure.cell.has_value()));
    if (result.statistics.conflicts > 0) ++(solvable ? solved_after_conflict : refuted_by_search);
  });
  // The cases must be hard enough to reach the recovery code.
  EXPECT_GT(solved_after_conflict, 30);
  EXPECT_GT(refuted_by_search, 30);
}

TEST(BruteForce, IncompleteRecoveriesSolveWhatCanBeSolvedAndNeverLie) {
  check_property(1500, [] {
    Recipe recipe = small_recipe();
    recipe.recover = pick(0, 1) == 0 ? Recovery::kRestart : Recovery::kRepair;
    const bool solvable = BruteForce(recipe).solvable();
    recipe.work_limit = solvable ? 0 : 20'000;
    RC_LOG() << recipe_json(recipe);
    const Result result = generate(recipe);
    RC_ASSERT((result.outcome == Outcome::kSolved) == solvable);
    if (solvable) RC_ASSERT(BruteForce(recipe).accepts(result.map));
  });
}

TEST(BruteForce, GreedyAndLookaheadAgreeAndCountTheirMismatches) {
  int mended = 0;
  check_property(3000, [&] {
    Recipe recipe = small_recipe();
    recipe.method = kMethods[pick(1, 2)];
    recipe.radius = pick(1, 4);
    RC_LOG() << recipe_json(recipe);
    const bool solvable = BruteForce(recipe).solvable();
    const Result result = generate(recipe);
    RC_ASSERT(outcome_name(result.outcome) == (solvable ? "solved" : "impossible"));
    if (solvable) RC_ASSERT(BruteForce(recipe).accepts(result.map));
    if (solvable && result.statistics.repairs > 0) ++mended;

    recipe.allow_mismatch = true;
    const Result rough = generate(recipe);
    if (rough.outcome != Outcome::kSolved) {
      RC_ASSERT(!solvable);
      return;
    }
    RC_ASSERT((rough.mismatches == 0) == BruteForce(recipe).accepts(rough.map));
    RC_ASSERT(rough.mismatches == verify(recipe, rough.map).faults);
  });
  EXPECT_GT(mended, 20);
}

TEST(BruteForce, TheVerifierAgreesAboutMapsWithOneCellChanged) {
  check_property(1500, [] {
    const Recipe recipe = small_recipe();
    Map map = generate(recipe).map;
    if (map.cells.empty()) return;
    map.cells[pick(0, static_cast<int>(map.cells.size()) - 1)] =
        pick(0, static_cast<int>(recipe.tiles.size()) - 1);
    RC_ASSERT((verify(recipe, map).faults == 0) == BruteForce(recipe).accepts(map));
  });
}

}  // namespace
}  // namespace tileloom::test
