#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tileloom/geometry.hpp"

namespace tileloom {

/// A grid of names, such as a painted map.
struct Drawing {
  /// A cell about which the drawing says nothing.
  static constexpr std::uint16_t kBlank = 0xFFFF;

  Size size;
  std::vector<std::string> names;
  std::vector<std::uint16_t> cells;  ///< Indices into the names: x fastest, then y, then z.

  [[nodiscard]] bool empty() const { return cells.empty(); }
  bool operator==(const Drawing&) const = default;
};

}  // namespace tileloom
