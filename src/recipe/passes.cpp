#include "passes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "blueprint.hpp"
#include "fail.hpp"
#include "recipe_fields.hpp"
#include "sketch.hpp"
#include "text.hpp"

namespace tileloom {
namespace {

/// For each cell, whether any layer has a tile there with one of these names or tags.
std::vector<bool> cells_with(const Names& words, const Map& below) {
  std::vector<bool> found(below.cells.size());
  std::set<std::string> known;
  for (std::size_t index = 0; index <= below.passes.size(); ++index) {
    const Map& layer = index == 0 ? below : below.passes[index - 1];
    std::vector<bool> matches;
    for (const PaletteEntry& entry : *layer.palette) {
      Names own = entry.tags;
      own.insert(own.end(), {entry.name, entry.tile});
      known.insert(own.begin(), own.end());
      matches.push_back(std::find_first_of(own.begin(), own.end(), words.begin(), words.end()) !=
                        own.end());
    }
    for (std::size_t cell = 0; cell < layer.cells.size(); ++cell)
      found[cell] = found[cell] || matches[layer.cells[cell]];
  }
  for (const std::string& word : words) {
    if (!known.contains(word))
      fail("no layer below has a tile or tag {}{}", in_quotes(word),
           did_you_mean(word, {known.begin(), known.end()}));
  }
  return found;
}

/// Makes the map of the first recipe, and then of each pass over it.
class PassMaker final : public Maker {
 public:
  PassMaker(const Blueprint& ground, const std::vector<Recipe>& passes, Random random)
      : passes_(passes), ground_(ground.start(random)), random_(random) {}

  void restart(Random random) override {
    random_ = random;
    ground_->restart(random);
    maker_.reset();
    result_.reset();
    ended_ = false;
  }

  bool advance(std::int64_t work) override {
    const std::int64_t before = statistics().work;
    for (std::int64_t left = work; !ended_ && current().advance(left);) {
      take_layer();
      left = work - (statistics().work - before);
      if (left <= 0) break;
    }
    return ended_;
  }

  void cancel() override {
    if (ended_) return;
    current().cancel();
    take_layer();
  }

  [[nodiscard]] double progress() const override {
    const std::size_t done = result_ ? result_->map.passes.size() + 1 : 0;
    return ended_ ? 1
                  : (static_cast<double>(done) + current().progress()) /
                        static_cast<double>(passes_.size() + 1);
  }

  [[nodiscard]] Statistics statistics() const override {
    const Statistics done = result_ ? result_->statistics : Statistics{};
    return ended_ ? done : done + current().statistics();
  }

  [[nodiscard]] Map preview(bool blends) const override {
    if (!result_ || result_->outcome != Outcome::kSolved) return ground_->preview(blends);
    Map map = result_->map;
    if (!ended_) map.passes.push_back(current().preview(blends));
    return map;
  }

  [[nodiscard]] std::vector<float> entropies() const override { return current().entropies(); }
  [[nodiscard]] std::optional<Position> last_conflict() const override {
    return current().last_conflict();
  }

  [[nodiscard]] Result result(bool with_map) const override {
    Result result = result_.value_or(Result{});
    if (!with_map || result.outcome != Outcome::kSolved) result.map = {};
    return result;
  }

 private:
  [[nodiscard]] Maker& current() const { return maker_ ? *maker_ : *ground_; }

  void take_layer() {
    Result layer = current().result(true);
    if (!result_) {
      result_ = std::move(layer);
    } else {
      result_->statistics = result_->statistics + layer.statistics;
      result_->failure = layer.failure;
      // What is proved of a pass holds only for the map below it.
      if (layer.outcome != Outcome::kSolved) {
        result_->outcome = Outcome::kGaveUp;
        result_->failure.message =
            formatted("{}, over this seed's map: {}", pass_name(result_->map.passes.size()),
                      layer.failure.message);
      }
      result_->map.passes.push_back(std::move(layer.map));
    }
    const std::size_t done = result_->map.passes.size();
    ended_ = result_->outcome != Outcome::kSolved || done == passes_.size();
    if (ended_) return;
    maker_.reset();
    blueprint_ = tile_blueprint(pass_over(result_->map, passes_[done]));
    maker_ = blueprint_->start(random_.fork(kPassStream).fork(done));
  }

  static constexpr std::uint64_t kPassStream = std::uint64_t{1} << 41;

  const std::vector<Recipe>& passes_;
  std::unique_ptr<Maker> ground_;
  Random random_;
  std::shared_ptr<const Blueprint> blueprint_;
  std::unique_ptr<Maker> maker_;
  std::optional<Result> result_;  ///< The layers so far.
  bool ended_ = false;
};

class PassBlueprint final : public Blueprint {
 public:
  PassBlueprint(std::shared_ptr<const Blueprint> ground, const Recipe& recipe)
      : ground_(std::move(ground)), passes_(recipe.passes) {
    if (ground_->map_size().depth > 1 || !recipe.tiled.sprites.empty())
      fail("passes: these can lie only over a flat map whose tiles keep to their cells");
    // Each pass is compiled over a map with no cells, to find its mistakes before any work is done.
    Map below{ground_->map_size(),
              recipe.wrap,
              {},
              std::make_shared<Palette>(ground_->palette()),
              {},
              {}};
    for (const Recipe& pass : passes_) {
      within(pass_name(below.passes.size()), [&] {
        require_sound_settings(pass);
        if (pass.cave || !pass.passes.empty() || pass.allow_mismatch || !pass.seed.empty() ||
            pass.size != Recipe().size || pass.wrap != Wrap{})
          fail(
              R"(a pass cannot have its own "cave", "passes", "allow_mismatch", "seed", "size" or "wrap")");
        const auto palette =
            std::make_shared<Palette>(tile_blueprint(pass_over(below, pass))->palette());
        below.passes.push_back({below.size, below.wrap, {}, palette, {}, {}});
      });
    }
  }

  [[nodiscard]] Size map_size() const override { return ground_->map_size(); }
  [[nodiscard]] const Palette& palette() const override { return ground_->palette(); }
  [[nodiscard]] std::vector<std::string> notes() const override { return ground_->notes(); }
  [[nodiscard]] std::unique_ptr<Maker> start(Random random) const override {
    return std::make_unique<PassMaker>(*ground_, passes_, random);
  }

 private:
  std::shared_ptr<const Blueprint> ground_;
  std::vector<Recipe> passes_;
};

}  // namespace

std::string pass_name(std::size_t index) { return formatted("passes: item {}", index + 1); }

Recipe pass_over(const Map& below, Recipe pass) {
  pass.size = below.size;
  pass.wrap = below.wrap;
  std::map<std::pair<Names, Names>, Names> tiles_by_wish;
  for (Tile& tile : pass.tiles) {
    if (!tile.on.empty() || !tile.not_on.empty())
      tiles_by_wish[{std::exchange(tile.on, {}), std::exchange(tile.not_on, {})}].push_back(
          tile.name);
  }
  for (const auto& [wish, tiles] : tiles_by_wish) {
    const auto [wanted, shunned] = within("tile " + in_quotes(tiles.front()), [&, &words = wish] {
      return std::pair(cells_with(words.first, below), cells_with(words.second, below));
    });
    Sketch mask(below.size.height, std::string(below.size.width, kFloorMark));
    for (std::size_t cell = 0; cell < below.cells.size(); ++cell) {
      if (shunned[cell] || (!wish.first.empty() && !wanted[cell]))
        mask[cell / below.size.width][cell % below.size.width] = kWallMark;
    }
    pass.constraints.emplace_back(
        AreaConstraint{.tiles = tiles, .ban = true, .mask = std::move(mask)});
  }
  return pass;
}

std::shared_ptr<const Blueprint> with_passes(std::shared_ptr<const Blueprint> ground,
                                             const Recipe& recipe) {
  return recipe.passes.empty() ? ground
                               : std::make_shared<PassBlueprint>(std::move(ground), recipe);
}

}  // namespace tileloom
