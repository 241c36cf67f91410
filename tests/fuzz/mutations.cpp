#include <array>
#include <vector>

#include "fuzz.hpp"
#include "random.hpp"

namespace tileloom::fuzz {
namespace {

std::vector<std::string_view> numbers_in(std::string_view text) {
  std::vector<std::string_view> numbers;
  for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) < text.size();) {
    numbers.push_back(text.substr(at, text.find_first_not_of(".0123456789", at) - at));
    at += numbers.back().size();
  }
  return numbers;
}

/// From one mark to the next: words in their quotes, or with `share_marks`, lines.
std::vector<std::string_view> spans_in(std::string_view text, char mark, bool share_marks) {
  std::vector<std::string_view> spans;
  for (std::size_t at = text.find(mark); at < text.size();) {
    const std::size_t end = text.find(mark, at + 1);
    if (end == std::string_view::npos) break;
    spans.push_back(text.substr(at, end - at + (share_marks ? 0 : 1)));
    at = share_marks ? end : text.find(mark, end + 1);
  }
  return spans;
}

}  // namespace

std::string mutated_text(std::string text, std::uint32_t seed) {
  constexpr std::array kValues{"0",     "1",     "2",          "3",           "4",          "7",
                               "-1",    "0.5",   "90",         "255",         "65535",      "65536",
                               "1e-30", "1e300", "2147483647", "-2147483648", "4294967295", "9e18",
                               "null",  "true",  "[]",         "{}",          "\"\"",       "[0]"};
  Random random(std::to_string(seed));
  const auto any_of = [&](const auto& items) { return items[random.below(items.size())]; };
  const auto kind = random.below(3);
  const auto parts_of = [&](std::string_view source) {
    return kind == 0 ? numbers_in(source) : spans_in(source, kind == 1 ? '"' : '\n', kind == 2);
  };
  const std::string& donor =
      std::next(sound_files().begin(), random.below(sound_files().size()))->second;
  const bool borrows = donor.starts_with(text.substr(0, 1)) && random.below(2) == 0;
  const std::vector<std::string_view> parts = parts_of(text);
  const std::vector<std::string_view> spares = parts_of(borrows ? donor : text);
  if (parts.empty() || spares.empty()) return text;
  const std::string_view old = any_of(parts);
  std::string other(kind == 0 || (kind == 1 && random.below(4) == 0) ? any_of(kValues)
                                                                     : any_of(spares));
  if (kind == 2) other = random.below(2) == 0 ? "" : other.append(old);
  return text.replace(old.data() - text.data(), old.size(), other);
}

}  // namespace tileloom::fuzz
