#include <algorithm>

#include "fail.hpp"
#include "neighbors.hpp"
#include "pieces.hpp"
#include "restrictions.hpp"
#include "text.hpp"
#include "voxels.hpp"

namespace tileloom {
namespace {

void restrict_side(Problem& problem, Direction side, TileList tiles, std::string cause) {
  problem.restrictions.push_back(
      {{problem.grid.face(side)}, std::move(tiles), std::move(cause), false, side});
}

/// One label stands for a whole side of that label, however many parts the side has.
bool shows(const Edge& edge, const Edge& outside) {
  if (outside.size() > 1 || edge.empty()) return edge == outside;
  return std::all_of(edge.begin(), edge.end(),
                     [&](const std::string& label) { return label == outside.front(); });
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
  const bool is_label = std::any_of(variants.begin(), variants.end(), [&](const Variant& any) {
    return shows(any.edges[side], outside);
  });
  return model.rules().tiles_where([&](TileId tile) {
    const Variant& variant = variants[tile];
    return is_label && variant.has_edges() ? shows(variant.edges[side], outside)
                                           : contains(beside_named, tile);
  });
}

/// The tiles or patterns for which every palette entry on one side of the map passes a test.
template <class Suits>
TileList tiles_along(const Problem& problem, Direction side, const Suits& suits) {
  const Patterns* patterns = problem.model->patterns();
  if (patterns == nullptr) return problem.rules().tiles_where(suits);
  const Grid& window = patterns->window();
  const Grid map(problem.map_size, {});
  Box seen = window.whole();
  for (int axis = 0; axis < 3; ++axis) {
    // Of a pattern that hangs below the picture, only the top row is seen.
    if (!problem.grid.wraps(axis))
      seen.extent[axis] = map.extent(axis) - problem.grid.extent(axis) + 1;
  }
  const int axis = axis_of(side);
  seen.first[axis] = sign_of(side) > 0 ? seen.extent[axis] - 1 : 0;
  seen.extent[axis] = 1;
  return problem.rules().tiles_where([&](TileId pattern) {
    bool all = true;
    window.for_each_cell(seen, [&](Cell cell) {
      all = all && suits(patterns->entry_at(pattern, window.coordinates(cell)));
    });
    return all;
  });
}

void add_border(Problem& problem, Direction side, const Edge& outside) {
  const Model& model = *problem.model;
  const std::string cause = formatted("the {} border {}", side_name(side), to_text(outside));
  TileList tiles = within(cause, [&] {
    if (model.patterns() == nullptr) return tiles_facing(model, side, outside);
    if (outside.size() > 1) fail("for a sample it must be one colour or tile");
    const TileList& entries = model.entries_named(outside.front());
    return tiles_along(problem, side, [&](TileId entry) { return contains(entries, entry); });
  });
  restrict_side(problem, side, std::move(tiles), cause);
}

void add_ground_pattern(Problem& problem, int index) {
  const int count = problem.rules().tile_count();
  if (index < -count || index >= count)
    fail("ground_pattern is {}, but the sample has {} patterns", index, count);
  const TileId ground = problem.ground_pattern = static_cast<TileId>((index + count) % count);
  const std::string cause =
      formatted("the ground (the sample's {}; it suits a symmetry of 1 or 2)",
                index == -1 ? "last pattern" : problem.model->tile_name(ground));
  restrict_side(problem, kSouth, {ground}, cause);
  Box above = problem.grid.whole();
  --above.extent[1];
  problem.restrictions.push_back(
      {{above},
       problem.rules().tiles_where([&](TileId tile) { return tile != ground; }),
       cause,
       false,
       kSouth});
}

/// Keeps the tiles whose voxels on one side pass a test. A tile with none is a cube of its colour.
void add_voxel_boundary(Problem& problem, Direction side, bool (*test)(const Image&),
                        std::string cause) {
  if (!problem.rules().layered())
    fail("{} needs voxel tiles, or others with layers, and these rules are flat", cause);
  std::vector<bool> suits;
  for (const PaletteEntry& entry : *problem.model->palette())
    suits.push_back(
        test(entry.voxels.empty() ? Image(1, 1, entry.color) : face_of(entry.voxels, side)));
  restrict_side(problem, side,
                tiles_along(problem, side, [&](TileId entry) { return suits[entry]; }),
                std::move(cause));
}

void keep_pieces_whole(Problem& problem, Direction side) {
  const Palette& palette = *problem.model->palette();
  const auto is_cut = [&](const PaletteEntry& entry) { return is_joint(entry.part, side); };
  if (std::none_of(palette.begin(), palette.end(), is_cut)) return;
  restrict_side(problem, side,
                problem.rules().tiles_where([&](TileId tile) { return !is_cut(palette[tile]); }),
                formatted("the {} edge of the map, which may not cut a piece", side_name(side)));
}

}  // namespace

void add_boundaries(Problem& problem, const Recipe& recipe) {
  const bool layered = problem.rules().layered();
  if (!layered && !(recipe.border[kUp].empty() && recipe.border[kDown].empty())) {
    fail(R"(the border has an "up" or "down" side, but the rules are flat; remove it)");
  }
  for (const Direction side : problem.rules().sides()) {
    if (problem.grid.wraps(axis_of(side)) || has_neighbor(recipe, side)) continue;
    if (!recipe.border[side].empty()) add_border(problem, side, recipe.border[side]);
    keep_pieces_whole(problem, side);
  }
  if (recipe.ground && problem.model->patterns() != nullptr && !layered) {
    add_ground_pattern(problem, recipe.ground_pattern);
  } else if (recipe.ground && !has_neighbor(recipe, kDown)) {
    add_voxel_boundary(problem, kDown, is_full, "the ground (a solid bottom face)");
  }
  if (recipe.sky && !has_neighbor(recipe, kUp))
    add_voxel_boundary(problem, kUp, is_blank, "the sky (an empty top face)");
}

}  // namespace tileloom
