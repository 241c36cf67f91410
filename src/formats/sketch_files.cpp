

#include "fail.hpp"
#include "paths.hpp"
#include "png_codec.hpp"
#include "sketch.hpp"
#include "text_grids.hpp"
#include "tileloom/files.hpp"

namespace tileloom {

Sketch load_sketch(const std::filesystem::path& path, const FileResolver& resolver) {
  const std::string bytes = resolver(path);
  return within(shown(path), [&] {
    Sketch sketch = extension_of(path) == ".png" ? sketch_of(decode_png(bytes)) : lines_of(bytes);
    size_of(sketch);
    return sketch;
  });
}

}  // namespace tileloom
