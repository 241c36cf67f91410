#include "geometry_writers.hpp"
#include "pixels.hpp"
#include "text_writer.hpp"

namespace tileloom {

void write_map_svg(const Map& map, std::ostream& out) {
  constexpr int kShownSide = 1024;
  const std::vector<Outline> outlines = outlines_of(map);
  const auto [width, height, depth] = map.size;
  const int pixels_per_cell = std::max(1, kShownSide / std::max(width, height));
  TextWriter svg(out);
  // The outlines of a window go round its walls, from the centre of its first cell.
  const bool is_window = !map.beyond.empty();
  const std::string_view corner = is_window ? "0.5" : "0";
  svg.print(FMT_COMPILE("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{} {} {} {}\" "
                        "width=\"{}\" height=\"{}\">\n"),
            corner, corner, width, height, width * pixels_per_cell, height * pixels_per_cell);
  svg.print(FMT_COMPILE("<rect id=\"{}\" width=\"{}\" height=\"{}\" fill=\"{}\"/>\n"),
            is_window ? "floor" : "walls", width + (is_window ? 1 : 0),
            height + (is_window ? 1 : 0), to_text(color_of_first(*map.palette, !is_window)));
  svg.print(FMT_COMPILE("<path id=\"{}\" fill=\"{}\" fill-rule=\"evenodd\" d=\"\n"),
            is_window ? "walls" : "floor", to_text(color_of_first(*map.palette, is_window)));
  for (const Outline& outline : outlines) {
    for (const Point& point : outline) {
      svg.print(FMT_COMPILE("{}{} {} "), &point == outline.data() ? 'M' : 'L', point[0], point[1]);
    }
    svg.print(FMT_COMPILE("Z\n"));
  }
  svg.print(FMT_COMPILE("\"/>\n"));
  const auto mark = [&](std::string_view name, Position cell, std::string_view color) {
    svg.print(FMT_COMPILE("<circle id=\"{}\" cx=\"{}.5\" cy=\"{}.5\" r=\"1\" fill=\"{}\"/>\n"),
              name, cell.x, cell.y, color);
  };
  if (map.level) {
    mark("start", map.level->start, "#2e9e4f");
    mark("exit", map.level->exit, "#d9412e");
  }
  svg.print(FMT_COMPILE("</svg>\n"));
  svg.flush();
}

}  // namespace tileloom
