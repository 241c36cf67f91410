#include "automaton.hpp"

#include <fmt/core.h>

#include "sketch.hpp"
#include "support/caves.hpp"
#include "support/property.hpp"

namespace tileloom::test {
namespace {

/// The automaton as the tutorials write it.
Sketch plain_pass(const Sketch& before, const std::string& birth, const std::string& survival,
                  Update update) {
  Sketch after = before;
  const Sketch& seen = update == Update::kInPlace ? after : before;
  for (int x = 0; x < std::ssize(before[0]); ++x) {
    for (int y = 0; y < std::ssize(before); ++y) {
      char walls = '0';
      for (int i = 0; i < 9; ++i) {
        if (i != 4 && !is_floor(seen, x + i % 3 - 1, y + i / 3 - 1)) ++walls;
      }
      after[y][x] = (before[y][x] == '#' ? survival : birth).contains(walls) ? '#' : '.';
    }
  }
  return after;
}

std::string some_counts() {
  std::string counts;
  for (const char count : std::string("012345678")) counts.append(pick(0, 1), count);
  return counts;
}

/// A side that is small, or near a multiple of the word or the vector.
int awkward_side() {
  return pick(0, 1) == 0 ? pick(1, 9) : *rc::gen::element(64, 128, 192, 256, 512) + pick(-1, 1);
}

TEST(Automaton, BothUpdatesEqualThePlainLoopForAnyRules) {
  check_property(250, [] {
    const bool wide = pick(0, 2) > 0;
    Sketch grid = random_sketch(wide ? awkward_side() : pick(1, 6),
                                wide ? pick(1, 6) : awkward_side(), pick(20, 70), pick(0, 999));
    Cave cave{.steps = pick(0, 3),
              .rule = "",
              .update = static_cast<Update>(pick(0, 1)),
              .from = grid,
              .raw = true};
    for (int rules = pick(1, 2); rules > 0; --rules) {
      const std::string birth = some_counts();
      const std::string survival = some_counts();
      const int passes = rules == 2 ? 2 : cave.steps;
      cave.rule += fmt::format("B{}/S{}{}", birth, survival, rules == 2 ? "x2, " : "");
      for (int pass = 0; pass < passes; ++pass)
        grid = plain_pass(grid, birth, survival, cave.update);
    }
    RC_ASSERT(rows_of(solved(cave_of(size_of(grid), cave))) == grid);
  });
}

TEST(Automaton, TheDefaultIsFivePassesOfTheMajorityRule) {
  Sketch grid = random_sketch(70, 30, 45, 1);
  const Recipe recipe = cave_of({70, 30}, {.from = grid, .raw = true});
  for (int pass = 0; pass < 5; ++pass)
    grid = plain_pass(grid, "5678", "45678", Update::kSimultaneous);
  EXPECT_EQ(rows_of(solved(recipe)), grid);
}

TEST(Automaton, VectorAndPortableCodeAgree) {
  for (const int width : {1, 63, 64, 255, 256, 257, 700}) {
    BitGrid walls(width, 9, false);
    fill_randomly(walls, 50, Random("1"));
    BitGrid vector = walls;
    BitGrid portable = walls;
    step_simultaneously(walls, {0b101101001, 0b010110110}, vector);
    step_simultaneously(walls, {0b101101001, 0b010110110}, portable, InstructionSet::kPortable);
    for (int i = 0; i < 9 * width; ++i)
      ASSERT_EQ(vector.at(i % width, i / width), portable.at(i % width, i / width));
  }
}

/// How much more often cells differ along one diagonal than along the other.
double diagonal_bias(Update update) {
  const Sketch rows =
      rows_of(solved(cave_of({700, 700}, {.fill = 50, .update = update, .raw = true})));
  double falling = 0;
  double rising = 0;
  for (std::size_t y = 1; y < rows.size(); ++y) {
    for (std::size_t x = 1; x < rows.size(); ++x) {
      falling += rows[y][x] != rows[y - 1][x - 1] ? 1 : 0;
      rising += rows[y][x - 1] != rows[y - 1][x] ? 1 : 0;
    }
  }
  return std::abs(falling / rising - 1);
}

TEST(Automaton, OnlyTheUpdateInPlaceHasADiagonalBias) {
  EXPECT_LT(diagonal_bias(Update::kSimultaneous), 0.015);
  EXPECT_GT(diagonal_bias(Update::kInPlace), 0.05);
}

TEST(Automaton, TheFillHasItsDensityInsideARimOfWalls) {
  for (const double fill : {0.0, 3.0, 45.0, 47.5, 100.0}) {
    const Map open =
        solved(cave_of({500, 500}, {.fill = fill, .steps = 0, .closed = false, .raw = true}));
    EXPECT_NEAR(count_of(open, "wall") / 2500.0, fill, fill == 0 || fill == 100 ? 0 : 0.45);
  }
  EXPECT_THAT(rows_of(solved(cave_of({4, 3}, {.fill = 0, .steps = 0, .raw = true}))),
              ElementsAre("####", "#..#", "####"));
}

TEST(Automaton, BadRulesAreRefused) {
  for (const char* rule :
       {"", "5678/45678", "B9/S1", "B3/S23,", "B3/S23x", "B3/S23x-1", "B3/S23B3/S23"}) {
    EXPECT_THAT(error_of([&] { parse_passes(rule, 1); }), HasSubstr("expected a rule such as"))
        << rule;
  }
  EXPECT_THAT(error_of([] { parse_passes("B3/S23x600,B3/S23x600", 1); }),
              HasSubstr("more than 1000 passes"));
}

}  // namespace
}  // namespace tileloom::test
