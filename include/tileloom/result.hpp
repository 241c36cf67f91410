#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tileloom/geometry.hpp"
#include "tileloom/map.hpp"

namespace tileloom {

enum class Outcome : std::uint8_t {
  kSolved,
  kImpossible,  ///< Proved: for tiles, with any seed; for a cave, with this one.
  kGaveUp,      ///< Stopped by the work limit, or cancelled.
};

/// "solved", "impossible" or "gave_up".
constexpr std::string_view outcome_name(Outcome outcome) {
  if (outcome == Outcome::kSolved) return "solved";
  return outcome == Outcome::kImpossible ? "impossible" : "gave_up";
}

/// As much work as it takes, for an advance() that is not to pause.
inline constexpr std::int64_t kAllWork = INT64_MAX;

/// Counted, not timed, so the same on every machine.
struct Statistics {
  std::int64_t work = 0;
  std::int64_t decisions = 0;
  std::int64_t conflicts = 0;
  std::int64_t repairs = 0;
  std::int64_t restarts = 0;
  bool operator==(const Statistics&) const = default;
};

constexpr Statistics operator+(const Statistics& first, const Statistics& second) {
  return {first.work + second.work, first.decisions + second.decisions,
          first.conflicts + second.conflicts, first.repairs + second.repairs,
          first.restarts + second.restarts};
}

struct Failure {
  std::string message;              ///< The whole explanation, for people.
  std::optional<Position> cell;     ///< Where no tile fitted.
  std::vector<std::string> causes;  ///< The pins and borders behind it.
};

/// A cell whose tile does not fit what lies on one side: its neighbour, or the border.
struct Mismatch {
  Position cell;
  Direction side = kEast;
  bool operator==(const Mismatch&) const = default;
};

struct Result {
  Outcome outcome = Outcome::kGaveUp;
  Map map;          ///< Has no cells unless solved.
  Failure failure;  ///< Empty if solved.
  /// Pairs that break a rule, counted apart from the solver: 0 unless the recipe allows mismatches.
  std::int64_t mismatches = 0;
  Statistics statistics;
  std::vector<Mismatch> mismatched{};  ///< Where they are.
  /// For a window of a world: the blocks that reach into it, and those of them that could not be
  /// solved and kept what was there.
  std::int64_t blocks = 0;
  std::int64_t fallbacks = 0;
};

}  // namespace tileloom
