#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace tileloom::cli {

/// The seeds of a run: the one given or a random number, and then the numbers after it.
class Seeds {
 public:
  /// Throws UsageError if there is more than one map and the seed is not a number.
  Seeds(std::optional<std::string> first, std::int64_t count);

  [[nodiscard]] std::string at(std::int64_t index) const;

 private:
  std::string first_;
  std::int64_t number_ = 0;
};

/// `pattern` with each {seed} replaced. A seed is escaped, so that it cannot name another folder.
std::string with_seed(std::string pattern, const std::string& seed);

inline constexpr std::string_view kSeedMark = "{seed}";

}  // namespace tileloom::cli
