#pragma once

#include <chrono>
#include <string>

#include "commands.hpp"

/// What the commands that make maps say about each.
namespace tileloom::cli {

/// A few milliseconds, between looks at the progress bar and at Ctrl-C.
inline constexpr std::int64_t kSliceWork = 200'000;

class Stopwatch {
 public:
  [[nodiscard]] double milliseconds() const {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began_)
        .count();
  }

 private:
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

struct Report {
  Outcome outcome = Outcome::kSolved;
  std::string output;
  std::string message;
};

/// `name` is that of an entry of a batch, or empty.
std::string stats_line(const std::string& seed, const Result& result, double milliseconds,
                       const std::string& name = "");

/// ": impossible: " or ": gave up: ", and why.
std::string failure_text(const Result& result);

/// Empty if there are none.
std::string mismatch_text(const Result& result);

/// The code of a run that had come to `code`, after one more map.
ExitCode code_after(ExitCode code, Outcome outcome);

}  // namespace tileloom::cli
