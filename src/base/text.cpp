#include "text.hpp"

#include <algorithm>
#include <numeric>

#include "formatted.hpp"
#include "utf8.hpp"

namespace tileloom {
namespace {

constexpr std::size_t kMostListed = 8;
constexpr std::size_t kLongestQuote = 80;

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

bool is_control(char32_t code) { return code < 0x20 || (code >= 0x7F && code < 0xA0); }

/// Those that break a line or turn the text after them round, and two that XML cannot hold.
bool is_disruptive(char32_t code) {
  return (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) ||
         code == 0xFFFE || code == 0xFFFF;
}

/// Whether an accent, or a vowel of Hangul, is a character apart from its letter.
bool is_decomposed(std::string_view text) {
  while (!text.empty()) {
    const char32_t code = code_point(take_character(text)).value_or(0);
    if ((code >= 0x300 && code <= 0x36F) || (code >= 0x1161 && code <= 0x1175) || code == 0x3099 ||
        code == 0x309A)
      return true;
  }
  return false;
}

}  // namespace

std::string to_text(Size size) {
  if (size.depth == 1) return formatted("{}x{}", size.width, size.height);
  return formatted("{}x{}x{}", size.width, size.height, size.depth);
}

std::string to_text(WorldPosition position) {
  if (position.z == 0) return formatted("({}, {})", position.x, position.y);
  return formatted("({}, {}, {})", position.x, position.y, position.z);
}

std::string printable(std::string_view text) {
  const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~'; };
  if (std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  std::string safe;
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    const std::optional<char32_t> code = code_point(character);
    if (!code || is_control(*code)) {
      safe += formatted("\\x{:02x}", static_cast<unsigned char>(character.back()));
    } else if (is_disruptive(*code)) {
      safe += formatted("\\u{:04x}", static_cast<std::uint32_t>(*code));
    } else {
      safe += character;
    }
  }
  return safe;
}

std::string in_quotes(std::string_view text) {
  std::string_view tail = text;
  for (std::size_t count = 0; count < kLongestQuote && !tail.empty(); ++count) take_character(tail);
  text.remove_suffix(tail.size());
  return formatted("\"{}{}\"", printable(text), tail.empty() ? "" : "...");
}

std::string listed(const std::vector<std::string>& items, std::string_view last_joint) {
  const std::size_t shown = std::min(items.size(), kMostListed);
  std::string list;
  for (std::size_t i = 0; i < shown; ++i) {
    if (i > 0) list += i + 1 == items.size() ? formatted(" {} ", last_joint) : ", ";
    list += items[i];
  }
  if (shown < items.size()) list += formatted(" {} {} more", last_joint, items.size() - shown);
  return list;
}

std::string listed_names(std::vector<std::string> names, std::string_view last_joint) {
  for (std::string& name : names) name = in_quotes(name);
  return listed(names, last_joint);
}

std::string did_you_mean(std::string_view word, const std::vector<std::string>& known) {
  const auto comparable = [](std::string_view text) {
    return ascii_lower(text.substr(0, kLongestQuote));
  };
  const std::string typed = comparable(word);
  const std::string* nearest = nullptr;
  std::size_t least = std::string::npos;
  for (const std::string& candidate : known) {
    const std::size_t distance = edit_distance(typed, comparable(candidate));
    if (distance < least) {
      least = distance;
      nearest = &candidate;
    }
  }
  if (nearest == nullptr) return "";
  return formatted("; did you mean {}?{}", in_quotes(*nearest),
                   is_decomposed(word) != is_decomposed(*nearest)
                       ? " Only one of the two is in decomposed Unicode (NFD)."
                       : "");
}

bool is_near_any(std::string_view word, const std::vector<std::string>& known) {
  const std::string typed = ascii_lower(word.substr(0, kLongestQuote));
  return std::any_of(known.begin(), known.end(), [&](const std::string& candidate) {
    return edit_distance(typed, candidate) <= 2;
  });
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

}  // namespace tileloom
