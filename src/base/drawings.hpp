#pragma once

#include <string>
#include <vector>

#include "interner.hpp"
#include "tileloom/drawing.hpp"
#include "tileloom/map.hpp"

namespace tileloom {

/// Stands for a blank cell in rows of text.
inline constexpr std::string_view kBlankMark = "?";

/// Throws Error unless the drawing has a cell for each position, each blank or one of its names.
void require_whole(const Drawing& drawing);

/// Throws Error if a grid that is read as text is past the limits.
void require_grid_size(std::size_t width, std::size_t height);

/// Builds a drawing a cell at a time, in order.
class DrawingBuilder {
 public:
  /// Throws Error past the limit on tiles.
  void add(const std::string& name);
  void add_blank() { cells_.push_back(Drawing::kBlank); }
  Drawing finish(Size size) { return {size, names_.keys(), std::move(cells_)}; }

 private:
  Interner<std::string> names_;
  std::vector<std::uint16_t> cells_;
};

/// Each character is a name. Throws Error unless the rows are of one length.
Drawing drawing_of(const std::vector<std::string>& rows);

Drawing drawing_of(const Map& map);

}  // namespace tileloom
