#include <tbb/parallel_for.h>

#include <atomic>

#include "in_order.hpp"
#include "interrupt.hpp"
#include "outputs.hpp"
#include "terminal.hpp"

namespace tileloom::cli {
namespace {

/// --size gives the window, and the height of a world that has a top. Nothing else about the world
/// may depend on it.
Recipe world_recipe(const Arguments& arguments, const Input& input) {
  Recipe recipe = input.recipe();
  if (arguments.origin_has_z && !has_top(recipe) && !arguments.parameters.contains("endless_up") &&
      !recipe.cave)
    recipe.endless_up = true;
  recipe.size = {input.own_size().width, input.own_size().height,
                 recipe.endless_up ? input.own_size().depth : recipe.size.depth};
  return recipe;
}

}  // namespace

ExitCode run_world(const Arguments& arguments) {
  require_known_formats(arguments);
  const Input input(arguments);
  const Recipe shared = world_recipe(arguments, input);
  const Size size = input.recipe().size;
  const Seeds seeds = seeds_of(arguments, shared);
  const Outputs outputs(arguments, input, seeds);
  Console console;
  defer_interrupts();

  std::atomic<std::int64_t> pieces_done = 0;
  const ForEach on_all_threads = [&](std::size_t count,
                                     const std::function<void(std::size_t)>& task) {
    tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) {
      stop_if_interrupted();
      task(index);
      console.show_progress("solving", static_cast<double>(++pieces_done) /
                                           static_cast<double>(count) /
                                           static_cast<double>(arguments.count));
    });
  };
  const auto make = [&](std::int64_t index, int /*thread*/) {
    const Stopwatch stopwatch;
    Recipe recipe = shared;
    recipe.seed = seeds.at(index);
    const World world = input.apply([&](const Recipe&) { return World(recipe); });
    for (const std::string& note : world.notes()) {
      if (index == 0) console.print("", "note: " + note);
    }
    outputs.require_writable(size, world.palette());
    const Result result = input.apply(
        [&](const Recipe&) { return world.window(arguments.origin, size, on_all_threads); });
    return outputs.deliver(recipe.seed, result, stopwatch.milliseconds());
  };

  ExitCode code = kDone;
  tbb::task_arena(thread_count(arguments.threads)).execute([&] {
    make_in_order(arguments.count, arguments.threads, make, [&](const Report& report) {
      console.print(report.output, code == kImpossible ? "" : report.message);
      code = code_after(code, report.outcome);
    });
  });
  return code;
}

}  // namespace tileloom::cli
