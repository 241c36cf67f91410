#pragma once

#include <memory>
#include <string>
#include <vector>

#include "goal.hpp"

namespace tileloom {

/// Whether any of the constraints takes more than restrictions and folding.
bool needs_mending(const Problem& problem);

/// Changes a valid map a patch at a time until it meets its constraints. They take turns, and each
/// keeps to those before it.
class Mender {
 public:
  enum class Status : std::uint8_t { kRunning, kMet, kStuck };

  /// As Canvas's.
  Mender(const Folding& folding, Wave& wave, Statistics& statistics);
  Mender(const Mender&) = delete;
  Mender& operator=(const Mender&) = delete;

  /// The constraint that no map can meet and why, if that is plain.
  std::optional<Failure> refute();

  /// Takes over a solution of the folded problem.
  void begin(const TileList& tiles, Random random);
  /// Makes one survey or one move.
  Status step();

  /// The constraint that is not met yet, and what is wrong.
  [[nodiscard]] Failure complaint() const;

 private:
  Status survey();
  bool try_move(const Move& move);
  void open_patch(const Move& move, int radius, bool with_hints);
  bool is_acceptable(const Move& move, bool reckless);

  Canvas canvas_;
  Statistics& statistics_;
  std::vector<std::unique_ptr<Goal>> goals_;
  std::vector<std::string> names_;
  int least_radius_ = 0;  ///< A cell of a map lies in every pattern that covers it.
  int largest_piece_ = 1;

  Random random_;
  std::size_t turn_ = 0;
  bool in_round_ = false;
  std::size_t settled_ = 0;  ///< Goals in a row that have been found met since the last change.
  std::size_t last_unmet_ = 0;
  std::string last_complaint_;
  int laps_ = 0;
  std::int64_t fewest_faults_ = 0;
  int idle_rounds_ = 0;
  std::int64_t credit_ = 0;  ///< A round ends early when too many moves fail.
  Move move_;
  std::vector<std::uint32_t> opened_;
  std::uint32_t patch_number_ = 0;
};

}  // namespace tileloom
