#include <limits>

#include "formatted.hpp"
#include "goal.hpp"
#include "posed_constraints.hpp"

namespace tileloom {
namespace {

class CountGoal final : public Goal {
 public:
  CountGoal(const CountConstraint& count, Canvas& canvas)
      : canvas_(canvas),
        least_(count.min),
        most_(count.max.value_or(std::numeric_limits<int>::max())) {
    std::vector<bool> entries = chosen_entries(canvas.model(), count.tiles, count.tags);
    // A piece is counted at its first cell.
    for (std::size_t entry = 0; entry < entries.size(); ++entry)
      entries[entry] = entries[entry] && (*canvas.model().palette())[entry].part.at == Position{};
    counted_ = canvas.define(entries);
    entries.flip();
    others_ = canvas.define(entries);
  }

  std::optional<std::string> refute() override {
    std::int64_t can = 0;
    std::int64_t must = 0;
    for (Cell cell = 0; cell < canvas_.outside(); ++cell) {
      can += canvas_.can_hold(cell, counted_) ? 1 : 0;
      must += canvas_.can_hold(cell, others_) ? 0 : 1;
    }
    if (can < least_)
      return formatted(
          "it asks for {}, but only {} cells can hold one, given the rules, the pins and any "
          "weight of 0",
          least_, can);
    if (must > most_)
      return formatted("it allows {}, but the rules and pins call for {}", most_, must);
    return std::nullopt;
  }

  std::int64_t survey(Random& /*random*/) override {
    cells_.clear();
    for (Cell cell = 0; cell < canvas_.outside(); ++cell) {
      if (is_counted(cell)) cells_.push_back(cell);
    }
    count_ = std::ssize(cells_);
    adding_ = count_ < least_;
    if (adding_) cells_.clear();
    for (Cell cell = 0; adding_ && cell < canvas_.outside(); ++cell) {
      if (!is_counted(cell) && canvas_.can_hold(cell, counted_)) cells_.push_back(cell);
    }
    canvas_.count_work(canvas_.outside() / 8);
    return faults_at(count_);
  }

  [[nodiscard]] std::string complaint() const override {
    return formatted("there were {}", count_);
  }

  bool next(Move& move, Random& random) override {
    while (faults_at(count_) > 0 && !cells_.empty()) {
      const Cell cell = take_any(cells_, random);
      const Choice need = adding_ ? counted_ : others_;
      if (is_counted(cell) == adding_ || !canvas_.can_hold(cell, need)) continue;
      move.demands = {{cell, need}};
      return true;
    }
    return false;
  }

  Choice hint(Cell cell) override {
    if (is_counted(cell)) return count_ <= least_ ? counted_ : Canvas::kAnything;
    return count_ >= most_ ? others_ : Canvas::kAnything;
  }

  std::int64_t judge() override {
    judged_ = count_;
    for (const auto& [cell, before] : canvas_.changes())
      judged_ += (is_counted(cell) ? 1 : 0) - (canvas_.includes(counted_, before) ? 1 : 0);
    return faults_at(judged_) - faults_at(count_);
  }

  void commit() override { count_ = judged_; }

 private:
  [[nodiscard]] bool is_counted(Cell cell) const {
    return canvas_.includes(counted_, canvas_.entry(cell));
  }
  [[nodiscard]] std::int64_t faults_at(std::int64_t count) const {
    return std::abs(count - std::clamp(count, least_, most_));
  }

  Canvas& canvas_;
  std::int64_t least_;
  std::int64_t most_;
  Choice counted_;
  Choice others_;
  std::int64_t count_ = 0;
  std::int64_t judged_ = 0;
  bool adding_ = false;
  std::vector<Cell> cells_;
};

}  // namespace

std::unique_ptr<Goal> make_goal(const CountConstraint& count, Canvas& canvas) {
  return std::make_unique<CountGoal>(count, canvas);
}

}  // namespace tileloom
