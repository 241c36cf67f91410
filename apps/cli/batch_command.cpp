// `generate samples.xml`: the batch file of the original WaveFunctionCollapse.
#include <fmt/core.h>

#include <chrono>

#include "in_order.hpp"
#include "input.hpp"
#include "interrupt.hpp"
#include "report.hpp"
#include "seeds.hpp"
#include "terminal.hpp"

namespace tileloom::cli {
namespace {

namespace fs = std::filesystem;

/// The undecided cells of a preview are its entries with no name.
Map with_black_background(Map map) {
  Palette palette = *map.palette;
  for (PaletteEntry& entry : palette) {
    if (entry.name.empty()) entry = {};
  }
  map.palette = std::make_shared<Palette>(std::move(palette));
  return map;
}

class Batch {
 public:
  Batch(const Arguments& arguments, std::vector<BatchEntry> entries)
      : arguments_(arguments), entries_(std::move(entries)) {
    if (arguments.outputs.size() > 1 || (arguments.outputs.empty() && !arguments.stats))
      throw UsageError("a batch file needs one -o, which names a folder for its pictures");
    const bool shapes_one_map = !arguments.from.empty() || !arguments.mask.empty() ||
                                !arguments.dress.empty() || !arguments.load.more_examples.empty() ||
                                !arguments.load.subset.empty();
    if (arguments.count > 1 || shapes_one_map)
      throw UsageError("a batch file says itself what to read and how many maps to make");
    for (BatchEntry& entry : entries_) {
      apply_flags(arguments, entry.recipe);
      const std::string label = fmt::format("{} {}", generators_.size() + 1, printable(entry.name));
      try {
        generators_.emplace_back(entry.recipe);
      } catch (const Error& error) {
        throw Error(
            fmt::format("{}: entry {}: {}", printable(arguments.input), label, error.what()));
      }
      seeds_.emplace_back(
          entry.recipe.seed.empty() ? std::nullopt : std::optional(entry.recipe.seed), entry.count);
      for (int shot = 0; shot < entry.count; ++shot)
        shots_.emplace_back(generators_.size() - 1, shot);
    }
  }

  ExitCode run() {
    std::error_code problem;
    if (!arguments_.outputs.empty()) fs::create_directories(arguments_.outputs.front(), problem);
    if (problem)
      throw Error(fmt::format("cannot make the folder {}: {}",
                              printable(arguments_.outputs.front()), problem.message()));
    defer_interrupts();
    ExitCode code = kDone;
    make_in_order(
        std::ssize(shots_), arguments_.threads,
        [&](std::int64_t index, int /*thread*/) {
          return make(shots_[index].first, shots_[index].second);
        },
        [&](const Report& report) {
          console_.print(report.output, report.message);
          code = code_after(code, report.outcome);
        });
    return code;
  }

 private:
  [[nodiscard]] Report make(std::size_t index, int shot) const {
    const BatchEntry& entry = entries_[index];
    const std::string seed = seeds_[index].at(shot);
    const auto began = std::chrono::steady_clock::now();
    Job job(generators_[index], seed);
    bool ended = false;
    while (!ended && (!entry.choices || job.statistics().decisions < *entry.choices)) {
      stop_if_interrupted();
      ended = job.advance(entry.choices ? 1 : kSliceWork);
    }
    Map map = ended ? Map{} : job.preview();
    job.cancel();
    Result result = job.finish();
    if (!ended)
      result.failure.message =
          fmt::format("stopped after {} choices, as the entry asks", result.statistics.decisions);
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - began;

    Report report{ended ? result.outcome : Outcome::kSolved,
                  arguments_.stats ? stats_line(seed, result, taken.count(), entry.name) : "",
                  fmt::format("{} {}, seed {}", index + 1, printable(entry.name), printable(seed))};
    if (report.outcome != Outcome::kSolved) {
      report.message += failure_text(result);
      return report;
    }
    if (!ended) report.message.append(": ").append(result.failure.message);
    if (arguments_.outputs.empty()) return {report.outcome, report.output, ""};
    if (ended) map = std::move(result.map);
    if (entry.black_background) map = with_black_background(std::move(map));
    const std::string name =
        fmt::format("{} {} {}", index + 1, with_seed(std::string(kSeedMark), entry.name), shot);
    const fs::path stem = fs::path(arguments_.outputs.front()) / name;
    save_map(map, fs::path(stem) += ".png", arguments_.save);
    if (entry.with_text && ended) save_map(map, fs::path(stem) += ".txt");
    report.message += fmt::format(": wrote {}.png", printable(stem.string()));
    return report;
  }

  const Arguments& arguments_;
  std::vector<BatchEntry> entries_;
  std::vector<Generator> generators_;
  std::vector<Seeds> seeds_;
  std::vector<std::pair<std::size_t, int>> shots_;
  Console console_;
};

}  // namespace

ExitCode run_batch(const Arguments& arguments, std::vector<BatchEntry> entries) {
  return Batch(arguments, std::move(entries)).run();
}

}  // namespace tileloom::cli
