#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "tileloom/world.hpp"

namespace tileloom {

struct StreamOptions {
  /// In a world of fixed height, a chunk has all its layers whatever this says.
  Size chunk{32, 32, 16};
  int radius = 2;     ///< Chunks to each side of the one that holds the point; up to 64.
  int radius_up = 1;  ///< And above and below it, in a world that is endless upward; up to 8.
};

struct ChunkEvent {
  WorldPosition origin;  ///< The chunk's first cell.
  /// Absent when a chunk that was handed out has been left behind, and can be removed.
  std::optional<Map> map;
};

/// Keeps the chunks round a moving point. Use a stream from one thread at a time.
class Stream {
 public:
  /// Throws Error if there is no world, or an option is out of range.
  explicit Stream(World world, const StreamOptions& options = {});

  /// Asks for the missing chunks within the radius, nearest first, in place of any that wait.
  /// Chunks are left behind one chunk beyond the radius, so that pacing to and fro costs nothing.
  void move_to(WorldPosition point);
  /// Forgets the chunks that wait, until the next move_to().
  void cancel();

  /// Does about `work` units. Returns true once no chunk waits.
  bool advance(std::int64_t work);
  /// The oldest event that has not been taken.
  std::optional<ChunkEvent> poll();

  [[nodiscard]] std::size_t waiting() const { return waiting_.size(); }

 private:
  void leave_behind(WorldPosition center);
  void request_round(WorldPosition center, WorldPosition point);

  World world_;
  StreamOptions options_;
  std::optional<WorldPosition> center_;  ///< The first cell of the chunk that holds the point.
  std::vector<WorldPosition> waiting_;   ///< The nearest last.
  std::optional<WindowJob> job_;         ///< For that one.
  std::vector<WorldPosition> made_;
  std::deque<ChunkEvent> events_;
};

}  // namespace tileloom
