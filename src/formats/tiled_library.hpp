#pragma once

#include <map>
#include <string>
#include <vector>

#include "memory_budget.hpp"
#include "tiled_document.hpp"
#include "tiled_tileset.hpp"

namespace tileloom {

/// From the numbers of one map to those of a TiledLibrary.
class Renumbering {
 public:
  void add(Gid from_first, Gid to_first, Gid span) { ranges_[from_first] = {to_first, span}; }
  /// Throws Error for a number that is in none of the map's tilesets.
  Gid operator()(Gid gid) const;

 private:
  std::map<Gid, std::pair<Gid, Gid>> ranges_;
};

/// The tilesets of one or more maps under one numbering, and the layout of the map to be written.
class TiledLibrary {
 public:
  /// `layout` is a map whose layers have had their cells taken. Its tilesets keep their numbers.
  TiledLibrary(Json layout, FileResolver resolver);

  Json& layout() { return layout_; }
  [[nodiscard]] const std::map<Gid, Tileset>& tilesets() const { return tilesets_; }

  /// Adds those tilesets of a map that are new.
  Renumbering add_tilesets_of(const Json& map);

  /// A tile for one cell of each layer to fill, with its name, art and numbers.
  [[nodiscard]] Tile tile_of(const std::vector<Gid>& stack);
  [[nodiscard]] std::string class_of(Gid gid) const;

  /// Gives the recipe this layout, and the sprites that its tiles need.
  void lay_out(Recipe& recipe);

 private:
  [[nodiscard]] const std::pair<const Gid, Tileset>& owner_of(Gid gid) const;
  [[nodiscard]] std::string name_of(Gid gid) const;
  const TiledSprite& sprite_of(Gid gid);

  Json layout_;
  FileResolver resolver_;
  Size cell_;
  std::map<Gid, Tileset> tilesets_;
  std::map<Gid, TiledSprite> sprites_;
  std::int64_t pixels_ = 0;
  MemoryBudget budget_;
};

/// Throws Error unless the map's cells have four neighbours each.
void require_square_cells(const Json& map);

}  // namespace tileloom
