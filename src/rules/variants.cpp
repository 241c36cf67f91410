#include "variants.hpp"

#include <algorithm>
#include <cmath>

#include "fail.hpp"
#include "orientation.hpp"
#include "text.hpp"
#include "voxel_faces.hpp"
#include "voxels.hpp"

namespace tileloom {
namespace {

bool mirrors(Transforms transforms) {
  return transforms == Transforms::kMirror || transforms == Transforms::kAll;
}

/// The labels round the top or the bottom of a tile, once it is oriented.
Edge oriented_ring(const Edge& ring, Orientation orientation) {
  const std::size_t count = ring.size();
  Edge turned(count);
  for (std::size_t from = 0; from < count; ++from) {
    const std::size_t mirrored = orientation.mirrored ? count - from : from;
    turned[(mirrored + count * orientation.rotation / 360) % count] = ring[from];
  }
  return turned;
}

bool has_lists(const Tile& tile) { return tile.neighbors != decltype(tile.neighbors){}; }

bool has_corners(const Tile& tile) { return tile.corners != decltype(tile.corners){}; }

bool is_layered(const Tile& tile) {
  return !tile.edges[kUp].empty() || !tile.edges[kDown].empty() || tile.neighbors[kUp] ||
         tile.neighbors[kDown] || !tile.voxels.empty();
}

void require_well_formed(const Tile& tile, bool layered) {
  if (!std::isfinite(tile.weight) || tile.weight < 0) fail("the weight must be 0 or more");
  if (!tile.on.empty() || !tile.not_on.empty())
    fail(R"("on" and "not_on" are for the tiles of a pass)");
  const PerSide<Edge> edges = edges_with_corners(tile);
  if (edges == PerSide<Edge>{}) return;
  if (has_lists(tile)) {
    fail(R"(it has both "edges" and "neighbors"; keep one)");
  }
  for (const Direction side : directions(layered)) {
    const std::size_t labels = edges[side].size();
    if (labels == 0 && tile.voxels.empty()) {
      fail("it has no {} edge; give a label for each of the {} sides", side_name(side),
           directions(layered).size());
    }
    if (axis_of(side) == 2 && labels > 1 && labels != 4 && labels != 8) {
      fail("the {} edge must be one label, or a list of 4 or 8, clockwise from north",
           side_name(side));
    }
  }
}

}  // namespace

std::vector<Orientation> orientations(Transforms transforms) {
  std::vector<Orientation> all;
  for (const bool mirrored : {false, true}) {
    if (mirrored && !mirrors(transforms)) break;
    for (int rotation = 0; rotation < (turns(transforms) ? 360 : 90); rotation += 90) {
      all.push_back({rotation, mirrored});
    }
  }
  return all;
}

PerSide<Edge> oriented_edges(const PerSide<Edge>& edges, Orientation orientation) {
  // Labels are read clockwise on these two sides, and anticlockwise on the other two.
  const auto read_clockwise = [](Direction side) { return side == kNorth || side == kEast; };
  PerSide<Edge> result;
  for (const Direction from : directions(false)) {
    const Direction to = oriented(from, orientation);
    result[to] = edges[from];
    if ((read_clockwise(from) != read_clockwise(to)) != orientation.mirrored) {
      std::reverse(result[to].begin(), result[to].end());
    }
  }
  for (const Direction side : {kUp, kDown}) result[side] = oriented_ring(edges[side], orientation);
  return result;
}

PerSide<Edge> edges_with_corners(const Tile& tile) {
  PerSide<Edge> edges = tile.edges;
  if (!has_corners(tile)) return edges;
  // The corners at which each side begins and ends.
  constexpr std::array<std::array<int, 2>, 4> kEnds{{{0, 1}, {1, 2}, {3, 2}, {0, 3}}};
  for (const Direction side : directions(false)) {
    edges[side].insert(edges[side].begin(), tile.corners[kEnds[side][0]]);
    edges[side].push_back(tile.corners[kEnds[side][1]]);
  }
  return edges;
}

std::string variant_name(const std::string& name, Orientation orientation) {
  if (orientation == Orientation{}) return name;
  return formatted("{}@{}{}", name, orientation.mirrored ? "m" : "", orientation.rotation);
}

Variants::Variants(const std::vector<Tile>& tiles)
    : layered_(std::any_of(tiles.begin(), tiles.end(), is_layered)) {
  require_matching_voxels(tiles);
  for (std::size_t source = 0; source < tiles.size(); ++source) {
    const Tile& tile = tiles[source];
    if (tile.name.empty()) fail("tiles: item {} needs a name", source + 1);
    within("tile " + in_quotes(tile.name), [&] { require_well_formed(tile, layered_); });
    add(tile, static_cast<int>(source));
  }
  FaceLabels labels;
  for (Variant& variant : variants_) {
    const Tile& tile = tiles[variant.source];
    if (tile.voxels.empty() || has_lists(tile)) continue;
    labels.fill_in(variant.edges, oriented(tile.voxels, variant.orientation), variant.name);
  }
}

void Variants::add(const Tile& tile, int source) {
  first_of_source_.push_back(count());
  transforms_of_source_.push_back(tile.transforms);
  const std::vector<Orientation> copies = orientations(tile.transforms);
  require_tile_count(variants_.size() + copies.size(), "tiles, counting turns and mirrors",
                     "use fewer tiles or transforms");
  for (const Orientation orientation : copies) {
    std::string name = variant_name(tile.name, orientation);
    if (!by_name_.emplace(name, count()).second) {
      fail("two tiles are named {}; rename one", in_quotes(name));
    }
    variants_.push_back({std::move(name), source, orientation,
                         tile.weight / static_cast<double>(copies.size()),
                         oriented_edges(edges_with_corners(tile), orientation)});
  }
}

void Variants::key_to_orientation(TileId tile, Direction side) {
  for (std::string& label : variants_[tile].edges[side])
    label = variant_name(label, variants_[tile].orientation);
}

TileId Variants::named(const std::string& name) const {
  if (const auto found = by_name_.find(name); found != by_name_.end()) return found->second;
  std::vector<std::string> names;
  names.reserve(variants_.size());
  for (const Variant& variant : variants_) names.push_back(variant.name);
  fail("there is no tile {}{}", in_quotes(name), did_you_mean(name, names));
}

TileId Variants::moved(TileId tile, Orientation move) const {
  const Variant& variant = variants_[tile];
  const Transforms transforms = transforms_of_source_[variant.source];
  const Orientation wanted = then(variant.orientation, move);
  const int turn_count = turns(transforms) ? 4 : 1;
  const int mirror_offset = mirrors(transforms) && wanted.mirrored ? turn_count : 0;
  return static_cast<TileId>(first_of_source_[variant.source] + mirror_offset +
                             wanted.rotation / 90 % turn_count);
}

std::string to_text(const Edge& edge) {
  if (edge.size() == 1) return in_quotes(edge.front());
  std::string labels;
  for (const std::string& label : edge) labels += (labels.empty() ? "" : ", ") + in_quotes(label);
  return formatted("[{}]", labels);
}

}  // namespace tileloom
