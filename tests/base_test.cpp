#include <cmath>

#include "fixed_log.hpp"
#include "grid.hpp"
#include "orientation.hpp"
#include "pixels.hpp"
#include "random.hpp"
#include "support/recipes.hpp"
#include "text.hpp"

namespace tileloom::test {
namespace {

TEST(Random, IsSplitMix64) { EXPECT_EQ(Random().next(), 0xE220A8397B1DCDAF); }

TEST(Random, NearbySeedsAndForksDiffer) {
  std::set<std::uint64_t> firsts;
  for (int seed = 0; seed < 1000; ++seed) {
    firsts.insert(Random(std::to_string(seed)).next());
    firsts.insert(Random("x").fork(seed + 256).next());
  }
  EXPECT_EQ(firsts.size(), 2000U);
}

TEST(FixedLog, IsCloseToTheRealLogarithm) {
  for (std::uint64_t value = 1; value < (1ULL << 32); value += value / 37 + 1) {
    EXPECT_NEAR(fixed_log2(value) / 4096.0, std::log2(value), 0.002) << value;
  }
}

TEST(Grid, GrownBoxesAreClippedOrWrapped) {
  const auto cells = [](const Grid& grid) {
    std::vector<Cell> found;
    grid.for_each_cell(grid.grown({{0, 0, 0}}, 1), [&](Cell cell) { found.push_back(cell); });
    return found;
  };
  EXPECT_THAT(cells(Grid({4, 4}, {})), ElementsAre(0, 1, 4, 5));
  EXPECT_THAT(cells(Grid({4, 4}, {true, true})), ElementsAre(15, 12, 13, 3, 0, 1, 7, 4, 5));
  EXPECT_THAT(cells(Grid({2, 1}, {true, true})), ElementsAre(0, 1));
}

TEST(Pixels, TurnsAreClockwiseAfterTheMirror) {
  const Image image = picture({"rg", "bk", "ww"});
  EXPECT_EQ(oriented(image, {90}), picture({"wbr", "wkg"}));
  EXPECT_EQ(oriented(image, {0, true}), picture({"gr", "kb", "ww"}));
  EXPECT_EQ(oriented(image, {90, true}), picture({"wkg", "wbr"}));
}

TEST(Pixels, OrientationsCompose) {
  const Image image = picture({"rg", "bk"});
  for (int i = 0; i < 64; ++i) {
    const Orientation first{i % 4 * 90, (i & 4) != 0};
    const Orientation second{i / 8 % 4 * 90, i >= 32};
    EXPECT_EQ(oriented(oriented(image, first), second), oriented(image, then(first, second))) << i;
  }
}

TEST(Pixels, ColorsAreReadInThreeForms) {
  EXPECT_EQ(parse_color("#F80"), (Color{255, 136, 0}));
  EXPECT_EQ(parse_color("#0a0b0c"), (Color{10, 11, 12}));
  EXPECT_EQ(parse_color("#0a0b0c0d"), (Color{10, 11, 12, 13}));
  for (const char* bad : {"", "#", "fff", "#ggg", "#12345", "#-12345"})
    EXPECT_FALSE(parse_color(bad)) << bad;
}

TEST(Text, ControlCharactersAreSpelledOut) {
  EXPECT_EQ(printable("a\x1b[2J\n\xc2\x9b 숲"), "a\\x1b[2J\\x0a\\x9b 숲");
}

TEST(Text, LongListsAreCut) {
  EXPECT_EQ(listed({"a", "b", "c"}), "a, b and c");
  EXPECT_EQ(listed(std::vector<std::string>(10, "x")), "x, x, x, x, x, x, x, x and 2 more");
}

}  // namespace
}  // namespace tileloom::test
