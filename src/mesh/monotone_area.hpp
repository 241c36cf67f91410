#pragma once

#include <cstdint>
#include <vector>

#include "contours.hpp"

namespace tileloom {

struct Corner {
  HalfPoint at;
  std::uint32_t index;
};

/// The area between two edges that a sweep from north to south has reached. It is told of the
/// corners on its boundary in sweep order, and cuts off each triangle as soon as it can.
class MonotoneArea {
 public:
  enum Side : std::uint8_t { kWestSide, kEastSide };

  /// Triangles go to `indices`, anticlockwise with north up.
  void begin(Corner top, std::vector<std::uint32_t>& indices);
  void add(Corner corner, Side side);
  void end(Corner bottom);

  /// A hole begins at `corner`. This area goes on west of it, and `east` on the other side.
  void split(Corner corner, MonotoneArea& east);
  /// The hole between this area and `east` ends at `corner`, and this area takes the other in.
  void merge(Corner corner, MonotoneArea& east);

 private:
  /// The corners that still lack triangles. All but the first lie on `side`, and bend outward.
  struct Chain {
    std::vector<Corner> corners;
    Side side = kWestSide;
  };

  void extend(Chain& chain, Corner corner, Side side);
  void fan(const Chain& chain, Corner apex);
  void emit(Corner a, Corner b, Corner c);

  Chain chain_;
  /// After a merge, and until the next corner shows where to cut, the chain of the eastern part.
  Chain east_chain_;
  std::vector<std::uint32_t>* indices_ = nullptr;
};

}  // namespace tileloom
