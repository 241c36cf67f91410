#include "report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "json_text.hpp"

namespace tileloom::cli {

std::string stats_line(const std::string& seed, const Result& result, double milliseconds,
                       const std::string& name) {
  const Statistics& statistics = result.statistics;
  nlohmann::ordered_json line;
  if (!name.empty()) line["name"] = name;
  line["seed"] = seed;
  line["outcome"] = outcome_name(result.outcome);
  line["mismatches"] = result.mismatches;
  line["work"] = statistics.work;
  line["decisions"] = statistics.decisions;
  line["conflicts"] = statistics.conflicts;
  line["repairs"] = statistics.repairs;
  line["restarts"] = statistics.restarts;
  if (result.map.origin) {
    line["blocks"] = result.blocks;
    line["fallbacks"] = result.fallbacks;
  }
  line["ms"] = std::round(milliseconds * 1000) / 1000;
  for (const auto& [cell, side] : result.mismatched)
    line["mismatched"].push_back({{"at", {cell.x, cell.y, cell.z}}, {"side", side_name(side)}});
  if (const auto& cell = result.failure.cell) line["cell"] = {cell->x, cell->y, cell->z};
  if (result.outcome != Outcome::kSolved) {
    line["causes"] = result.failure.causes;
    line["message"] = result.failure.message;
  }
  return json_text(line);
}

std::string mismatch_text(const Result& result) {
  constexpr std::size_t kMostShown = 8;
  if (result.mismatched.empty()) return "";
  std::string text =
      fmt::format("; {} mismatch{}", result.mismatches, result.mismatches == 1 ? "" : "es");
  for (std::size_t index = 0; index < std::min(kMostShown, result.mismatched.size()); ++index) {
    const auto& [cell, side] = result.mismatched[index];
    const std::string layer = result.map.size.depth > 1 ? fmt::format(", {}", cell.z) : "";
    text += fmt::format("{} ({}, {}{}) {}", index == 0 ? ":" : ",", cell.x, cell.y, layer,
                        side_name(side));
  }
  return text + (result.mismatched.size() > kMostShown ? ", ... (--stats lists all)" : "");
}

std::string failure_text(const Result& result) {
  return fmt::format(": {}: {}", result.outcome == Outcome::kImpossible ? "impossible" : "gave up",
                     result.failure.message);
}

ExitCode code_after(ExitCode code, Outcome outcome) {
  if (outcome == Outcome::kImpossible) return kImpossible;
  return outcome == Outcome::kGaveUp && code == kDone ? kGaveUp : code;
}

}  // namespace tileloom::cli
