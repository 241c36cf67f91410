#include <atomic>

#include "in_order.hpp"
#include "interrupt.hpp"
#include "outputs.hpp"
#include "terminal.hpp"

namespace tileloom::cli {
namespace {

class Run {
 public:
  explicit Run(const Arguments& arguments)
      : arguments_(arguments),
        input_(arguments),
        seeds_(seeds_of(arguments, input_.recipe())),
        generator_(input_.apply([](const Recipe& recipe) { return Generator(recipe); })),
        outputs_(arguments, input_, seeds_) {
    outputs_.require_writable(generator_.map_size(), generator_.palette());
  }

  ExitCode run() {
    defer_interrupts();
    for (const std::string& note : generator_.notes()) console_.print("", "note: " + note);
    std::vector<std::optional<Job>> jobs(arguments_.count == 1 ? 1
                                                               : thread_count(arguments_.threads));
    make_in_order(
        arguments_.count, arguments_.threads,
        [&](std::int64_t index, int thread) { return make(index, jobs[thread]); },
        [&](const Report& report) { tell(report); });
    return code_;
  }

 private:
  void show_progress(std::string_view activity, double share_of_map) {
    console_.show_progress(activity, (static_cast<double>(told_) + share_of_map) /
                                         static_cast<double>(arguments_.count));
  }

  Report make(std::int64_t index, std::optional<Job>& job) {
    const std::string seed = seeds_.at(index);
    const Stopwatch stopwatch;
    if (job) {
      job->restart(seed);
    } else {
      job.emplace(generator_, seed);
    }
    do {
      stop_if_interrupted();
      show_progress("solving", job->progress());
    } while (!job->advance(kSliceWork));
    Result result = outputs_.use_map() ? job->finish() : job->finish_without_map();
    if (input_.level()) result.map.level = input_.level();
    const double taken = stopwatch.milliseconds();
    show_progress("writing", 1);
    return outputs_.deliver(seed, result, taken, [&](std::ostream& out) {
      write_animation(generator_, seed, out, arguments_.save);
    });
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
  Outputs outputs_;
  Console console_;
  std::atomic<std::int64_t> told_ = 0;
  ExitCode code_ = kDone;
};

}  // namespace

ExitCode run_generate(const Arguments& arguments) {
  if (auto entries = load_batch(arguments.input, arguments.load))
    return run_batch(arguments, std::move(*entries));
  require_known_formats(arguments);
  return Run(arguments).run();
}

}  // namespace tileloom::cli
