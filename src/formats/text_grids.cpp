#include "text_grids.hpp"

#include <algorithm>

#include "csv.hpp"
#include "drawings.hpp"
#include "fail.hpp"
#include "utf8.hpp"

namespace tileloom {
namespace {

std::string_view content_of(std::string_view text) {
  require_utf8(text);
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

/// What a first look at a CSV file shows.
struct CsvShape {
  std::size_t width = 0;
  std::vector<std::size_t> runs{0};  ///< The rows between one blank line and the next.
};

CsvShape csv_shape_of(std::string_view text) {
  CsvShape shape;
  std::size_t rows = 0;
  bool last_is_empty = true;
  bool two_are_empty = true;
  for_each_csv_row(text, [&](const std::vector<std::string>& row) {
    if (row.empty()) {
      if (shape.runs.back() > 0) shape.runs.push_back(0);
      return;
    }
    if (rows == 0) shape.width = row.size();
    require_grid_size(shape.width - 1, ++rows);
    ++shape.runs.back();
    last_is_empty = last_is_empty && (row.size() < shape.width || row.back().empty());
    two_are_empty = two_are_empty && (row.size() < 2 || row[row.size() - 2].empty());
  });
  if (rows == 0) fail("there are no cells");
  if (shape.runs.back() == 0) shape.runs.pop_back();
  // Some programs end each row with a separator, or each but the last.
  if (last_is_empty && !two_are_empty) --shape.width;
  require_grid_size(shape.width, rows);
  return shape;
}

}  // namespace

std::vector<std::string> lines_of(const std::string& text) {
  std::string_view rest = content_of(text);
  rest = rest.substr(0, rest.find_last_not_of(" \t\r\n") + 1);
  // Old Macs end their lines with \r alone.
  const char line_end = text.contains('\n') ? '\n' : '\r';
  std::vector<std::string> rows;
  std::size_t width = 0;
  while (!rest.empty()) {
    std::string_view line = rest.substr(0, rest.find(line_end));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    if (rows.empty() && line.empty()) continue;
    width = std::max(width, character_count(line));
    require_grid_size(width, rows.size() + 1);
    rows.emplace_back(line);
  }
  return rows;
}

Drawing parse_text_grid(const std::string& text) {
  std::vector<std::string> rows = lines_of(text);
  const auto has_space = [](const std::string& row) { return row.contains(' '); };
  if (std::any_of(rows.begin(), rows.end(), has_space)) {
    std::size_t width = 0;
    for (const std::string& row : rows) width = std::max(width, character_count(row));
    for (std::string& row : rows) row.append(width - character_count(row), ' ');
  }
  return drawing_of(rows);
}

Drawing parse_csv_grid(const std::string& text, bool layered) {
  const std::string_view content = content_of(text);
  const CsvShape shape = csv_shape_of(content);
  DrawingBuilder builder;
  int rows = 0;
  for_each_csv_row(content, [&](const std::vector<std::string>& row) {
    if (row.empty()) return;
    ++rows;
    if (row.size() != shape.width && (row.size() != shape.width + 1 || !row.back().empty()))
      fail("row {} has {} cells, but the first has {}", rows, row.size(), shape.width);
    for (std::size_t x = 0; x < shape.width; ++x) {
      if (row[x].empty()) {
        builder.add_blank();
      } else {
        builder.add(row[x]);
      }
    }
  });
  const int depth = layered ? static_cast<int>(shape.runs.size()) : 1;
  for (int layer = 1; layer < depth; ++layer) {
    if (shape.runs[layer] != shape.runs.front()) {
      fail("a blank line begins a layer, and layer {} has {} rows, but the first has {}", layer + 1,
           shape.runs[layer], shape.runs.front());
    }
  }
  return builder.finish({static_cast<int>(shape.width), rows / depth, depth});
}

}  // namespace tileloom
