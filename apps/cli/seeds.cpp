#include "seeds.hpp"

#include <fmt/core.h>

#include <charconv>
#include <limits>
#include <random>

#include "commands.hpp"

namespace tileloom::cli {

Seeds::Seeds(std::optional<std::string> first, std::int64_t count)
    : first_(first ? std::move(*first) : std::to_string(std::random_device()())) {
  const char* end = first_.data() + first_.size();
  const auto [rest, problem] = std::from_chars(first_.data(), end, number_);
  if (count > 1 && (rest != end || problem != std::errc() ||
                    number_ > std::numeric_limits<std::int64_t>::max() - count)) {
    throw UsageError(
        fmt::format("--count needs a seed that is a whole number of up to 18 digits, not \"{}\"",
                    printable(first_)));
  }
}

std::string Seeds::at(std::int64_t index) const {
  return index == 0 ? first_ : std::to_string(number_ + index);
}

std::string with_seed(std::string pattern, const std::string& seed) {
  const bool only_dots = seed.find_first_not_of('.') == std::string::npos;
  std::string escaped = seed.empty() ? "%" : "";
  for (const char letter : seed) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool unsafe =
        only_dots || byte < ' ' || std::string_view(R"(/\:*?"<>|%)").contains(letter);
    escaped += unsafe ? fmt::format("%{:02X}", byte) : std::string(1, letter);
  }
  for (std::size_t at = pattern.find(kSeedMark); at != std::string::npos;
       at = pattern.find(kSeedMark, at + escaped.size())) {
    pattern.replace(at, kSeedMark.size(), escaped);
  }
  return pattern;
}

}  // namespace tileloom::cli
