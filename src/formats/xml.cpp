#include "xml.hpp"

#include <algorithm>
#include <locale>
#include <sstream>

#include "fail.hpp"
#include "text.hpp"

namespace tileloom {

pugi::xml_document parse_xml(std::string_view text) {
  pugi::xml_document document;
  if (const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
      !parsed) {
    const auto offset = std::min<std::ptrdiff_t>(parsed.offset, std::ssize(text));
    fail("line {}: not well-formed XML ({})",
         1 + std::count(text.begin(), text.begin() + offset, '\n'), parsed.description());
  }
  return document;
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
