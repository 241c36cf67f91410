#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cave_plan.hpp"
#include "level_builder.hpp"

namespace tileloom {

/// Makes one cave: the fill, each pass of the automaton, and each stage of the level in turn.
class CaveJob {
 public:
  /// `plan` must outlive the job.
  CaveJob(const CavePlan& plan, Random random);
  CaveJob(const CaveJob&) = delete;
  CaveJob& operator=(const CaveJob&) = delete;

  void restart(Random random);

  /// Runs whole stages until about `work` is done. Returns true once there is an outcome.
  bool advance(std::int64_t work);
  void cancel();

  [[nodiscard]] double progress() const;
  /// The outcome, failure and statistics, with no map.
  [[nodiscard]] const Result& result() const { return result_; }
  [[nodiscard]] Map map() const;
  /// The cells as the last stage left them.
  [[nodiscard]] Map preview() const { return plan_.map_of(walls_, std::nullopt); }

 private:
  void run_automaton();
  void build_level();
  void end(Outcome outcome, Failure failure);

  const CavePlan& plan_;
  Random random_;
  BitGrid walls_;
  BitGrid spare_;
  std::size_t automaton_steps_ = 0;  ///< The fill is the first.
  std::optional<LevelBuilder> builder_;
  bool ended_ = false;
  Result result_;
};

}  // namespace tileloom
