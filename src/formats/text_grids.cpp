#include "text_grids.hpp"

#include <algorithm>
#include <sstream>

#include "drawings.hpp"
#include "fail.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

std::string_view content_of(std::string_view text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.find('\0') != std::string_view::npos) fail("the text is not UTF-8; save it as UTF-8");
  if (std::ssize(text) > limits::kInputPixels)
    fail("the text is past the limit of {} bytes", limits::kInputPixels);
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

class CsvReader {
 public:
  explicit CsvReader(std::string_view text) : text_(text) {
    // The line with which Excel names its separator.
    if (text_.starts_with("sep=") && text_.size() > 4) {
      separator_ = text_[4];
      text_.remove_prefix(5);
      return;
    }
    bool quoted = false;
    for (const char letter : text_) {
      quoted = quoted != (letter == '"');
      if (quoted || (letter != ',' && letter != ';' && letter != '\t')) continue;
      separator_ = letter;
      break;
    }
  }

  [[nodiscard]] bool done() const { return text_.empty(); }

  std::vector<std::string> row() {
    std::vector<std::string> fields{field()};
    while (take() == separator_) fields.push_back(field());
    return fields;
  }

 private:
  char take() {
    const char letter = done() ? '\n' : text_.front();
    text_.remove_prefix(done() ? 0 : 1);
    return letter;
  }

  std::string field() {
    while (text_.starts_with(' ')) take();
    std::string value;
    for (bool again = false; text_.starts_with('"'); again = true) {
      const std::size_t end = text_.find('"', 1);
      if (end == std::string_view::npos) fail("a quote is never closed");
      value.append(again ? "\"" : "").append(text_.substr(1, end - 1));
      text_.remove_prefix(end + 1);
    }
    const std::string_view rest =
        text_.substr(0, text_.find_first_of(std::string{separator_, '\r', '\n'}));
    text_.remove_prefix(rest.size());
    value += rest.substr(0, rest.find_last_not_of(" \t") + 1);
    // The mark that keeps a spreadsheet from running a name as a formula.
    if (value.starts_with('\'') && value.find_first_of("=+-@\t\r") == 1) value.erase(0, 1);
    return value;
  }

  std::string_view text_;
  char separator_ = ',';
};

}  // namespace

std::vector<std::string> lines_of(const std::string& text) {
  std::istringstream lines{std::string(content_of(text))};
  const bool old_mac = text.find('\n') == std::string::npos;
  std::vector<std::string> rows;
  for (std::string line; std::getline(lines, line, old_mac ? '\r' : '\n');) {
    line.erase(line.find_last_not_of(" \t\r") + 1);
    if (!rows.empty() || !line.empty()) rows.push_back(std::move(line));
  }
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  return rows;
}

Drawing parse_text_grid(const std::string& text) {
  std::vector<std::string> rows = lines_of(text);
  const auto has_space = [](const std::string& row) { return row.find(' ') != std::string::npos; };
  if (std::any_of(rows.begin(), rows.end(), has_space)) {
    std::size_t width = 0;
    for (const std::string& row : rows) width = std::max(width, characters(row).size());
    if (static_cast<std::int64_t>(width * rows.size()) > limits::kInputPixels)
      fail("the grid is past the limit of {} cells", limits::kInputPixels);
    for (std::string& row : rows) row.append(width - characters(row).size(), ' ');
  }
  return drawing_of(rows);
}

Drawing parse_csv_grid(const std::string& text) {
  std::vector<std::vector<std::string>> rows;
  for (CsvReader reader(content_of(text)); !reader.done();) {
    std::vector<std::string> row = reader.row();
    if (row.size() > 1 || !row.front().empty()) rows.push_back(std::move(row));
  }
  if (rows.empty()) fail("there are no cells");
  // Some programs end each row with a separator, or each but the last.
  std::size_t width = rows.front().size();
  const bool all_end_empty = std::all_of(rows.begin(), rows.end(), [&](const auto& row) {
    return row.size() < width || row.back().empty();
  });
  if (all_end_empty && !std::all_of(rows.begin(), rows.end(), [&](const auto& row) {
        return row.size() < 2 || row[row.size() - 2].empty();
      }))
    --width;
  DrawingBuilder builder;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    std::vector<std::string>& row = rows[y];
    if (row.size() == width + 1 && row.back().empty()) row.pop_back();
    if (row.size() != width)
      fail("row {} has {} cells, but the first has {}", y + 1, row.size(), width);
    for (const std::string& name : row) {
      if (name.empty() || name == kBlankMark) {
        builder.add_blank();
      } else {
        builder.add(name);
      }
    }
  }
  return builder.finish({static_cast<int>(width), static_cast<int>(rows.size())});
}

}  // namespace tileloom
