#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "tileloom/recipe.hpp"
#include "tileloom/result.hpp"

namespace tileloom {

struct WorldOptions {
  /// The most memory for solved blocks. It changes how long a window takes, and never its cells.
  std::int64_t cache_bytes = std::int64_t{64} << 20;
};

/// Calls task(index) once for each index below `count`, on any threads, and returns when all are
/// done. Neighbouring indices share work, so give each thread a run of them.
using ForEach =
    std::function<void(std::size_t count, const std::function<void(std::size_t)>& task)>;

/// An endless map, whose every cell follows from the recipe, its seed and the cell's position.
/// Cheap to copy, and safe to share between threads.
class World {
 public:
  /// Finds a tiling to start from, which takes about as long as a small map. Throws Error if the
  /// recipe is not well formed, or asks for something that needs a whole map.
  explicit World(const Recipe& recipe, const WorldOptions& options = {});

  /// Anything but kSolved means that there is no world, and that every window fails.
  [[nodiscard]] Outcome outcome() const;
  [[nodiscard]] const Failure& failure() const;

  [[nodiscard]] const Palette& palette() const;
  [[nodiscard]] const std::vector<std::string>& notes() const;
  /// The number of layers, or 0 if it is endless upward.
  [[nodiscard]] int depth() const;
  /// False below the ground, above the top, and past limits::kWorldReach.
  [[nodiscard]] bool has_cell(WorldPosition cell) const;

  /// The cells from `origin` on. Throws Error if they reach outside the world's layers.
  [[nodiscard]] Result window(WorldPosition origin, Size size, const ForEach& for_each = {}) const;

  [[nodiscard]] std::int64_t cached_bytes() const;

 private:
  friend class WindowJob;
  struct State;
  std::shared_ptr<State> state_;
};

/// The making of one window, in slices. Destroy it to cancel; finished blocks stay in the cache.
/// Use a job from one thread at a time.
class WindowJob {
 public:
  /// Throws Error as World::window() does.
  WindowJob(const World& world, WorldPosition origin, Size size);
  WindowJob(WindowJob&&) noexcept;
  WindowJob& operator=(WindowJob&&) noexcept;
  ~WindowJob();

  /// As Job::advance().
  bool advance(std::int64_t work);
  /// What the calls so far have spent. It is less where blocks were in the cache.
  [[nodiscard]] std::int64_t work_done() const;
  /// From 0 to 1.
  [[nodiscard]] double progress() const;
  /// Does all the work that is left. Call it once.
  Result finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tileloom
