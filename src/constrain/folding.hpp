#pragma once

#include <array>

#include "problem.hpp"
#include "snapshot.hpp"

namespace tileloom {

/// A problem folded along its mirrors. Only the north-west part is solved, and the rest reflects
/// it. With no mirror, the part is the whole.
class Folding {
 public:
  /// A bit for each of x and y.
  using Flips = std::uint8_t;

  /// `whole` must outlive the folding.
  explicit Folding(const Problem& whole);

  [[nodiscard]] bool is_folded() const { return axes_ != 0; }
  [[nodiscard]] const Problem& whole() const { return whole_; }
  [[nodiscard]] const Problem& part() const { return is_folded() ? part_ : whole_; }

  /// The cell of the part that a cell of the whole reflects, and how.
  [[nodiscard]] std::pair<Cell, Flips> origin_of(Cell cell) const;
  /// kNoTile if the tile has no such image.
  [[nodiscard]] TileId image_of(TileId tile, Flips flips) const;

  [[nodiscard]] TileList unfolded(TileList tiles) const;
  [[nodiscard]] Snapshot unfolded(Snapshot snapshot) const;

 private:
  [[nodiscard]] std::vector<Flips> all_flips() const;
  void fold_restrictions();
  void add_seams(int axis, const std::string& cause);
  void fold_rules();

  const Problem& whole_;
  Problem part_;
  Flips axes_ = 0;
  std::array<TileList, 2> images_;
};

}  // namespace tileloom
