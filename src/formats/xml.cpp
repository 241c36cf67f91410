#include "xml.hpp"

#include <algorithm>
#include <locale>
#include <sstream>

#include "fail.hpp"
#include "memory_budget.hpp"
#include "text.hpp"
#include "utf8.hpp"

namespace tileloom {
namespace {

std::ptrdiff_t line_at(std::string_view text, std::ptrdiff_t offset) {
  text = text.substr(0, offset);
  return 1 + std::count(text.begin(), text.end(), '\n');
}

}  // namespace

pugi::xml_document parse_xml(std::string_view text) {
  constexpr std::int64_t kNodeBytes = 64;
  constexpr std::int64_t kAttributeBytes = 40;
  MemoryBudget().take(kNodeBytes * std::count(text.begin(), text.end(), '<') +
                      kAttributeBytes * std::count(text.begin(), text.end(), '='));
  pugi::xml_document document;
  if (const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
      !parsed) {
    fail("line {}: not well-formed XML ({})", line_at(text, parsed.offset), parsed.description());
  }
  // The parser takes any bytes for UTF-8. It drops comments, so those may be in any encoding.
  const auto is_broken = [](const auto& part) { return !is_utf8(part.value()); };
  const pugi::xml_node broken = document.find_node([&](const pugi::xml_node& node) {
    return is_broken(node) || !node.find_attribute(is_broken).empty();
  });
  if (!broken.empty())
    fail("line {}: the text is not UTF-8; save it as UTF-8", line_at(text, broken.offset_debug()));
  return document;
}

std::string xml_text(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\t\n\r"));
    safe.append(printable(line)).append(text.substr(line.size(), 1));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return safe;
}

std::optional<double> parse_number(std::string_view text) {
  std::istringstream words{std::string(text)};
  words.imbue(std::locale::classic());
  double number = 0;
  std::string rest;
  if (!(words >> number) || words >> rest) return std::nullopt;
  return number;
}

bool switch_of(const pugi::xml_node& node, const char* name, bool fallback) {
  const std::string value =
      ascii_lower(node.attribute(name).as_string(fallback ? "true" : "false"));
  if (value != "true" && value != "false")
    fail("{}={} is not True or False", name, in_quotes(value));
  return value == "true";
}

}  // namespace tileloom
