#pragma once

#include <optional>
#include <vector>

#include "cave_plan.hpp"
#include "random.hpp"
#include "regions.hpp"
#include "tileloom/result.hpp"

namespace tileloom {

/// Turns what the automaton leaves into a playable level, a stage at a time.
class LevelBuilder {
 public:
  /// In the order in which they run.
  enum Stage : std::uint8_t {
    kRemoveSpecks,
    kFindRooms,
    kJoinRooms,
    kMakeStandingRoom,
    kTidy,
    kWiden,
    kPlaceEnds,
    kDone
  };

  /// Works on `walls` in place.
  LevelBuilder(const CavePlan& plan, BitGrid& walls, Random random);

  /// Runs the next stage. Returns a failure if there can be no level.
  std::optional<Failure> step();

  [[nodiscard]] Stage stage() const { return stage_; }
  [[nodiscard]] const Level& level() const { return level_; }

 private:
  void remove_specks();
  std::optional<Failure> find_rooms();
  std::optional<Failure> join_rooms();
  void make_standing_room();
  void tidy();
  bool widen_once();
  std::optional<Failure> place_ends();
  void dig(const std::vector<Position>& tunnel);
  [[nodiscard]] std::vector<bool> rooms_with_forced_floor() const;

  const CavePlan& plan_;
  const Cave& cave_;
  BitGrid& walls_;
  BitGrid bedrock_;           ///< The walls that must stay.
  BitGrid too_near_bedrock_;  ///< Where no digging could make room for the agent.
  Random random_;
  Stage stage_ = kRemoveSpecks;
  Regions rooms_;  ///< As they were before any passage was dug.
  Level level_;
};

}  // namespace tileloom
