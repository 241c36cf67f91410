#include "csv.hpp"

#include <algorithm>
#include <set>

#include "drawings.hpp"
#include "fail.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"
#include "utf8.hpp"

namespace tileloom {
namespace {

/// Whether an apostrophe must go first: a spreadsheet would run the name as a formula, it would
/// be read as a blank cell, or it looks as if it had been given one.
bool needs_apostrophe(std::string_view name) {
  name.remove_prefix(std::min(name.find_first_not_of("' "), name.size()));
  return name.find_first_of("=+-@\t\r\n") == 0 || name == kBlankMark;
}

class CsvReader {
 public:
  CsvReader(std::string_view text, char separator) : text_(text), separator_(separator) {}

  [[nodiscard]] bool done() const { return text_.empty(); }

  const std::vector<std::string>& row() {
    fields_.clear();
    skip_spaces();
    const bool is_blank = done() || text_.front() == '\r' || text_.front() == '\n';
    for (bool more = !is_blank; more; more = skip(separator_)) {
      if (fields_.size() > limits::kMapSide)
        fail("a row is past the limit of {} cells", limits::kMapSide);
      fields_.push_back(field());
    }
    // Windows programs that add their own \r to a line make \r\r\n.
    if (text_.starts_with("\r\r\n")) skip('\r');
    skip('\r');
    skip('\n');
    return fields_;
  }

 private:
  bool skip(char letter) {
    const bool found = text_.starts_with(letter);
    if (found) text_.remove_prefix(1);
    return found;
  }

  void skip_spaces() { text_.remove_prefix(std::min(text_.find_first_not_of(' '), text_.size())); }

  std::string field() {
    skip_spaces();
    std::string value;
    for (bool again = false; text_.starts_with('"'); again = true) {
      const std::size_t end = text_.find('"', 1);
      if (end == std::string_view::npos) fail("a quote is never closed");
      value.append(again ? "\"" : "").append(text_.substr(1, end - 1));
      text_.remove_prefix(end + 1);
    }
    const auto ends_field = [&](char letter) {
      return letter == separator_ || letter == '\r' || letter == '\n';
    };
    std::string_view rest(text_.begin(), std::find_if(text_.begin(), text_.end(), ends_field));
    text_.remove_prefix(rest.size());
    while (rest.ends_with(' ') || rest.ends_with('\t')) rest.remove_suffix(1);
    value += rest;
    if (value == kBlankMark) return "";
    if (value.starts_with('\'') && needs_apostrophe(value)) value.erase(0, 1);
    return value;
  }

  std::string_view text_;
  char separator_;
  std::vector<std::string> fields_;
};

/// Whether this separator gives rows of one length, leaving aside one that ends a row.
bool divides_evenly(std::string_view text, char separator) {
  std::set<std::size_t> lengths;
  std::set<std::size_t> without_spare;
  for (CsvReader reader(text, separator); !reader.done();) {
    const std::vector<std::string>& row = reader.row();
    if (row.empty()) continue;
    lengths.insert(row.size());
    without_spare.insert(row.size() - (row.back().empty() ? 1 : 0));
  }
  return (lengths.size() == 1 || without_spare.size() == 1) && *without_spare.rbegin() > 1;
}

/// A spreadsheet quotes only its own separator, so the names may hold the others.
char separator_of(std::string_view text) {
  std::string seen;
  bool quoted = false;
  for (const char letter : text) {
    quoted = quoted != (letter == '"');
    const bool separates = !quoted && (letter == ',' || letter == ';' || letter == '\t');
    if (separates && !seen.contains(letter)) seen += letter;
  }
  if (seen.size() < 2) return seen.empty() ? ',' : seen.front();
  std::string fitting = seen;
  std::erase_if(fitting, [&](char separator) { return !divides_evenly(text, separator); });
  if (fitting.size() > 1) {
    fail("both {} and {} could separate the cells; say which in a first line such as sep={}",
         in_quotes(fitting.substr(0, 1)), in_quotes(fitting.substr(1, 1)),
         fitting.contains(';') ? ';' : ',');
  }
  return fitting.empty() ? seen.front() : fitting.front();
}

}  // namespace

std::string csv_field(const std::string& name) {
  const bool marked = needs_apostrophe(name);
  const bool plain = name.find_first_of(",;\t\"\r\n") == std::string::npos &&
                     !name.starts_with(' ') && !name.ends_with(' ') && !name.starts_with("sep=") &&
                     !name.starts_with(kByteOrderMark);
  if (plain && !marked) return name;
  std::string field = marked ? "\"'" : "\"";
  for (const char letter : name) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

void for_each_csv_row(std::string_view text,
                      const std::function<void(const std::vector<std::string>&)>& visit) {
  // The line with which Excel names its separator.
  constexpr std::string_view kNamed = "sep=";
  const bool is_named = text.starts_with(kNamed) && text.size() > kNamed.size();
  const char separator = is_named ? text[kNamed.size()] : separator_of(text);
  text.remove_prefix(is_named ? kNamed.size() + 1 : 0);
  for (CsvReader reader(text, separator); !reader.done();) visit(reader.row());
}

}  // namespace tileloom
