#include "text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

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

}  // namespace

std::string to_text(Size size) {
  if (size.depth == 1) return fmt::format("{}x{}", size.width, size.height);
  return fmt::format("{}x{}x{}", size.width, size.height, size.depth);
}

std::string to_text(WorldPosition position) {
  if (position.z == 0) return fmt::format("({}, {})", position.x, position.y);
  return fmt::format("({}, {}, {})", position.x, position.y, position.z);
}

std::string printable(std::string_view text) {
  std::string safe;
  for (const std::string_view character : characters(text)) {
    const auto last = static_cast<unsigned char>(character.back());
    const bool control = character.size() == 1 ? last < 0x20 || last >= 0x7F
                                               : character.front() == '\xC2' && last < 0xA0;
    safe += control ? fmt::format("\\x{:02x}", last) : std::string(character);
  }
  return safe;
}

std::string in_quotes(std::string_view text) {
  const bool cut = text.size() > kLongestQuote;
  return fmt::format("\"{}{}\"", printable(text.substr(0, kLongestQuote)), cut ? "..." : "");
}

std::string listed(const std::vector<std::string>& items, std::string_view last_joint) {
  const std::size_t shown = std::min(items.size(), kMostListed);
  std::string list;
  for (std::size_t i = 0; i < shown; ++i) {
    if (i > 0) list += i + 1 == items.size() ? fmt::format(" {} ", last_joint) : ", ";
    list += items[i];
  }
  if (shown < items.size()) list += fmt::format(" {} {} more", last_joint, items.size() - shown);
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
  std::string hint;
  std::size_t least = std::string::npos;
  for (const std::string& candidate : known) {
    const std::size_t distance = edit_distance(typed, comparable(candidate));
    if (distance < least) {
      least = distance;
      hint = fmt::format("; did you mean {}?", in_quotes(candidate));
    }
  }
  return hint;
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

std::vector<std::string_view> characters(std::string_view text) {
  const auto continues = [&](std::size_t i) { return (text[i] & 0xC0) == 0x80; };
  std::vector<std::string_view> found;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    const bool multibyte = (text[end++] & 0xC0) == 0xC0;
    while (multibyte && end < text.size() && continues(end)) ++end;
    found.push_back(text.substr(start, end - start));
  }
  return found;
}

}  // namespace tileloom
