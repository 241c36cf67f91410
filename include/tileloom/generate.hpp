#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tileloom/map.hpp"
#include "tileloom/recipe.hpp"
#include "tileloom/result.hpp"

namespace tileloom {

class Blueprint;
class Maker;

/// Makes the map of a recipe. Throws Error if the recipe is not well formed.
Result generate(const Recipe& recipe);

/// A recipe, checked and compiled once for any number of jobs. Cheap to copy, and safe to share
/// between threads.
class Generator {
 public:
  /// Throws Error if the recipe is not well formed.
  explicit Generator(const Recipe& recipe);

  /// The size and palette of every map that this makes.
  [[nodiscard]] Size map_size() const;
  [[nodiscard]] const Palette& palette() const;

  /// What had to be done to the input to make it usable, in words for the user.
  [[nodiscard]] std::vector<std::string> notes() const;

 private:
  friend class Job;
  std::shared_ptr<const Blueprint> blueprint_;
};

/// The making of one map, in slices. How the work is sliced never changes the map.
/// Use a job from one thread at a time.
class Job {
 public:
  Job(const Generator& generator, std::string seed);
  Job(Job&&) noexcept;
  Job& operator=(Job&&) noexcept;
  ~Job();

  /// Does about `work` units, each some tens of nanoseconds. Returns true once the job has ended.
  bool advance(std::int64_t work);

  /// The share of cells decided, from 0 to 1. It falls when work is undone.
  [[nodiscard]] double progress() const;

  [[nodiscard]] Statistics statistics() const;

  /// The map so far, for drawing. The palette has an extra entry, with no name, for each kind of
  /// undecided cell: the blend of its candidates, or in a voxel world a small block of that colour.
  [[nodiscard]] Map preview() const;

  /// The palette index of each cell so far. It is much quicker than preview().
  [[nodiscard]] std::vector<std::uint16_t> decided_cells() const;
  static constexpr std::uint16_t kUndecided = 0xFFFF;

  /// The entropy of each cell's candidates, in bits: 0 once it is decided. Empty for a cave.
  [[nodiscard]] std::vector<float> entropies() const;
  /// The cell that was most recently left with no tile, if the search has met one.
  [[nodiscard]] std::optional<Position> last_conflict() const;

  /// Ends the job as Outcome::kGaveUp, unless it has ended already.
  void cancel();

  /// Does all the work that is left, and returns how the job ended.
  Result finish();

  /// As finish(), but leaves the map empty. Laying out a large cave costs more than making it.
  Result finish_without_map();

  /// Begins again with another seed. This gives the same map as a new job, sooner.
  void restart(std::string seed);

 private:
  std::shared_ptr<const Blueprint> blueprint_;
  std::string seed_;
  std::unique_ptr<Maker> maker_;
};

}  // namespace tileloom
