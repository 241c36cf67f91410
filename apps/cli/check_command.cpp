#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <utility>

#include "commands.hpp"
#include "input.hpp"
#include "interrupt.hpp"
#include "json_text.hpp"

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
  const std::optional<Size>& torus = diagnosis.torus;
  report["torus"] =
      torus ? nlohmann::ordered_json{torus->width, torus->height, torus->depth} : "unknown";
  report["trials"] = diagnosis.trials;
  report["conflict_rate"] = diagnosis.conflict_rate;
  report["conflict_tiles"] = nlohmann::ordered_json::object();
  for (const auto& [tile, conflicts] : diagnosis.conflict_tiles)
    report["conflict_tiles"][tile] = conflicts;
  for (const Finding& finding : diagnosis.findings) {
    report["findings"].push_back({{"kind", finding.kind},
                                  {"fault", finding.fault},
                                  {"message", finding.message},
                                  {"tiles", finding.tiles}});
  }
  std::cout << json_text(report, 2);
}

void print_counts(const Diagnosis& diagnosis) {
  std::cout << fmt::format("tiles: {} ({} live); pairs: {} east-west, {} north-south",
                           diagnosis.tiles, diagnosis.live_tiles, diagnosis.east_west_pairs,
                           diagnosis.north_south_pairs);
  if (diagnosis.up_down_pairs > 0)
    std::cout << fmt::format(", {} up-down", diagnosis.up_down_pairs);
  std::cout << "\nfills any size: ";
  if (diagnosis.torus) {
    std::cout << fmt::format("yes, by repeating {}x{} cells", diagnosis.torus->width,
                             diagnosis.torus->height);
  } else {
    std::cout << "unknown; no small map that wraps was found";
  }
  std::cout << fmt::format("\nconflicts: {:.1f} for each 1000 decisions, over {} seeds",
                           1000 * diagnosis.conflict_rate, diagnosis.trials);
  const char* lead = "; most after ";
  for (const auto& [tile, conflicts] : diagnosis.conflict_tiles)
    std::cout << fmt::format("{}\"{}\" ({})", std::exchange(lead, ", "), printable(tile),
                             conflicts);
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
  const Input input(arguments);
  const Diagnosis diagnosis = input.apply(diagnose);
  defer_interrupts();
  for (const std::string& output : arguments.outputs) {
    input.require_not_source(output);
    if (!diagnosis.missing_tiles.empty()) save_image(diagnosis.missing_tiles, output);
    std::cerr << (diagnosis.missing_tiles.empty() ? "no missing tiles were found, so there is no "
                                                  : "wrote ")
              << printable(output) << '\n';
  }
  const std::int64_t faults = std::count_if(diagnosis.findings.begin(), diagnosis.findings.end(),
                                            [](const Finding& finding) { return finding.fault; });
  (arguments.json ? print_json : print_text)(diagnosis, faults);
  return faults > 0 ? kBadInput : kDone;
}

}  // namespace tileloom::cli
