#include <fmt/core.h>
#include <tbb/enumerable_thread_specific.h>
#include <tbb/info.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <nlohmann/json.hpp>
#include <ostream>

#include "commands.hpp"
#include "input.hpp"
#include "interrupt.hpp"
#include "seeds.hpp"
#include "terminal.hpp"

namespace tileloom::cli {
namespace {

/// A few milliseconds, between looks at the progress bar and at Ctrl-C.
constexpr std::int64_t kSliceWork = 200'000;

/// What there is to say about one map.
struct Report {
  Outcome outcome = Outcome::kSolved;
  std::string output;
  std::string message;
};

std::string stats_line(const std::string& seed, const Result& result, double milliseconds) {
  const Statistics& statistics = result.statistics;
  nlohmann::ordered_json line;
  line["seed"] = seed;
  line["outcome"] = outcome_name(result.outcome);
  line["mismatches"] = result.mismatches;
  line["work"] = statistics.work;
  line["decisions"] = statistics.decisions;
  line["conflicts"] = statistics.conflicts;
  line["repairs"] = statistics.repairs;
  line["restarts"] = statistics.restarts;
  line["ms"] = std::round(milliseconds * 1000) / 1000;
  for (const auto& [cell, side] : result.mismatched)
    line["mismatched"].push_back({{"at", {cell.x, cell.y, cell.z}}, {"side", side_name(side)}});
  if (const auto& cell = result.failure.cell) line["cell"] = {cell->x, cell->y, cell->z};
  if (result.outcome != Outcome::kSolved) {
    line["causes"] = result.failure.causes;
    line["message"] = result.failure.message;
  }
  return line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

/// Empty if there are none.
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

std::optional<std::string> given_seed(const Arguments& arguments, const Recipe& recipe) {
  const bool given = arguments.parameters.contains("seed") || !recipe.seed.empty();
  return given ? std::optional(recipe.seed) : std::nullopt;
}

class Run {
 public:
  explicit Run(const Arguments& arguments)
      : arguments_(arguments),
        input_(arguments),
        seeds_(given_seed(arguments, input_.recipe()), arguments.count),
        generator_(input_.apply([](const Recipe& recipe) { return Generator(recipe); })) {
    for (const std::string& output : arguments.outputs) require_usable(output);
  }

  ExitCode run() {
    defer_interrupts();
    if (arguments_.count == 1 || arguments_.threads == 1) {
      std::optional<Job> job;
      for (std::int64_t index = 0; index < arguments_.count; ++index) tell(make(index, job));
    } else {
      run_on_threads(arguments_.threads > 0 ? arguments_.threads
                                            : tbb::info::default_concurrency());
    }
    return code_;
  }

 private:
  /// Finds what can be known to be wrong with an output before the work is done.
  void require_usable(const std::string& output) const {
    if (arguments_.count > 1 && output.find(kSeedMark) == std::string::npos) {
      throw UsageError(fmt::format("each map would overwrite {}; put {} in the name",
                                   printable(output), kSeedMark));
    }
    const std::filesystem::path first = with_seed(output, seeds_.at(0));
    input_.require_not_source(first);
    std::error_code unknown;
    if (first.has_parent_path() && !std::filesystem::exists(first.parent_path(), unknown) &&
        !unknown) {
      throw Error(
          fmt::format("cannot write {}: its folder does not exist", printable(first.string())));
    }
    require_writable(generator_.map_size(), generator_.palette(), map_format(first),
                     arguments_.save);
  }

  void run_on_threads(int threads) {
    threads = std::min(threads, tbb::info::default_concurrency());
    tbb::enumerable_thread_specific<std::optional<Job>> jobs;
    std::int64_t next = 0;
    const auto number = [&](tbb::flow_control& flow) {
      if (next == arguments_.count) flow.stop();
      return next++;
    };
    const auto work = [&](std::int64_t index) { return make(index, jobs.local()); };
    tbb::task_arena(threads).execute([&] {
      using tbb::filter_mode;
      tbb::parallel_pipeline(
          std::size_t{8} * threads,
          tbb::make_filter<void, std::int64_t>(filter_mode::serial_in_order, number) &
              tbb::make_filter<std::int64_t, Report>(filter_mode::parallel, work) &
              tbb::make_filter<Report, void>(filter_mode::serial_in_order,
                                             [&](const Report& report) { tell(report); }));
    });
  }

  void show_progress(std::string_view activity, double share_of_map) {
    console_.show_progress(activity, (static_cast<double>(told_) + share_of_map) /
                                         static_cast<double>(arguments_.count));
  }

  Report make(std::int64_t index, std::optional<Job>& job) {
    const std::string seed = seeds_.at(index);
    const auto began = std::chrono::steady_clock::now();
    if (job) {
      job->restart(seed);
    } else {
      job.emplace(generator_, seed);
    }
    do {
      stop_if_interrupted();
      show_progress("solving", job->progress());
    } while (!job->advance(kSliceWork));
    const bool map_is_used = !arguments_.stats || !arguments_.outputs.empty();
    const Result result = map_is_used ? job->finish() : job->finish_without_map();
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - began;

    Report report{result.outcome, arguments_.stats ? stats_line(seed, result, taken.count()) : "",
                  "seed " + printable(seed)};
    if (result.outcome != Outcome::kSolved) {
      const bool proved = result.outcome == Outcome::kImpossible;
      report.message +=
          fmt::format(": {}: {}", proved ? "impossible" : "gave up", result.failure.message);
    } else if (!arguments_.outputs.empty()) {
      report.message += ": wrote" + save(result.map);
    } else if (arguments_.stats) {
      report.message.clear();
    } else {
      report.output = preview(result.map);
    }
    if (!report.message.empty()) report.message += mismatch_text(result);
    return report;
  }

  /// Writes every output or none, and returns their names.
  std::string save(const Map& map) {
    StagedFiles files;
    std::string names;
    for (const std::string& output : arguments_.outputs) {
      const std::string name = with_seed(output, map.seed);
      input_.require_not_source(name);
      show_progress("writing", 1);
      files.stage(name, [&](std::ostream& file) {
        InterruptibleBuffer buffer(*file.rdbuf());
        std::ostream out(&buffer);
        if (map_format(name) == MapFormat::kGif) {
          write_animation(generator_, map.seed, out, arguments_.save);
        } else {
          write_map(map, map_format(name), out, arguments_.save);
        }
        file.setstate(out.rdstate());
      });
      names.append(" ").append(printable(name));
    }
    stop_if_interrupted();
    files.commit();
    return names;
  }

  void tell(const Report& report) {
    // A proof about tiles holds for every seed, so it is told once.
    const bool repeats_proof = code_ == kImpossible && !input_.recipe().cave;
    console_.print(report.output, repeats_proof ? "" : report.message);
    if (report.outcome == Outcome::kImpossible) code_ = kImpossible;
    if (report.outcome == Outcome::kGaveUp && code_ == kDone) code_ = kGaveUp;
    ++told_;
  }

  const Arguments& arguments_;
  Input input_;
  Seeds seeds_;
  Generator generator_;
  Console console_;
  std::atomic<std::int64_t> told_ = 0;
  ExitCode code_ = kDone;
};

}  // namespace

ExitCode run_generate(const Arguments& arguments) {
  for (const std::string& output : arguments.outputs) {
    try {
      map_format(output);
    } catch (const Error& error) {
      throw UsageError(error.what());
    }
  }
  return Run(arguments).run();
}

}  // namespace tileloom::cli
