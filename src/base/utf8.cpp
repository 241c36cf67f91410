#include "utf8.hpp"

#include <array>

#include "fail.hpp"

namespace tileloom {
namespace {

std::size_t leading_ones(char byte) { return std::countl_one(static_cast<unsigned char>(byte)); }

}  // namespace

std::vector<std::string_view> characters(std::string_view text) {
  std::vector<std::string_view> found;
  while (!text.empty()) found.push_back(take_character(text));
  return found;
}

std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

std::optional<char32_t> code_point(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const std::size_t length = leading_ones(text.front());
  if (length == 0) return text.front();
  if (length == 1 || length > 4 || length > text.size()) return std::nullopt;
  char32_t code = text.front() & (0x7F >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if (leading_ones(byte) != 1) return std::nullopt;
    code = code << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 5> kLeastOfLength{0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < kLeastOfLength[length] || code > 0x10FFFF || is_surrogate) return std::nullopt;
  return code;
}

bool is_utf8(std::string_view text) {
  while (code_point(text)) take_character(text);
  return text.empty();
}

void require_utf8(std::string_view text) {
  for (std::size_t line = 1; !text.empty();) {
    const char32_t code = code_point(take_character(text)).value_or(0);
    if (code == 0) fail("line {}: the text is not UTF-8; save it as UTF-8", line);
    if (code == '\n') ++line;
  }
}

}  // namespace tileloom
