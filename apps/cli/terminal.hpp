#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "tileloom/map.hpp"

namespace tileloom::cli {

/// A map for standard output: in colour on a terminal, and as text for a pipe or under NO_COLOR.
std::string preview(const Map& map);

/// Everything that a run of `generate` prints, from any thread, with a progress bar that appears
/// on a terminal once the work has taken a while.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  void show_progress(std::string_view activity, double share);
  void print(std::string_view output, std::string_view message);

 private:
  using Clock = std::chrono::steady_clock;

  void clear_bar();

  std::mutex mutex_;
  bool has_bar_;
  bool bar_is_shown_ = false;
  Clock::time_point next_refresh_;
};

}  // namespace tileloom::cli
