#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "rules.hpp"
#include "tileloom/map.hpp"
#include "tileloom/recipe.hpp"

namespace tileloom {

/// A tile of a recipe in one of its orientations.
struct Variant {
  std::string name;
  int source = 0;  ///< Index into the recipe's tiles.
  Orientation orientation;
  double weight = 0;
  PerSide<Edge> edges;  ///< Already oriented. Empty for a tile with neighbour lists.

  [[nodiscard]] bool has_edges() const { return !edges[kNorth].empty(); }
};

/// The turns and mirrors of a recipe's tiles; a variant's index is its TileId.
class Variants {
 public:
  Variants() = default;
  /// Throws Error if a tile is not well formed.
  explicit Variants(const std::vector<Tile>& tiles);

  /// Makes a side fit only tiles oriented as this one is: any label fits its own mirror image.
  void key_to_orientation(TileId tile, Direction side);

  [[nodiscard]] const std::vector<Variant>& all() const { return variants_; }
  [[nodiscard]] const Variant& operator[](TileId tile) const { return variants_[tile]; }
  [[nodiscard]] TileId count() const { return static_cast<TileId>(variants_.size()); }
  [[nodiscard]] bool layered() const { return layered_; }

  /// The variant with exactly this name. Throws Error if there is none.
  [[nodiscard]] TileId named(const std::string& name) const;

  /// What `tile` becomes when the map round it is oriented. A tile is taken to be symmetric under
  /// the moves that its transforms leave out.
  [[nodiscard]] TileId moved(TileId tile, Orientation move) const;

 private:
  void add(const Tile& tile, int source);

  std::vector<Variant> variants_;
  std::vector<TileId> first_of_source_;
  std::vector<Transforms> transforms_of_source_;
  std::map<std::string, TileId> by_name_;
  bool layered_ = false;
};

constexpr bool turns(Transforms transforms) {
  return transforms == Transforms::kRotate || transforms == Transforms::kAll;
}

/// Those of a tile and its copies.
std::vector<Orientation> orientations(Transforms transforms);

PerSide<Edge> oriented_edges(const PerSide<Edge>& edges, Orientation orientation);

/// A tile's edges, each between the labels of its corners if it has them.
PerSide<Edge> edges_with_corners(const Tile& tile);

/// "bend", "bend@90" or, mirrored, "bend@m90".
std::string variant_name(const std::string& name, Orientation orientation);

/// A label in quotes, or a list of them in brackets.
std::string to_text(const Edge& edge);

}  // namespace tileloom
