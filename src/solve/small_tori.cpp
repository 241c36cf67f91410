#include "small_tori.hpp"

namespace tileloom {
namespace {

constexpr int kLargestTorusSide = 12;
constexpr std::int64_t kWorkForATorusLayer = 60'000;
constexpr std::int64_t kWorkForAllTori = 80'000'000;

}  // namespace

void try_small_tori(const Rules& rules, std::vector<Size> likely, const std::vector<int>& depths,
                    const std::function<bool(Size, std::int64_t)>& solves) {
  // A torus that is found serves for all its multiples, so the small ones come first.
  for (int cells = 1; cells <= kLargestTorusSide * kLargestTorusSide; ++cells) {
    for (int width = 1; width <= kLargestTorusSide; ++width) {
      if (cells % width == 0 && cells / width <= kLargestTorusSide)
        likely.push_back({width, cells / width});
    }
  }
  std::int64_t spent = 0;
  for (const Size& size : likely) {
    for (const int depth : depths) {
      if (solves({size.width, size.height, depth}, kWorkForATorusLayer * depth)) return;
      // Setting up a solver costs about as much as its tiles have pairs.
      spent += rules.pair_count(kEast) + kWorkForATorusLayer;
      if (spent > kWorkForAllTori) return;
    }
  }
}

}  // namespace tileloom
