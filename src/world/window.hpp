#pragma once

#include <vector>

#include "survey.hpp"

namespace tileloom {

/// A window of a world, in pieces that can be surveyed in any order and on any threads.
class Window {
 public:
  /// Throws Error if the world does not have these cells. With `with_beyond`, it also works out the
  /// cells that Map::beyond holds.
  Window(const Strata& strata, WorldPosition origin, Size size, bool with_beyond);

  [[nodiscard]] std::size_t piece_count() const { return tallies_.size(); }
  [[nodiscard]] WorldBox piece(std::size_t index) const;
  /// Takes the cells of a finished survey of that piece.
  void fill(std::size_t index, Survey& survey);

  /// Once every piece is filled. Call it once.
  Result take_result();

 private:
  struct Tally {
    Statistics statistics;
    std::int64_t blocks = 0;
    std::int64_t fallbacks = 0;
  };

  const Strata& strata_;
  WorldBox box_;
  Patch source_;  ///< With the cells beyond.
  Coordinates piece_extent_{};
  Grid pieces_;
  std::vector<Tally> tallies_;
};

}  // namespace tileloom
