#pragma once

#include <bit>
#include <optional>
#include <string_view>
#include <vector>

namespace tileloom {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// The characters of UTF-8 text. A byte that belongs to none stands alone.
std::vector<std::string_view> characters(std::string_view text);
std::size_t character_count(std::string_view text);

/// Of the first character. Nothing if the text does not begin as UTF-8 must.
std::optional<char32_t> code_point(std::string_view text);

/// Takes the first character off text that is not empty.
inline std::string_view take_character(std::string_view& text) {
  const int length = std::countl_one(static_cast<unsigned char>(text.front()));
  const std::string_view character = text.substr(0, length > 1 && code_point(text) ? length : 1);
  text.remove_prefix(character.size());
  return character;
}

bool is_utf8(std::string_view text);

/// Throws Error, with the line, unless the text is UTF-8 and has no zero byte, as UTF-16 has.
void require_utf8(std::string_view text);

}  // namespace tileloom
