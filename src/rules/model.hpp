#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "adjacency.hpp"
#include "patterns.hpp"
#include "rules.hpp"
#include "tileloom/map.hpp"
#include "tileloom/recipe.hpp"
#include "variants.hpp"

namespace tileloom {

/// A recipe's rules, with the names and pictures that the solver has no need of.
class Model {
 public:
  /// Throws Error if the tiles or the sample are not well formed.
  explicit Model(const Recipe& recipe);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const std::shared_ptr<const Palette>& palette() const { return palette_; }
  [[nodiscard]] const std::shared_ptr<const TiledLayout>& tiled() const { return tiled_; }

  /// Null unless the rules come from a sample or examples. Then the solver's tiles are patterns of
  /// palette entries; otherwise both are the variants.
  [[nodiscard]] const Patterns* patterns() const { return patterns_ ? &*patterns_ : nullptr; }
  [[nodiscard]] const Variants& variants() const { return variants_; }
  [[nodiscard]] const std::vector<OneSidedRule>& one_sided() const { return one_sided_; }

  /// Throws Error naming the first one-sided rule, if there is any.
  void require_two_sided() const;

  /// The sorted palette entries that a name covers. Throws Error if there are none.
  [[nodiscard]] const TileList& entries_named(const std::string& name) const;
  [[nodiscard]] bool has_name(const std::string& name) const { return by_name_.contains(name); }

  /// The sorted palette entries that have one of these names or tags. Throws Error for an unknown
  /// word.
  [[nodiscard]] TileList entries_of(const std::vector<std::string>& names,
                                    const std::vector<std::string>& tags) const;

  /// The solver's tiles that show one of these sorted entries, at this offset if they are patterns.
  [[nodiscard]] TileList tiles_showing(const TileList& entries, Coordinates offset) const;

  /// For each entry, whether the rules know nothing of it, as of a tile that only a painted map
  /// has.
  [[nodiscard]] std::vector<bool> alien_entries() const;

  /// How messages refer to one of the solver's tiles.
  [[nodiscard]] std::string tile_name(TileId tile) const;

 private:
  void compile_tiles(const std::vector<Tile>& whole_tiles);
  void index_names(const std::vector<Tile>& tiles);

  Variants variants_;
  std::optional<Patterns> patterns_;
  Rules rules_;
  std::vector<OneSidedRule> one_sided_;
  std::shared_ptr<const Palette> palette_;
  std::shared_ptr<const TiledLayout> tiled_;
  std::map<std::string, TileList> by_name_;
  std::map<std::string, TileList> by_tag_;
};

}  // namespace tileloom
