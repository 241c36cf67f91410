#include "fail.hpp"
#include "geometry_writers.hpp"
#include "map_json.hpp"
#include "map_picture.hpp"
#include "map_text.hpp"
#include "paths.hpp"
#include "png_codec.hpp"
#include "solid.hpp"
#include "tileloom/files.hpp"
#include "whole_map.hpp"

namespace tileloom {

MapFormat map_format(const std::filesystem::path& path) {
  const std::string extension = extension_of(path);
  if (extension == ".png") return MapFormat::kPng;
  if (extension == ".json") return MapFormat::kJson;
  if (extension == ".csv") return MapFormat::kCsv;
  if (extension == ".txt") return MapFormat::kText;
  if (extension == ".svg") return MapFormat::kSvg;
  if (extension == ".obj") return MapFormat::kObj;
  if (extension == ".glb") return MapFormat::kGlb;
  fail("{}: the name of a map must end in .png, .json, .csv, .txt, .svg, .obj or .glb",
       shown(path));
}

Map load_map(const std::filesystem::path& path, const FileResolver& resolver) {
  const std::string bytes = resolver(path);
  return within(shown(path), [&] {
    if (extension_of(path) == ".png") return map_of_pixels(decode_png(bytes));
    if (extension_of(path) != ".json")
      fail("a map can be read from .json, or from a sample's .png");
    return parse_map_json(bytes);
  });
}

void require_writable(Size size, const Palette& palette, MapFormat format,
                      const SaveOptions& options) {
  if (format == MapFormat::kPng) require_drawable(size, palette, options.scale);
  if (format == MapFormat::kSvg || format == MapFormat::kObj || format == MapFormat::kGlb)
    require_meshable(size, palette);
}

void write_map(const Map& map, MapFormat format, std::ostream& out, const SaveOptions& options) {
  require_whole(map);
  switch (format) {
    case MapFormat::kPng:
      write_map_png(map, options.scale, out);
      break;
    case MapFormat::kJson:
      write_map_json(map, out);
      break;
    case MapFormat::kCsv:
      write_map_csv(map, out);
      break;
    case MapFormat::kText:
      write_map_text(map, out);
      break;
    case MapFormat::kSvg:
      write_map_svg(map, out);
      break;
    case MapFormat::kObj:
      write_map_obj(map, options.mesh, out);
      break;
    case MapFormat::kGlb:
      write_map_glb(map, options.mesh, out);
      break;
  }
}

void save_map(const Map& map, const std::filesystem::path& path, const SaveOptions& options) {
  const MapFormat format = map_format(path);
  StagedFiles files;
  files.stage(path, [&](std::ostream& out) { write_map(map, format, out, options); });
  files.commit();
}

}  // namespace tileloom
