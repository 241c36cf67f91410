#include "tileloom/generate.hpp"

#include "blueprint.hpp"
#include "recipe_fields.hpp"

namespace tileloom {

Generator::Generator(const Recipe& recipe) {
  require_sound_settings(recipe);
  blueprint_ = with_passes(recipe.cave ? cave_blueprint(recipe) : tile_blueprint(recipe), recipe);
}

Size Generator::map_size() const { return blueprint_->map_size(); }
const Palette& Generator::palette() const { return blueprint_->palette(); }
std::vector<std::string> Generator::notes() const { return blueprint_->notes(); }

Job::Job(const Generator& generator, std::string seed)
    : blueprint_(generator.blueprint_),
      seed_(std::move(seed)),
      maker_(blueprint_->start(Random(seed_))) {}
Job::Job(Job&&) noexcept = default;
Job& Job::operator=(Job&&) noexcept = default;
Job::~Job() = default;

bool Job::advance(std::int64_t work) { return maker_->advance(work); }
double Job::progress() const { return maker_->progress(); }
Statistics Job::statistics() const { return maker_->statistics(); }
Map Job::preview() const { return maker_->preview(true); }
std::vector<std::uint16_t> Job::decided_cells() const { return maker_->preview(false).cells; }
std::vector<float> Job::entropies() const { return maker_->entropies(); }
std::optional<Position> Job::last_conflict() const { return maker_->last_conflict(); }
void Job::cancel() { maker_->cancel(); }

void Job::restart(std::string seed) {
  seed_ = std::move(seed);
  maker_->restart(Random(seed_));
}

Result Job::finish() {
  advance(kAllWork);
  Result result = maker_->result(true);
  result.map.seed = seed_;
  return result;
}

Result Job::finish_without_map() {
  advance(kAllWork);
  return maker_->result(false);
}

Result generate(const Recipe& recipe) { return Job(Generator(recipe), recipe.seed).finish(); }

}  // namespace tileloom
