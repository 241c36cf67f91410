#include <fmt/core.h>
#include <tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <atomic>
#include <chrono>

#include <ostream>

#include "in_order.hpp"
#include "input.hpp"
#include "interrupt.hpp"
#include "report.hpp"
#include "seeds.hpp"
#include "terminal.hpp"

namespace tileloom::cli {
namespace {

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
    for (const std::string& note : generator_.notes()) console_.print("", "note: " + note);
    tbb::enumerable_thread_specific<std::optional<Job>> jobs;
    make_in_order(
        arguments_.count, arguments_.threads,
        [&](std::int64_t index) { return make(index, jobs.local()); },
        [&](const Report& report) { tell(report); });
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
    Result result = map_is_used ? job->finish() : job->finish_without_map();
    if (input_.level()) result.map.level = input_.level();
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - began;

    Report report{result.outcome, arguments_.stats ? stats_line(seed, result, taken.count()) : "",
                  "seed " + printable(seed)};
    if (result.outcome != Outcome::kSolved) {
      report.message += failure_text(result);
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
      show_progress("writing", 1);
      std::vector<OutputFile> parts = files_of(map, name, arguments_.save);
      if (map_format(name) == MapFormat::kGif)
        parts.back().write = [&](std::ostream& out) {
          write_animation(generator_, map.seed, out, arguments_.save);
        };
      for (const OutputFile& part : parts) {
        input_.require_not_source(part.path);
        files.stage(part.path, [&](std::ostream& file) {
          InterruptibleBuffer buffer(*file.rdbuf());
          std::ostream out(&buffer);
          part.write(out);
          file.setstate(out.rdstate());
        });
        names.append(" ").append(printable(part.path.string()));
      }
    }
    stop_if_interrupted();
    files.commit();
    return names;
  }

  void tell(const Report& report) {
    // A proof about tiles holds for every seed, so it is told once.
    const bool repeats_proof = code_ == kImpossible && !input_.recipe().cave;
    console_.print(report.output, repeats_proof ? "" : report.message);
    code_ = code_after(code_, report.outcome);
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
  if (auto entries = load_batch(arguments.input, arguments.load))
    return run_batch(arguments, std::move(*entries));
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
