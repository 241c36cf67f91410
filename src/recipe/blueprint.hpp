#pragma once

#include <memory>
#include <string>

#include "grid.hpp"
#include "random.hpp"
#include "tileloom/recipe.hpp"
#include "tileloom/result.hpp"

/// What each kind of generator provides behind the public Generator and Job.
namespace tileloom {

class Maker {
 public:
  Maker() = default;
  Maker(const Maker&) = delete;
  Maker& operator=(const Maker&) = delete;
  virtual ~Maker() = default;

  virtual void restart(Random random) = 0;
  virtual bool advance(std::int64_t work) = 0;
  virtual void cancel() = 0;
  [[nodiscard]] virtual double progress() const = 0;
  [[nodiscard]] virtual Statistics statistics() const = 0;
  /// Without `blends`, an undecided cell holds Job::kUndecided.
  [[nodiscard]] virtual Map preview(bool blends) const = 0;
  [[nodiscard]] virtual std::vector<float> entropies() const { return {}; }
  [[nodiscard]] virtual std::optional<Position> last_conflict() const { return std::nullopt; }
  /// Once advance() has returned true. The map lacks its seed.
  [[nodiscard]] virtual Result result(bool with_map) const = 0;
};

class Blueprint {
 public:
  Blueprint() = default;
  Blueprint(const Blueprint&) = delete;
  Blueprint& operator=(const Blueprint&) = delete;
  virtual ~Blueprint() = default;

  [[nodiscard]] virtual Size map_size() const = 0;
  [[nodiscard]] virtual const Palette& palette() const = 0;
  [[nodiscard]] virtual std::vector<std::string> notes() const { return {}; }
  /// The blueprint must outlive the maker.
  [[nodiscard]] virtual std::unique_ptr<Maker> start(Random random) const = 0;
};

std::shared_ptr<const Blueprint> tile_blueprint(const Recipe& recipe);
std::shared_ptr<const Blueprint> cave_blueprint(const Recipe& recipe);
std::shared_ptr<const Blueprint> cropped_to(std::shared_ptr<const Blueprint> whole,
                                            const Box& part);
/// `ground` is that of the recipe without its passes.
std::shared_ptr<const Blueprint> with_passes(std::shared_ptr<const Blueprint> ground,
                                             const Recipe& recipe);

}  // namespace tileloom
