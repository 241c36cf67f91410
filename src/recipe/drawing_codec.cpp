#include <charconv>

#include "drawings.hpp"
#include "value_codecs.hpp"

namespace tileloom {
namespace {

/// A drawing whose names are not single characters, as it is written.
struct Numbered {
  Size size;
  std::vector<std::string> names;
  std::vector<std::string> rows;
};

Drawing drawing_from(const Numbered& numbered) {
  Drawing drawing{numbered.size, numbered.names, {}};
  for (const std::string& row : numbered.rows) {
    const char* end = row.data() + row.size();
    for (const char* next = row.data(); next != end; ++next) {
      if (*next == ' ') continue;
      std::uint16_t& cell = drawing.cells.emplace_back(Drawing::kBlank);
      if (*next == kBlankMark.front()) continue;
      const auto [rest, problem] = std::from_chars(next, end, cell);
      if (problem != std::errc())
        fail("the row {} must hold numbers of names, or ?", in_quotes(row));
      next = rest - 1;
    }
  }
  require_whole(drawing);
  return drawing;
}

Numbered numbered_from(const Drawing& drawing) {
  Numbered numbered{drawing.size, drawing.names, {}};
  for (std::size_t index = 0; index < drawing.cells.size(); ++index) {
    const std::uint16_t cell = drawing.cells[index];
    std::string& row = index % std::max(drawing.size.width, 1) == 0 ? numbered.rows.emplace_back()
                                                                    : numbered.rows.back() += ' ';
    row += cell == Drawing::kBlank ? std::string(kBlankMark) : std::to_string(cell);
  }
  return numbered;
}

}  // namespace

Codec<Drawing> drawing_codec() {
  const auto rows = list_of(text_codec());
  const auto numbered = object_of<Numbered>(
      {{"size", &Numbered::size, size_codec(), "In cells.", true},
       {"names", &Numbered::names, rows, "What the numbers stand for, from 0.", true},
       {"rows", &Numbered::rows, rows, "Numbers with spaces between, and ? for a blank cell.",
        true}});
  return {[=](const Json& json, Document& document) {
            return json.is_array() ? drawing_of(rows.read(json, document))
                                   : drawing_from(numbered.read(json, document));
          },
          [=](const Drawing& drawing, Document& document) {
            return drawing.empty() ? Json() : numbered.write(numbered_from(drawing), document);
          },
          any_of({rows.schema, numbered.schema})};
}

}  // namespace tileloom
