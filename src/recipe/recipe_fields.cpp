// The one description of a recipe. Reading, writing, flags, the JSON Schema and the reference
// page all come from it.
#include "recipe_fields.hpp"

#include <limits>

#include "constraint_codecs.hpp"
#include "life_rule.hpp"
#include "tileloom/limits.hpp"
#include "value_codecs.hpp"

namespace tileloom {
namespace {

Codec<Gid> gid_codec() { return integer_codec<Gid>(0, std::numeric_limits<Gid>::max()); }

Codec<Tile> tile_codec() {
  const auto words = list_of(text_codec());
  const auto variant_of = object_of<VariantOf>({
      {"tile", &VariantOf::tile, text_codec(), "The name that covers all such variants.",
       kRequired},
      {"rotation", &VariantOf::rotation, rotation_codec(), "Degrees clockwise, after any mirror."},
      {"mirrored", &VariantOf::mirrored, switch_codec(), "Mirrored left to right."},
  });
  return object_of<Tile>({
      {"name", &Tile::name, text_codec(), "Unique among the tiles.", kRequired},
      {"weight", &Tile::weight, number_codec(1e12),
       "How often the tile is chosen, shared among its turns and mirrors. At 0 it appears only "
       "where a pin asks for it."},
      {"size", &Tile::size, size_codec(),
       "The cells that a piece covers. The labels of each side, and the art, are shared out among "
       "them."},
      {"edges", &Tile::edges, edges_codec(),
       "A label for each side, or one for all four. Sides fit when their labels are equal. A list "
       "of labels, read west to east or north to south, is an edge that is not symmetric. On "
       "the top and bottom, a list has 4 or 8, clockwise from north, and turns with the tile."},
      {"corners", &Tile::corners, corners_codec(),
       "A label for each corner, or one for all four: northwest, northeast, southeast and "
       "southwest. With these, edges may be left out."},
      {"neighbors", &Tile::neighbors, sides_of(optional_of(words)),
       "In place of edges: the tiles allowed on each side. A side that is given is complete; one "
       "left out follows from the other tiles' lists."},
      {"transforms", &Tile::transforms, choice_of<Transforms>({"none", "rotate", "mirror", "all"}),
       "Adds the tile's three turns, its left-right mirror, or all seven turns and mirrors."},
      {"variant_of", &Tile::variant_of, optional_of(variant_of),
       "Marks a tile that is already turned or mirrored, as imported tile sets have."},
      {"tags", &Tile::tags, words, "Words that pins can use, and that the map's palette repeats."},
      {"on", &Tile::on, words,
       "In a pass: the tile may lie only over a tile with one of these names or tags."},
      {"not_on", &Tile::not_on, words, "And over none with one of these."},
      {"symbol", &Tile::symbol, text_codec(), "Stands for the tile in text output."},
      {"color", &Tile::color, optional_of(color_codec()),
       "A plain colour, for a tile with no art."},
      {"art", &Tile::art, art_codec(), "A PNG file, a part of one, or rows of keys from colors."},
      {"gids", &Tile::gids, list_of(gid_codec()),
       "The tile's number in Tiled, with its flips, for each layer of tiled."},
      {"voxels", &Tile::voxels, voxels_codec(),
       "A .vox file, or slices from the bottom up, each given as art is. A side with no label fits "
       "where the voxels have the same colours."},
  });
}

Codec<Pin> pin_codec() {
  const auto words = list_of(text_codec());
  return object_of<Pin>({
      {"at", &Pin::at, world_position_codec(),
       "The cell: x east, y south and z up, from 0. In an endless world it may be negative.",
       kRequired},
      {"tiles", &Pin::tiles, words,
       "Tiles allowed there, each in all its turns and mirrors. For a sample, colours."},
      {"tags", &Pin::tags, words, "Tiles with any of these tags are allowed too."},
  });
}

Codec<Neighbor> neighbor_codec() {
  return object_of<Neighbor>({
      {"at", &Neighbor::at, offset_codec(), "Where its first cell lies, counted from this map's.",
       kRequired},
      {"cells", &Neighbor::cells, drawing_codec(),
       "In the form of painted. Only those near this map are needed.", kRequired},
  });
}

Codec<TiledLayout> tiled_codec() {
  const Codec<std::string> map{
      [](const Json& json, Document&) {
        if (!json.is_object()) fail_expecting("an object in braces", json);
        return compact_json(json);
      },
      [](const std::string& text, Document&) { return text.empty() ? Json() : parse_json(text); },
      schema_of(R"({"type": "object"})")};
  const auto pixels = integer_codec(-limits::kMapSide, limits::kMapSide);
  const auto sprite = object_of<TiledSprite>({
      {"gid", &TiledSprite::gid, gid_codec(), "The tile's number in Tiled, with its flips.",
       kRequired},
      {"x", &TiledSprite::x, pixels, "Pixels from the left of its cell."},
      {"y", &TiledSprite::y, pixels, "Pixels down from the bottom of its cell."},
      {"art", &TiledSprite::art, art_codec(), "Already flipped.", kRequired},
  });
  Codec<TiledLayout> layout = object_of<TiledLayout>({
      {"map", &TiledLayout::map, map,
       "A map in Tiled's JSON, whose tile layers without data are the ones to fill. Its paths are "
       "relative to the recipe.",
       kRequired},
      {"sprites", &TiledLayout::sprites, list_of(sprite),
       "How to draw tiles that are isometric, or reach beyond their cells."},
  });
  layout.write = [write = layout.write](const TiledLayout& value, Document& document) {
    return value.map.empty() ? Json() : write(value, document);
  };
  return layout;
}

Codec<Recipe> pass_codec() {
  return {
      [](const Json& json, Document& document) { return recipe_codec().read(json, document); },
      [](const Recipe& pass, Document& document) { return recipe_codec().write(pass, document); },
      schema_of(R"({"$ref": "#"})")};
}

Codec<std::string> rule_codec() {
  Codec<std::string> codec = text_codec();
  codec.read = [read = codec.read](const Json& json, Document& document) {
    std::string text = read(json, document);
    parse_passes(text, 0);
    return text;
  };
  codec.syntax = "RULE";
  return codec;
}

template <class Owner>
void require_in_range(const std::vector<Field<Owner>>& fields, const Owner& owner) {
  Document document;
  Owner scratch;
  for (const Field<Owner>& field : fields) {
    if (field.from_text && !field.is_default(owner))
      within(field.key, [&] { field.read(scratch, field.write(owner, document), document); });
  }
}

}  // namespace

const std::vector<Field<Recipe>>& parameter_fields() {
  static const std::vector<Field<Recipe>> kFields{
      {"size", &Recipe::size, size_codec(),
       "Width, height and, in 3D, layers. In cells; in pixels for a sample."},
      {"seed", &Recipe::seed, text_codec(), "Any text. The same seed gives the same map."},
      {"wrap", &Recipe::wrap, wrap_codec(),
       "The map wraps round, east to west and south to north."},
      {"method", &Recipe::method, choice_of<Method>({"wfc", "greedy", "lookahead"}),
       "How tiles are placed."},
      {"radius", &Recipe::radius, integer_codec(1, 6),
       "How many steps from a tile the lookahead method looks."},
      {"allow_mismatch", &Recipe::allow_mismatch, switch_codec(),
       "With greedy or lookahead: leave tiles that do not fit, and report them."},
      {"order", &Recipe::order, choice_of<Order>({"auto", "entropy", "fewest", "scanline"}),
       "Which cell is decided next."},
      {"recover", &Recipe::recover, choice_of<Recovery>({"auto", "restart", "backtrack", "repair"}),
       "What to do when a cell has no tile left."},
      {"work_limit", &Recipe::work_limit, integer_codec<std::int64_t>(0, 1'000'000'000'000'000),
       "Give up after this many units of work. 0 picks a limit from the size of the map."},
      {"shares", &Recipe::shares, shares_codec(),
       "The percentage of the map for each terrain label, tag or tile, to within 5 points."},
      {"patch", &Recipe::patch, optional_of(integer_codec(0, limits::kMapSide)),
       "About how many cells wide the patches of a terrain are; 0 for no patches. By default 12, "
       "for shares and for tiles with corners."},
      {"pattern", &Recipe::pattern, optional_of(integer_codec(1, 16)),
       "The side of the patterns to learn; 1 learns which cells may touch. By default 3 for a "
       "sample picture, and 1 for example maps."},
      {"symmetry", &Recipe::symmetry, optional_of(integer_codec(1, 8)),
       "How many turns and mirrors to learn from: 1 none, 2 the mirror, 8 all. By default 8 for a "
       "sample picture, and 1 for example maps."},
      {"wrap_input", &Recipe::wrap_input, optional_of(switch_codec()),
       "Patterns wrap round the edges of what is learned from. By default a sample picture does, "
       "and an example map only if it cannot be continued otherwise."},
      {"ground_pattern", &Recipe::ground_pattern, integer_codec(-limits::kTiles, limits::kTiles),
       "Which pattern of a sample is the ground, counted from the end if below 0."},
      {"ground", &Recipe::ground, switch_codec(),
       "The bottom of the map is solid voxels. For a sample, it is the last pattern, which then "
       "appears nowhere else."},
      {"sky", &Recipe::sky, switch_codec(), "The top of the map is empty voxels."},
      {"endless_up", &Recipe::endless_up, switch_codec(),
       "An endless world of layered tiles has no top."},
      {"block", &Recipe::block, integer_codec(0, 1024),
       "The side of the blocks that an endless world is solved in, from 8. Larger ones allow "
       "larger shapes. 0 picks one."},
  };
  return kFields;
}

const std::vector<Field<Cave>>& cave_fields() {
  constexpr int kMostCaveCells = limits::kMapCells;
  static const std::vector<Field<Cave>> kFields{
      {"fill", &Cave::fill, number_codec(100), "The percentage of cells that start as wall."},
      {"steps", &Cave::steps, integer_codec(0, kMostPasses), "Passes of the automaton."},
      {"rule", &Cave::rule, rule_codec(),
       "Counts of wall neighbours at which a wall is born, and survives. Several rules run in "
       "turn, as in B678/S345678x4,B5678/S45678x2."},
      {"update", &Cave::update, choice_of<Update>({"simultaneous", "in-place"}),
       "In place, a pass sees its own changes, column by column, as in the tutorials."},
      {"from", &Cave::from, sketch_codec(),
       "The grid to start from, which also sets the size: rows of # (wall), . (floor) and ? "
       "(random), or a black and white PNG."},
      {"mask", &Cave::mask, sketch_codec(),
       "Cells that stay wall or floor, in the same forms, stretched to the map."},
      {"closed", &Cave::closed, switch_codec(), "The outermost cells are walls."},
      {"border", &Cave::border, integer_codec(0, 1000),
       "Add this many rings of the tile border round the map."},
      {"raw", &Cave::raw, switch_codec(), "Run the automaton and nothing else."},
      {"min_wall", &Cave::min_wall, integer_codec(0, kMostCaveCells),
       "Remove free-standing walls of fewer cells than this."},
      {"min_room", &Cave::min_room, integer_codec(0, kMostCaveCells),
       "Fill rooms of fewer cells than this. The largest always stays."},
      {"join", &Cave::join, switch_codec(), "Join all rooms by passages."},
      {"passage_radius", &Cave::passage_radius, integer_codec(0, 64),
       "Passages are twice this, plus one, cells wide."},
      {"loops", &Cave::loops, integer_codec(0, 100),
       "The percentage of spare short passages to dig as well."},
      {"agent_radius", &Cave::agent_radius, integer_codec(0, 64),
       "Make sure that a disc of this radius, in cells, can reach every room."},
  };
  return kFields;
}

Scope scope_of(std::string_view key) {
  if (key == "size" || key == "seed" || key == "cave" || key == "passes") return Scope::kAny;
  const bool sample =
      key == "pattern" || key == "symmetry" || key == "wrap_input" || key == "ground_pattern";
  return sample ? Scope::kSample : Scope::kRules;
}

const std::vector<Field<Recipe>>& recipe_fields() {
  static const std::vector<Field<Recipe>> kFields = [] {
    std::vector<Field<Recipe>> fields = parameter_fields();
    fields.insert(
        fields.end(),
        {{"border", &Recipe::border, edges_codec(),
          "What the outside shows to each side, or to all four: an edge label, or a tile; for a "
          "sample, the colour of the outermost pixels. A side that wraps has none."},
         {"pins", &Recipe::pins, list_of(pin_codec()), "Cells that must hold certain tiles."},
         {"constraints", &Recipe::constraints, list_of(constraint_codec()),
          "What the whole map must meet."},
         {"guides", &Recipe::guides, list_of(guide_codec()), "Weights that change over the map."},
         {"passes", &Recipe::passes, list_of(pass_codec(), limits::kPasses),
          "Recipes for layers that are made in turn over this one, at its size."},
         {"painted", &Recipe::painted, drawing_codec(),
          "Cells to keep as they are: rows of symbols, with ? for a cell to generate."},
         {"beside", &Recipe::beside, list_of(neighbor_codec()),
          "Finished maps round this one, which it must fit."},
         {"terrain", &Recipe::terrain, drawing_codec(),
          "A grid of labels for the tiles to show, in the same form."},
         {"examples", &Recipe::examples, list_of(drawing_codec()),
          "Maps to learn the rules from, in the same form."},
         {"tiled", &Recipe::tiled, tiled_codec(),
          "The tilesets and layers of the Tiled files that the recipe was imported from."},
         {"tiles", &Recipe::tiles, list_of(tile_codec(), limits::kTiles), "The tile set."},
         {"sample", &Recipe::sample, art_codec(),
          "In place of tiles: a picture to learn patterns from, given as a tile's art is."},
         {"cave", &Recipe::cave, optional_of(object_of(cave_fields())),
          "In place of tiles: the settings of a cave."}});
    return fields;
  }();
  return kFields;
}

const Codec<Recipe>& recipe_codec() {
  static const Codec<Recipe> kCodec = object_of(recipe_fields());
  return kCodec;
}

void require_sound_settings(const Recipe& recipe) {
  require_in_range(parameter_fields(), recipe);
  if (recipe.allow_mismatch && recipe.method == Method::kWfc) {
    fail(R"(allow_mismatch: the method "wfc" never leaves one; choose "lookahead" or "greedy")");
  }
  if (!recipe.cave) return;
  within("cave", [&] { require_in_range(cave_fields(), *recipe.cave); });
  for (const Field<Recipe>& field : recipe_fields()) {
    if (scope_of(field.key) != Scope::kAny && !field.is_default(recipe)) {
      fail(R"({}: this does not go with "cave"; remove one of them)", field.key);
    }
  }
}

}  // namespace tileloom
