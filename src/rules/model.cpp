#include "model.hpp"

#include <algorithm>

#include "fail.hpp"
#include "learning.hpp"
#include "pieces.hpp"
#include "pixels.hpp"
#include "text.hpp"
#include "tile_palette.hpp"

namespace tileloom {
namespace {

const TileList& look_up(const std::map<std::string, TileList>& index, const std::string& word,
                        std::string_view kind) {
  if (const auto found = index.find(word); found != index.end()) return found->second;
  std::vector<std::string> known;
  known.reserve(index.size());
  for (const auto& entry : index) known.push_back(entry.first);
  fail("there is no {} {}{}", kind, in_quotes(word), did_you_mean(word, known));
}

void add_once(TileList& list, TileId entry) {
  if (list.empty() || list.back() != entry) list.push_back(entry);
}

}  // namespace

Model::Model(const Recipe& recipe) {
  if ((recipe.tiles.empty() && recipe.examples.empty()) == recipe.sample.empty()) {
    fail(
        R"(a recipe needs one of "tiles", "sample" and "cave", and no more; "examples" go with tiles)");
  }
  if (recipe.sample.empty() && recipe.examples.empty()) {
    compile_tiles(recipe.tiles);
  } else {
    Learned learned = learn(recipe);
    patterns_ = std::move(learned.patterns);
    rules_ = std::move(learned.rules);
    palette_ = std::make_shared<Palette>(std::move(learned.palette));
    index_names(recipe.tiles);
  }
  if (!recipe.tiled.map.empty()) tiled_ = std::make_shared<TiledLayout>(recipe.tiled);
}

void Model::compile_tiles(const std::vector<Tile>& whole_tiles) {
  const auto [tiles, parts] = cut_pieces(whole_tiles);
  variants_ = Variants(tiles);
  Palette palette = palette_of(tiles, variants_);
  for (TileId tile = 0; tile < variants_.count(); ++tile) {
    palette[tile].part = oriented(parts[variants_[tile].source], variants_[tile].orientation);
    for (const Direction side : kDirections) {
      if (is_joint(palette[tile].part, side)) variants_.key_to_orientation(tile, side);
    }
  }
  Adjacency adjacency = find_adjacency(tiles, variants_);
  std::vector<double> weights;
  for (const Variant& variant : variants_.all()) weights.push_back(variant.weight);
  rules_ = Rules(weights, adjacency.axes);
  one_sided_ = std::move(adjacency.one_sided);
  palette_ = std::make_shared<Palette>(std::move(palette));
  index_names(tiles);
}

void Model::index_names(const std::vector<Tile>& tiles) {
  for (std::size_t index = 0; index < palette_->size(); ++index) {
    const auto id = static_cast<TileId>(index);
    const PaletteEntry& entry = (*palette_)[id];
    add_once(by_name_[entry.name], id);
    add_once(by_name_[entry.tile], id);
    for (const std::string& tag : entry.tags) add_once(by_tag_[tag], id);
    if (patterns_) continue;
    const Tile& source = tiles[variants_[id].source];
    add_once(by_name_[source.name], id);
    // The bare name covers every copy, so the one as drawn needs a name of its own.
    if (source.transforms != Transforms::kNone && entry.name == source.name) {
      add_once(by_name_[source.name + "@0"], id);
    }
  }
}

void Model::require_two_sided() const {
  if (one_sided_.empty()) return;
  const std::size_t others = one_sided_.size() - 1;
  fail("{}{}", describe(one_sided_.front(), variants_),
       others > 0 ? formatted(" (`tileloom check` lists {} more)", others) : "");
}

const TileList& Model::entries_named(const std::string& name) const {
  if (!patterns_ || has_name(name)) return look_up(by_name_, name, "tile");
  const std::optional<Color> color = parse_color(name);
  return look_up(by_name_, color ? to_text(*color) : name, color ? "sample colour" : "tile");
}

TileList Model::entries_of(const std::vector<std::string>& names,
                           const std::vector<std::string>& tags) const {
  TileList entries;
  const auto add = [&](const TileList& more) {
    entries.insert(entries.end(), more.begin(), more.end());
  };
  for (const std::string& name : names) add(entries_named(name));
  for (const std::string& tag : tags) add(look_up(by_tag_, tag, "tag"));
  if (entries.empty()) fail(R"(it needs "tiles" or "tags")");
  sort_unique(entries);
  return entries;
}

TileList Model::tiles_showing(const TileList& entries, Coordinates offset) const {
  if (!patterns_) return entries;
  return rules_.tiles_where(
      [&](TileId pattern) { return contains(entries, patterns_->entry_at(pattern, offset)); });
}

std::vector<bool> Model::alien_entries() const {
  std::vector<bool> aliens(palette_->size(), true);
  for (TileId tile = 0; tile < static_cast<TileId>(rules_.tile_count()); ++tile) {
    if (patterns_) {
      for (const char16_t entry : patterns_->entries(tile)) aliens[entry] = false;
    } else {
      aliens[tile] = std::all_of(rules_.sides().begin(), rules_.sides().end(),
                                 [&](Direction side) { return rules_.beside(tile, side).empty(); });
    }
  }
  return aliens;
}

std::string Model::tile_name(TileId tile) const {
  if (!patterns_) return variants_[tile].name;
  return patterns_->side() > 1 ? formatted("pattern {}", tile)
                               : (*palette_)[patterns_->entry_at(tile, {})].name;
}

}  // namespace tileloom
