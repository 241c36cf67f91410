#include "objects.hpp"

using namespace tileloom;
using namespace tileloom::capi;

struct tileloom_generator final : Object {
  static constexpr std::string_view kName = "the generator";
  explicit tileloom_generator(const Recipe& recipe) : generator(recipe), seed(recipe.seed) {}
  Generator generator;
  std::string seed;
  /// A small map spends much of its time on the border and pins, so a solved job is used again.
  mutable std::optional<Job> spare;
};

tileloom_job::~tileloom_job() {
  const auto generator = home.lock();
  if (!generator || !result || result->outcome != Outcome::kSolved) return;
  const std::scoped_lock lock(generator->turn);
  generator->spare.swap(finite);
}

namespace {

/// The memory of a larger job is not worth holding on to.
constexpr std::int64_t kMostSpareCells = 1 << 16;

Job job_for(const tileloom_generator& source, const std::string& seed) {
  std::optional<Job> job;
  {
    const std::scoped_lock lock(source.turn);
    job.swap(source.spare);
  }
  if (!job) return {source.generator, seed};
  job->restart(seed);
  return std::move(*job);
}

Job& finite_job(tileloom_job& job) {
  if (!job.finite) refuse(TILELOOM_BAD_ARGUMENT, "the job of a window has no cells until it ends");
  return *job.finite;
}

template <class AnyJob>
void advance(AnyJob& job, int32_t work, std::shared_ptr<const Result>& result) {
  if (!result && work > 0 && job.advance(work)) result = std::make_shared<Result>(job.finish());
}

tileloom_job_state state_of(const tileloom_job& job) {
  int32_t outcome = TILELOOM_RUNNING;
  double progress = 1;
  Statistics counts;
  if (job.result) {
    outcome = TILELOOM_SOLVED + static_cast<int32_t>(job.result->outcome);
    counts = job.result->statistics;
  } else if (job.finite) {
    progress = job.finite->progress();
    counts = job.finite->statistics();
  } else if (job.window) {
    progress = job.window->progress();
    counts.work = job.window->work_done();
  }
  return {outcome,          static_cast<float>(progress),
          counts.work,      counts.decisions,
          counts.conflicts, counts.repairs,
          counts.restarts,  job.result ? job.result->mismatches : 0};
}

}  // namespace

tileloom_status tileloom_generator_create(const tileloom_recipe* recipe,
                                          tileloom_generator** generator) {
  return create(generator, [&] {
    return in_turn(recipe, [](const tileloom_recipe& own) {
      return std::make_shared<tileloom_generator>(own.recipe);
    });
  });
}

tileloom_status tileloom_job_create(const tileloom_generator* generator, const char* seed,
                                    tileloom_job** job) {
  return create(job, [&] {
    const auto source = open(generator);
    auto made = std::make_shared<tileloom_job>();
    made->finite = job_for(*source, seed != nullptr ? seed : source->seed);
    const Size size = source->generator.map_size();
    if (std::int64_t{size.width} * size.height * size.depth <= kMostSpareCells) made->home = source;
    return made;
  });
}

tileloom_status tileloom_job_advance(tileloom_job* job, int32_t work, tileloom_job_state* state) {
  return guarded([&] {
    tileloom_job_state& out = given(state, "state");
    if (work < 0) refuse(TILELOOM_BAD_ARGUMENT, "the work is below 0");
    in_turn(job, [&](tileloom_job& own) {
      if (own.finite) advance(*own.finite, work, own.result);
      if (own.window) advance(*own.window, work, own.result);
      out = state_of(own);
    });
  });
}

tileloom_status tileloom_job_cancel(tileloom_job* job) {
  return guarded([&] {
    in_turn(job, [](tileloom_job& own) {
      if (own.result) return;
      if (own.finite) own.finite->cancel();
      own.result = std::make_shared<Result>(
          own.finite ? own.finite->finish()
                     : Result{Outcome::kGaveUp, {}, {"the job was cancelled", {}, {}}, 0, {}});
      own.window.reset();
    });
  });
}

tileloom_status tileloom_job_message(tileloom_job* job, char* buffer, int32_t capacity,
                                     int32_t* count) {
  return guarded([&] {
    in_turn(job, [&](const tileloom_job& own) {
      deliver_text(own.result ? own.result->failure.message : "", buffer, capacity, count);
    });
  });
}

tileloom_status tileloom_job_map(tileloom_job* job, tileloom_map** map) {
  return create(map, [&] {
    const auto result = in_turn(job, [](const tileloom_job& own) { return own.result; });
    if (!result || result->outcome != Outcome::kSolved)
      refuse(TILELOOM_BAD_ARGUMENT, "the job is not solved, so it has no map");
    return std::make_shared<tileloom_map>(std::shared_ptr<const Map>(result, &result->map));
  });
}

tileloom_status tileloom_job_preview(tileloom_job* job, tileloom_map** map) {
  return create(map, [&] {
    return in_turn(job, [](tileloom_job& own) {
      return std::make_shared<tileloom_map>(finite_job(own).preview());
    });
  });
}

tileloom_status tileloom_job_changes(tileloom_job* job, tileloom_change* buffer, int32_t capacity,
                                     int32_t* count) {
  return guarded([&] {
    has_room(0, buffer, capacity, count);
    in_turn(job, [&](tileloom_job& own) {
      const std::vector<std::uint16_t> cells = finite_job(own).decided_cells();
      own.told.resize(cells.size(), Job::kUndecided);
      for (std::size_t cell = 0; cell < cells.size() && *count < capacity; ++cell) {
        if (own.told[cell] == cells[cell]) continue;
        own.told[cell] = cells[cell];
        buffer[(*count)++] = {static_cast<int32_t>(cell),
                              cells[cell] == Job::kUndecided ? -1 : cells[cell]};
      }
    });
  });
}
