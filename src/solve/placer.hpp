#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "board.hpp"
#include "instruction_set.hpp"
#include "random.hpp"
#include "spheres.hpp"
#include "tileloom/result.hpp"

namespace tileloom {

/// A method that fills a board and never backtracks. It may leave holes or mismatches.
class Placer {
 public:
  Placer() = default;
  Placer(const Placer&) = delete;
  Placer& operator=(const Placer&) = delete;
  virtual ~Placer() = default;

  /// Clears the board.
  virtual void begin(Random random) = 0;
  /// Places tiles until the counted work reaches the deadline. Returns true once it has ended.
  virtual bool advance(std::int64_t deadline) = 0;

  [[nodiscard]] virtual Cell decided_count() const = 0;
  /// The chances of the tiles that an undecided cell could get now.
  [[nodiscard]] virtual Mix mix_at(Cell cell) const = 0;
  /// Whether nothing has been placed near enough to change the cell's mix from that of its kind.
  [[nodiscard]] virtual bool is_untouched(Cell cell) const = 0;
};

/// With `fill_holes`, cells that are still empty when it stops making headway get the tiles that
/// fit them best. The references must outlive the placer, which counts its work in `statistics`.
std::unique_ptr<Placer> make_greedy(Board& board, const Bias& bias, bool fill_holes,
                                    Statistics& statistics);

std::unique_ptr<Placer> make_lookahead(Board& board, const Bias& bias, const Grid& grid,
                                       const Spheres& spheres, Statistics& statistics,
                                       InstructionSet instructions);

}  // namespace tileloom
