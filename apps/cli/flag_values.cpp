#include "flag_values.hpp"

#include <fmt/core.h>

#include <CLI/StringTools.hpp>
#include <charconv>

#include "commands.hpp"

namespace tileloom::cli {
namespace {

/// The whole numbers of a list with commas, or nothing if it holds anything else.
template <class Integer>
std::vector<Integer> integers_of(std::string_view text) {
  std::vector<Integer> numbers;
  for (const std::string& word : CLI::detail::split(std::string(text), ',')) {
    const std::string digits = CLI::detail::trim_copy(word);
    const char* end = digits.data() + digits.size();
    const auto [rest, problem] = std::from_chars(digits.data(), end, numbers.emplace_back());
    if (problem != std::errc() || rest != end) return {};
  }
  return numbers.size() == 2 || numbers.size() == 3 ? numbers : std::vector<Integer>{};
}

/// Reads X,Y or X,Y,Z up to the mark at `end`, and returns it with the text after that.
std::pair<Position, std::string> position_before(std::size_t end, const std::string& text,
                                                 std::string_view expected) {
  std::vector<int> at = integers_of<int>(text.substr(0, end));
  if (end == std::string::npos || at.empty())
    throw UsageError(fmt::format("{}, not {}", expected, printable(text)));
  at.resize(3);
  return {{at[0], at[1], at[2]}, text.substr(end + 1)};
}

}  // namespace

Size size_of(const std::string& flag, const std::string& text) {
  Recipe recipe;
  try {
    set_parameter(recipe, "size", text);
  } catch (const Error& error) {
    throw UsageError(fmt::format("{}: {}", flag, error.what()));
  }
  return recipe.size;
}

Area area_of(const std::string& text) {
  const auto [corner, size] =
      position_before(text.rfind(','), text, "--reroll: expected an area such as 10,4,16x12");
  return {corner, size_of("--reroll", size)};
}

std::pair<Position, std::string> neighbor_of(const std::string& text) {
  return position_before(text.find('='), text,
                         "--beside: expected a place and a map, such as -32,0=west.json");
}

std::pair<WorldPosition, bool> origin_of(const std::string& text) {
  const std::vector<std::int64_t> at = integers_of<std::int64_t>(text);
  if (at.empty())
    throw UsageError(fmt::format(
        "--origin: expected two or three whole numbers of up to 64 bits, such as -32,64, not {}",
        printable(text)));
  const bool has_z = at.size() == 3;
  return {{at[0], at[1], has_z ? at[2] : 0}, has_z};
}

std::pair<std::string, std::string> terrain_of(const std::string& text) {
  const std::size_t equals = text.find('=', 1);
  if (equals == std::string::npos)
    throw UsageError(
        fmt::format("--terrain: expected a pair such as wall=Rock, not {}", printable(text)));
  return {text.substr(0, equals), text.substr(equals + 1)};
}

}  // namespace tileloom::cli
