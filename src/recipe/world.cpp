#include "tileloom/world.hpp"

#include "recipe_fields.hpp"
#include "solid.hpp"
#include "window.hpp"

namespace tileloom {
namespace {

std::unique_ptr<const Strata> strata_of(const Recipe& recipe) {
  require_sound_settings(recipe);
  if (!recipe.passes.empty())
    fail(
        "passes: each lies over a whole map, which an endless world never has; remove them, or "
        "make a finite map");
  return recipe.cave ? cave_strata(recipe) : tile_strata(recipe);
}

}  // namespace

struct World::State {
  State(const Recipe& recipe, const WorldOptions& options)
      : workshop(strata_of(recipe), options.cache_bytes), seed(recipe.seed) {
    const Palette& palette = *workshop.strata().palette;
    has_outlines =
        workshop.strata().depth == 1 && std::any_of(palette.begin(), palette.end(), has_solid_tag);
  }

  [[nodiscard]] Window open(WorldPosition origin, Size size) const {
    return {workshop.strata(), origin, size, has_outlines};
  }

  [[nodiscard]] Result close(Window& window) const {
    Result result = window.take_result();
    result.map.seed = seed;
    return result;
  }

  Workshop workshop;
  std::string seed;
  bool has_outlines;
};

World::World(const Recipe& recipe, const WorldOptions& options)
    : state_(std::make_shared<State>(recipe, options)) {}

Outcome World::outcome() const { return state_->workshop.strata().outcome; }
const Failure& World::failure() const { return state_->workshop.strata().failure; }
const Palette& World::palette() const { return *state_->workshop.strata().palette; }
const std::vector<std::string>& World::notes() const { return state_->workshop.strata().notes; }
int World::depth() const { return state_->workshop.strata().depth; }

bool World::has_cell(WorldPosition cell) const {
  return is_within_reach(cell) && cell.z >= state_->workshop.strata().bounds.first[2] &&
         (depth() == 0 || cell.z < depth());
}

std::int64_t World::cached_bytes() const { return state_->workshop.cached_bytes(); }

Result World::window(WorldPosition origin, Size size, const ForEach& for_each) const {
  if (!for_each) return WindowJob(*this, origin, size).finish();
  Window window = state_->open(origin, size);
  for_each(window.piece_count(), [&](std::size_t index) {
    Survey survey(state_->workshop, window.piece(index));
    std::int64_t work = kAllWork;
    survey.advance(work);
    window.fill(index, survey);
  });
  return state_->close(window);
}

struct WindowJob::State {
  State(std::shared_ptr<World::State> shared, WorldPosition origin, Size size)
      : world(std::move(shared)), window(world->open(origin, size)) {}

  std::shared_ptr<World::State> world;
  Window window;
  std::size_t filled = 0;
  std::optional<Survey> survey;
  std::int64_t work_done = 0;
};

WindowJob::WindowJob(const World& world, WorldPosition origin, Size size)
    : state_(std::make_unique<State>(world.state_, origin, size)) {}
WindowJob::WindowJob(WindowJob&&) noexcept = default;
WindowJob& WindowJob::operator=(WindowJob&&) noexcept = default;
WindowJob::~WindowJob() = default;

bool WindowJob::advance(std::int64_t work) {
  auto& [world, window, filled, survey, work_done] = *state_;
  const std::int64_t given = work = std::max<std::int64_t>(work, 1);
  while (filled < window.piece_count() && work > 0) {
    if (!survey) survey.emplace(world->workshop, window.piece(filled));
    if (!survey->advance(work)) break;
    window.fill(filled++, *survey);
    survey.reset();
  }
  work_done += given - work;
  return filled == window.piece_count();
}

std::int64_t WindowJob::work_done() const { return state_->work_done; }

double WindowJob::progress() const {
  const auto& [world, window, filled, survey, work_done] = *state_;
  if (filled == window.piece_count()) return 1;
  return (static_cast<double>(filled) + (survey ? survey->progress() : 0)) /
         static_cast<double>(window.piece_count());
}

Result WindowJob::finish() {
  advance(kAllWork);
  return state_->world->close(state_->window);
}

}  // namespace tileloom
