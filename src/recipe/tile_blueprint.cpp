#include <stdexcept>

#include "blueprint.hpp"
#include "constraint_verifier.hpp"
#include "designer.hpp"
#include "neighbors.hpp"
#include "pair_checker.hpp"
#include "preview.hpp"

namespace tileloom {
namespace {

class TileMaker final : public Maker {
 public:
  TileMaker(const Design& design, const PairChecker& checker, Random random)
      : problem_(design.problem),
        checker_(checker),
        allow_mismatch_(design.settings.allow_mismatch),
        designer_(design, random) {}

  void restart(Random random) override { designer_.restart(random); }
  bool advance(std::int64_t work) override { return designer_.advance(work); }
  void cancel() override { designer_.cancel(); }
  [[nodiscard]] double progress() const override { return designer_.progress(); }
  [[nodiscard]] Statistics statistics() const override { return designer_.statistics(); }
  [[nodiscard]] Map preview(bool blends) const override {
    return (blends ? preview_of : decided_part_of)(problem_, designer_.snapshot());
  }
  [[nodiscard]] std::vector<float> entropies() const override {
    return entropies_of(problem_, designer_.snapshot());
  }
  [[nodiscard]] std::optional<Position> last_conflict() const override {
    return designer_.last_conflict();
  }

  [[nodiscard]] Result result(bool with_map) const override {
    Result result{designer_.outcome().value_or(Outcome::kGaveUp),
                  {},
                  designer_.failure(),
                  0,
                  designer_.statistics()};
    if (result.outcome != Outcome::kSolved) return result;
    TileList tiles = designer_.tiles();
    result.mismatched = find_mismatches(tiles);
    result.mismatches = std::ssize(result.mismatched);
    if (result.mismatches > 0 && !allow_mismatch_)
      throw std::logic_error("the solver made a map that breaks the rules");
    if (!with_map && problem_.constraints.empty()) return result;
    Map map = map_of(problem_, std::move(tiles));
    Verdict verdict;
    map.route = verify_constraints(problem_, map.cells, verdict);
    if (verdict.faults > 0)
      throw std::logic_error("the solver made a map that breaks " + verdict.messages.front());
    if (with_map) result.map = std::move(map);
    return result;
  }

 private:
  [[nodiscard]] std::vector<Mismatch> find_mismatches(const TileList& tiles) const {
    const Grid& grid = problem_.grid;
    std::vector<Mismatch> found;
    std::ignore = checker_.count_mismatches(grid, tiles, [&](Cell cell, Direction side, Cell) {
      found.push_back({grid.position(cell), side});
    });
    for (const Restriction& restriction : problem_.restrictions) {
      if (!allow_mismatch_) break;
      grid.for_each_cell(restriction.boxes, [&](Cell cell) {
        if (!contains(restriction.tiles, tiles[cell]))
          found.push_back({grid.position(cell), restriction.side});
      });
    }
    return found;
  }

  const Problem& problem_;
  const PairChecker& checker_;
  bool allow_mismatch_;
  Designer designer_;
};

class TileBlueprint final : public Blueprint {
 public:
  explicit TileBlueprint(const Recipe& recipe)
      : design_(recipe), checker_(design_.problem.rules()) {}

  [[nodiscard]] Size map_size() const override { return design_.problem.map_size; }
  [[nodiscard]] const Palette& palette() const override {
    return *design_.problem.model->palette();
  }
  [[nodiscard]] std::vector<std::string> notes() const override { return design_.problem.notes; }
  [[nodiscard]] std::unique_ptr<Maker> start(Random random) const override {
    return std::make_unique<TileMaker>(design_, checker_, random);
  }

 private:
  Design design_;
  PairChecker checker_;
};

}  // namespace

std::shared_ptr<const Blueprint> tile_blueprint(const Recipe& recipe) {
  if (const std::optional<Enlargement> larger = enlarged_over_neighbors(recipe))
    return cropped_to(std::make_shared<TileBlueprint>(larger->recipe), larger->own);
  return std::make_shared<TileBlueprint>(recipe);
}

}  // namespace tileloom
