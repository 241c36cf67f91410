#include "life_rule.hpp"

#include <charconv>

#include "fail.hpp"
#include "text.hpp"

namespace tileloom {
namespace {

bool take(std::string_view& rest, char letter) {
  const bool found = rest.starts_with(letter);
  rest.remove_prefix(found ? 1 : 0);
  return found;
}

/// Reads a letter and the neighbour counts after it.
bool take_counts(std::string_view& rest, char letter, std::uint16_t& counts) {
  if (!take(rest, letter)) return false;
  for (; !rest.empty() && rest[0] >= '0' && rest[0] <= '8'; rest.remove_prefix(1))
    counts |= 1 << (rest[0] - '0');
  return true;
}

bool take_repeats(std::string_view& rest, int& repeats) {
  if (!take(rest, 'x')) return true;
  const auto [end, problem] = std::from_chars(rest.data(), rest.data() + rest.size(), repeats);
  rest.remove_prefix(end - rest.data());
  return problem == std::errc() && repeats >= 0;
}

}  // namespace

std::vector<LifeRule> parse_passes(std::string_view text, int steps) {
  std::string plain = ascii_lower(text);
  std::erase(plain, ' ');
  std::string_view rest = plain;
  std::vector<LifeRule> passes;
  for (;;) {
    LifeRule rule;
    int repeats = steps;
    const bool sound = take_counts(rest, 'b', rule.birth) && take(rest, '/') &&
                       take_counts(rest, 's', rule.survival) && take_repeats(rest, repeats);
    if (!sound || !(rest.empty() || rest.starts_with(','))) {
      fail(
          "expected a rule such as B5678/S45678, or several such as B678/S345678x4,B5678/S45678x2, "
          "not {}",
          in_quotes(text));
    }
    if (repeats > kMostPasses - std::ssize(passes)) {
      fail("there are more than {} passes, which is the limit", kMostPasses);
    }
    passes.insert(passes.end(), repeats, rule);
    if (!take(rest, ',')) return passes;
  }
}

}  // namespace tileloom
