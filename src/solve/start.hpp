#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "problem.hpp"
#include "wave.hpp"

namespace tileloom {

/// Applies a problem's restrictions to a wave, with full propagation. If they leave a cell empty,
/// which proves the problem impossible, it goes on to find a few of them that suffice for that.
class Start {
 public:
  /// `base` is the start of the same problem with only some of its restrictions, or null. With one,
  /// the problem must have a solution, and changes are passed on lazily.
  Start(const Problem& problem, Wave& wave, const StartSets* base = nullptr);

  /// kFinished: the wave is ready to search. kConflict: impossible, and the culprits are found.
  Stop advance(std::int64_t deadline);

  /// Set as soon as the problem is known to be impossible.
  [[nodiscard]] std::optional<Cell> emptied() const { return emptied_; }

  /// Indices of restrictions that together empty that cell, in rising order. Once advance() has
  /// reported the conflict, a short list has none to spare.
  [[nodiscard]] std::vector<std::size_t> culprits() const;

 private:
  void begin_pass();

  const Problem& problem_;
  Wave& wave_;
  const StartSets* base_;
  /// Each pass applies the culprits found so far, then the suspects until one causes a conflict.
  std::vector<std::size_t> culprits_;
  std::size_t suspects_;  ///< The restrictions before this index.
  std::size_t applied_ = 0;
  bool in_pass_ = false;
  std::optional<Cell> emptied_;
};

}  // namespace tileloom
