#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "commands.hpp"
#include "input.hpp"

namespace tileloom::cli {
namespace {

void print_json(const Diagnosis& diagnosis, std::int64_t faults) {
  nlohmann::ordered_json report{{"tiles", diagnosis.tiles},
                                {"live_tiles", diagnosis.live_tiles},
                                {"east_west_pairs", diagnosis.east_west_pairs},
                                {"north_south_pairs", diagnosis.north_south_pairs},
                                {"up_down_pairs", diagnosis.up_down_pairs},
                                {"faults", faults},
                                {"findings", nlohmann::ordered_json::array()}};
  for (const Finding& finding : diagnosis.findings) {
    report["findings"].push_back({{"kind", finding.kind},
                                  {"fault", finding.fault},
                                  {"message", finding.message},
                                  {"tiles", finding.tiles}});
  }
  std::cout << report.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
}

void print_counts(const Diagnosis& diagnosis) {
  std::cout << fmt::format("tiles: {} ({} live); pairs: {} east-west, {} north-south",
                           diagnosis.tiles, diagnosis.live_tiles, diagnosis.east_west_pairs,
                           diagnosis.north_south_pairs);
  if (diagnosis.up_down_pairs > 0)
    std::cout << fmt::format(", {} up-down", diagnosis.up_down_pairs);
  std::cout << '\n';
}

void print_text(const Diagnosis& diagnosis, std::int64_t faults) {
  if (diagnosis.tiles > 0) print_counts(diagnosis);
  for (const Finding& finding : diagnosis.findings) {
    std::cout << (finding.fault ? "fault: " : "note: ") << finding.message << '\n';
  }
  std::cout << counted_faults(faults) << " found\n";
}

}  // namespace

std::string counted_faults(std::int64_t faults) {
  return faults == 0 ? "no faults" : fmt::format("{} fault{}", faults, faults == 1 ? "" : "s");
}

ExitCode run_check(const Arguments& arguments) {
  const Diagnosis diagnosis = Input(arguments).apply(diagnose);
  const std::int64_t faults = std::count_if(diagnosis.findings.begin(), diagnosis.findings.end(),
                                            [](const Finding& finding) { return finding.fault; });
  (arguments.json ? print_json : print_text)(diagnosis, faults);
  return faults > 0 ? kBadInput : kDone;
}

}  // namespace tileloom::cli
