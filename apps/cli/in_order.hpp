#pragma once

#include <tbb/info.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <cstdint>

namespace tileloom::cli {

/// What --threads comes to, where 0 is all cores.
inline int thread_count(int threads) {
  const int cores = tbb::info::default_concurrency();
  return threads > 0 ? std::min(threads, cores) : cores;
}

/// Calls make(index, thread) for each index on up to `threads` threads, or on all cores for 0, and
/// hands the results to tell() one at a time, in order. `thread` counts from 0.
template <class Make, class Tell>
void make_in_order(std::int64_t count, int threads, const Make& make, const Tell& tell) {
  if (count == 1 || threads == 1) {
    for (std::int64_t index = 0; index < count; ++index) tell(make(index, 0));
    return;
  }
  const auto make_here = [&](std::int64_t index) {
    return make(index, tbb::this_task_arena::current_thread_index());
  };
  using Made = decltype(make_here(count));
  threads = thread_count(threads);
  std::int64_t next = 0;
  const auto number = [&](tbb::flow_control& flow) {
    if (next == count) flow.stop();
    return next++;
  };
  tbb::task_arena(threads).execute([&] {
    using tbb::filter_mode;
    tbb::parallel_pipeline(
        std::size_t{8} * threads,
        tbb::make_filter<void, std::int64_t>(filter_mode::serial_in_order, number) &
            tbb::make_filter<std::int64_t, Made>(filter_mode::parallel, make_here) &
            tbb::make_filter<Made, void>(filter_mode::serial_in_order, tell));
  });
}

}  // namespace tileloom::cli
