#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "canvas.hpp"

namespace tileloom {

using Choice = Canvas::Choice;

/// A change that would bring a goal nearer. The cells round it are solved again as far as needed.
struct Move {
  struct Demand {
    Cell cell;
    Choice need;
    Choice wish = Canvas::kAnything;  ///< Dropped if the move cannot be made otherwise.
  };

  std::vector<Demand> demands;
  int tolerance = -1;  ///< The most that it may add to the goal's own faults.
};

/// A constraint that is met by changing a valid map a patch at a time.
class Goal {
 public:
  Goal() = default;
  Goal(const Goal&) = delete;
  Goal& operator=(const Goal&) = delete;
  virtual ~Goal() = default;

  /// Why no map can meet it, if that is plain from what each cell can hold.
  virtual std::optional<std::string> refute() = 0;

  /// Forgets what it has learned, for a new map.
  virtual void begin() {}
  /// Looks at the whole map, plans a round of moves, and returns how many faults there are.
  virtual std::int64_t survey(Random& random) = 0;
  /// What the last survey found, in words.
  [[nodiscard]] virtual std::string complaint() const = 0;

  /// False once the round has no more moves.
  virtual bool next(Move& move, Random& random) = 0;
  /// The last move could not be made.
  virtual void failed(const Move& /*move*/) {}

  /// What a cell in a patch should keep to, so as not to add faults.
  virtual Choice hint(Cell cell) = 0;
  /// How many faults the canvas's last changes add.
  virtual std::int64_t judge() = 0;
  /// Those changes stay.
  virtual void commit() {}
};

// The constraints and the canvas must outlive their goals.
std::unique_ptr<Goal> make_goal(const CountConstraint& count, Canvas& canvas);
std::unique_ptr<Goal> make_goal(const SeparationConstraint& apart, Canvas& canvas);
std::unique_ptr<Goal> make_goal(const RunConstraint& run, Canvas& canvas);
std::unique_ptr<Goal> make_goal(const ConnectedConstraint& connected, Canvas& canvas);

/// Removes a random item from a list that is not empty, or from as many at its end.
template <class Item>
Item take_any(std::vector<Item>& items, Random& random, std::size_t among_last = SIZE_MAX) {
  const auto count = static_cast<std::uint32_t>(std::min(items.size(), among_last));
  std::swap(items[items.size() - count + random.below(count)], items.back());
  Item item = std::move(items.back());
  items.pop_back();
  return item;
}

}  // namespace tileloom
