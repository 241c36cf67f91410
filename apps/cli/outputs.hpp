#pragma once

#include <functional>
#include <iosfwd>
#include <string>

#include "input.hpp"
#include "report.hpp"
#include "seeds.hpp"

namespace tileloom::cli {

/// Where the maps of a run go: to files, to the terminal, or only into a line of statistics.
class Outputs {
 public:
  /// Both must outlive it. Throws UsageError for a name that is wrong, or stands for several maps.
  Outputs(const Arguments& arguments, const Input& input, const Seeds& seeds);

  /// Throws Error if an output cannot hold such a map.
  void require_writable(Size size, const Palette& palette) const;
  [[nodiscard]] bool use_map() const { return !arguments_.stats || !arguments_.outputs.empty(); }

  /// Writes every output or none. `animate`, if there is one, writes a GIF.
  [[nodiscard]] Report deliver(const std::string& seed, const Result& result, double milliseconds,
                               const std::function<void(std::ostream&)>& animate = {}) const;

 private:
  [[nodiscard]] std::string save(const Map& map,
                                 const std::function<void(std::ostream&)>& animate) const;

  const Arguments& arguments_;
  const Input& input_;
};

/// Throws UsageError for an extension that stands for no format.
void require_known_formats(const Arguments& arguments);

/// Those of the flags or the recipe, or else from a random number.
Seeds seeds_of(const Arguments& arguments, const Recipe& recipe);

}  // namespace tileloom::cli
