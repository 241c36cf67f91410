#include "problem.hpp"

#include <algorithm>

#include "fail.hpp"
#include "text.hpp"
#include "voxels.hpp"

namespace tileloom {
namespace {

template <class Keep>
TileList tiles_where(const Rules& rules, const Keep& keep) {
  TileList tiles;
  for (int tile = 0; tile < rules.tile_count(); ++tile) {
    if (keep(static_cast<TileId>(tile))) tiles.push_back(static_cast<TileId>(tile));
  }
  return tiles;
}

bool contains(const TileList& sorted, TileId tile) {
  return std::binary_search(sorted.begin(), sorted.end(), tile);
}

Grid grid_of(const Model& model, const Recipe& recipe) {
  const Grid whole(recipe.size, recipe.wrap);
  if (!model.rules().layered() && recipe.size.depth > 1) {
    fail(R"(size {} has layers, but the rules are flat; give tiles "up" and "down" sides)",
         to_text(recipe.size));
  }
  if (model.patterns() == nullptr) return whole;

  const int overhang = recipe.pattern - 1;
  // The ground of a wrapped sample hangs below the picture, where its rows of sky are not seen.
  const bool hangs_below = recipe.ground && recipe.wrap_input;
  const Size cells{recipe.size.width - (recipe.wrap.x ? 0 : overhang),
                   recipe.size.height - (recipe.wrap.y || hangs_below ? 0 : overhang)};
  if (std::min(cells.width, cells.height) < 1) {
    fail("size {} is smaller than a pattern of {}; make the map larger", to_text(recipe.size),
         recipe.pattern);
  }
  return {cells, recipe.wrap};
}

/// The tiles that fit against `outside`: an edge label, or else the name of a tile.
TileList tiles_facing(const Model& model, Direction side, const Edge& outside) {
  TileList beside_named;
  if (outside.size() == 1 && model.has_name(outside.front())) {
    for (const TileId named : model.entries_named(outside.front())) {
      const TileList& beside = model.rules().beside(named, opposite(side));
      beside_named.insert(beside_named.end(), beside.begin(), beside.end());
    }
    sort_unique(beside_named);
  }
  const std::vector<Variant>& variants = model.variants().all();
  const bool is_label = std::any_of(variants.begin(), variants.end(),
                                    [&](const Variant& any) { return any.edges[side] == outside; });
  return tiles_where(model.rules(), [&](TileId tile) {
    const Variant& variant = variants[tile];
    return is_label && variant.has_edges() ? variant.edges[side] == outside
                                           : contains(beside_named, tile);
  });
}

/// The patterns whose pixels along the edge of the picture all have the border's colour.
TileList patterns_facing(const Problem& problem, Direction side, const Edge& outside) {
  if (outside.size() > 1) fail("for a sample it must be one colour");
  const Patterns& patterns = *problem.model->patterns();
  const TileId color = problem.model->entries_named(outside.front()).front();
  const Size cells = problem.grid.size();
  const PerSide<int> lines{0, problem.map_size.width - cells.width,
                           problem.map_size.height - cells.height, 0};
  // Of a pattern that hangs below the picture, only the top row is seen.
  const bool hangs_below = !problem.wrap.y && lines[kSouth] == 0;
  const int length = hangs_below && axis_of(side) == 0 ? 1 : patterns.side();
  return tiles_where(problem.rules(), [&](TileId pattern) {
    for (int along = 0; along < length; ++along) {
      const int x = axis_of(side) == 0 ? lines[side] : along;
      const int y = axis_of(side) == 0 ? along : lines[side];
      if (patterns.color_at(pattern, x, y) != color) return false;
    }
    return true;
  });
}

void add_borders(Problem& problem, const PerSide<Edge>& border) {
  if (!problem.rules().layered() && !(border[kUp].empty() && border[kDown].empty())) {
    fail(R"(the border has an "up" or "down" side, but the rules are flat; remove it)");
  }
  for (const Direction side : problem.rules().sides()) {
    const Edge& outside = border[side];
    if (outside.empty() || problem.grid.wraps(axis_of(side))) continue;
    std::string cause = fmt::format("the {} border {}", side_name(side), to_text(outside));
    TileList tiles = within(cause, [&] {
      return problem.model->patterns() != nullptr ? patterns_facing(problem, side, outside)
                                                  : tiles_facing(*problem.model, side, outside);
    });
    problem.restrictions.push_back(
        {problem.grid.face(side), std::move(tiles), std::move(cause), false, side});
  }
}

void add_ground_pattern(Problem& problem) {
  const auto ground = static_cast<TileId>(problem.rules().tile_count() - 1);
  const std::string cause = "the ground (the sample's last pattern; it suits a symmetry of 1 or 2)";
  problem.restrictions.push_back({problem.grid.face(kSouth), {ground}, cause, false, kSouth});
  Box above = problem.grid.whole();
  --above.extent[1];
  problem.restrictions.push_back(
      {above, tiles_where(problem.rules(), [&](TileId tile) { return tile != ground; }), cause,
       false, kSouth});
}

/// Keeps the tiles whose voxels on one side pass a test. A tile with none is a cube of its colour.
void add_boundary(Problem& problem, Direction side, bool (*suits)(const Image&),
                  std::string cause) {
  if (!problem.rules().layered()) {
    fail("{} needs voxel tiles, or others with layers, and these rules are flat", cause);
  }
  TileList tiles = tiles_where(problem.rules(), [&](TileId tile) {
    const PaletteEntry& entry = (*problem.model->palette())[tile];
    return suits(entry.voxels.empty() ? Image(1, 1, entry.color) : face_of(entry.voxels, side));
  });
  problem.restrictions.push_back(
      {problem.grid.face(side), std::move(tiles), std::move(cause), false, side});
}

void add_pin(Problem& problem, const Pin& pin) {
  const std::string place = "the pin at " + to_text(pin.at);
  if (!Grid(problem.map_size, {}).contains(pin.at)) {
    fail("{} is outside the {} map; move it, or make the map larger", place,
         to_text(problem.map_size));
  }
  TileList tiles = within(place, [&] { return problem.model->entries_of(pin); });
  const Size cells = problem.grid.size();
  const Coordinates at{std::min(pin.at.x, cells.width - 1), std::min(pin.at.y, cells.height - 1),
                       pin.at.z};
  if (const Patterns* patterns = problem.model->patterns()) {
    tiles = tiles_where(problem.rules(), [&](TileId pattern) {
      return contains(tiles, patterns->color_at(pattern, pin.at.x - at[0], pin.at.y - at[1]));
    });
  }
  std::vector<std::string> words = pin.tiles;
  words.insert(words.end(), pin.tags.begin(), pin.tags.end());
  problem.restrictions.push_back(
      {{at}, std::move(tiles), fmt::format("{} to {}", place, listed_names(words, "or")), true});
}

}  // namespace

Problem pose_problem(const Recipe& recipe) {
  auto model = std::make_shared<const Model>(recipe);
  const Grid grid = grid_of(*model, recipe);
  Problem problem{std::move(model), grid, {}, recipe.size, recipe.wrap};
  add_borders(problem, recipe.border);
  if (recipe.ground && problem.model->patterns() != nullptr) {
    add_ground_pattern(problem);
  } else if (recipe.ground) {
    add_boundary(problem, kDown, is_full, "the ground (a solid bottom face)");
  }
  if (recipe.sky) add_boundary(problem, kUp, is_blank, "the sky (an empty top face)");
  for (const Pin& pin : recipe.pins) add_pin(problem, pin);
  return problem;
}

Map map_of(const Problem& problem, TileList tiles) {
  Map map{problem.map_size, problem.wrap, {}, problem.model->palette(), {}, {}};
  const Patterns* patterns = problem.model->patterns();
  if (patterns == nullptr) {
    map.cells = std::move(tiles);
    return map;
  }
  map.cells.reserve(static_cast<std::size_t>(map.size.width) * map.size.height);
  for (int y = 0; y < map.size.height; ++y) {
    for (int x = 0; x < map.size.width; ++x) {
      const PatternPixel pixel = pattern_pixel(problem.grid, x, y);
      map.cells.push_back(patterns->color_at(tiles[pixel.cell], pixel.x, pixel.y));
    }
  }
  return map;
}

}  // namespace tileloom
