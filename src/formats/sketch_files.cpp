#include <sstream>

#include "fail.hpp"
#include "paths.hpp"
#include "png_codec.hpp"
#include "sketch.hpp"
#include "tileloom/files.hpp"

namespace tileloom {
namespace {

/// The rows, without what editors add round them: a byte-order mark, trailing space and blank
/// lines.
Sketch rows_of(const std::string& text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  std::istringstream lines(text.starts_with(kByteOrderMark) ? text.substr(kByteOrderMark.size())
                                                            : text);
  Sketch rows;
  for (std::string line; std::getline(lines, line);) {
    line.erase(line.find_last_not_of(" \t\r") + 1);
    if (!rows.empty() || !line.empty()) rows.push_back(std::move(line));
  }
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  return rows;
}

}  // namespace

Sketch load_sketch(const std::filesystem::path& path, const FileResolver& resolver) {
  const std::string bytes = resolver(path);
  return within(shown(path), [&] {
    Sketch sketch = extension_of(path) == ".png" ? sketch_of(decode_png(bytes)) : rows_of(bytes);
    size_of(sketch);
    return sketch;
  });
}

}  // namespace tileloom
