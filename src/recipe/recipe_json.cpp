// A recipe as a JSON document: its fields, inside the keys that belong to the file itself.
#include <utility>

#include "recipe_fields.hpp"
#include "sketch.hpp"
#include "value_codecs.hpp"

namespace tileloom {
namespace {

std::vector<Key> file_keys() {
  const Schema text = schema_of(R"({"type": "string"})");
  return {
      {"$schema", text, false, "For editors; ignored."},
      {"version", extended(schema_of("{}"), "enum", Json::array({kFormatVersion})), false,
       "The version of the recipe format."},
      {"base", text, false,
       "Any input to build on, relative to the recipe. Tiles, pins and constraints given here "
       "are added to its own, and other keys replace its own."},
      {"subset", text, false, "The subset or terrain set of the base."},
      {"colors", table_schema(color_codec().schema), false,
       "The colour of each key that rows of art use. All keys have one length."},
  };
}

std::vector<Key> all_keys() {
  std::vector<Key> keys = file_keys();
  keys.insert(keys.end(), recipe_fields().begin(), recipe_fields().end());
  return keys;
}

ArtKeys read_colors(const Json& json, Document& document) {
  if (!json.is_object()) fail_expecting(R"(an object such as {".": "#3a7d44"})", json);
  const Codec<Color> codec = color_codec();
  std::map<std::string, Color> colors;
  for (const auto& entry : json.items()) {
    colors[entry.key()] =
        within(in_quotes(entry.key()), [&] { return codec.read(entry.value(), document); });
  }
  return ArtKeys(std::move(colors));
}

Recipe base_of(const Json& root, const RecipeSource& bases) {
  Document document;
  const auto text_at = [&](const char* key) {
    return within(key, [&] { return text_codec().read(root.value(key, Json("")), document); });
  };
  if (!root.contains("base")) {
    if (root.contains("subset")) fail(R"(subset: this needs a "base"; remove the key)");
    return {};
  }
  if (!bases)
    fail("the base {} cannot be opened from here; `tileloom import` writes it into the recipe",
         in_quotes(text_at("base")));
  return bases(text_at("base"), text_at("subset"));
}

void read_over(Recipe& recipe, const Json& root, Document& document) {
  std::vector<Tile> tiles = std::exchange(recipe.tiles, {});
  const std::vector<Pin> pins = std::exchange(recipe.pins, {});
  const std::vector<Constraint> constraints = std::exchange(recipe.constraints, {});
  for (const Field<Recipe>& field : recipe_fields()) {
    if (root.contains(field.key))
      within(field.key, [&] { field.read(recipe, root[field.key], document); });
  }
  recipe.tiles.insert(recipe.tiles.begin(), std::make_move_iterator(tiles.begin()),
                      std::make_move_iterator(tiles.end()));
  recipe.pins.insert(recipe.pins.begin(), pins.begin(), pins.end());
  recipe.constraints.insert(recipe.constraints.begin(), constraints.begin(), constraints.end());
}

void gather_images(const Recipe& recipe, std::vector<const Image*>& images) {
  images.push_back(&recipe.sample);
  for (const Tile& tile : recipe.tiles) {
    images.push_back(&tile.art);
    for (const Image& slice : tile.voxels) images.push_back(&slice);
  }
  for (const TiledSprite& sprite : recipe.tiled.sprites) images.push_back(&sprite.art);
  for (const Guide& guide : recipe.guides) images.push_back(&guide.picture);
  for (const Recipe& pass : recipe.passes) gather_images(pass, images);
}

}  // namespace

Recipe parse_recipe(std::string_view json, const ImageSource& images, const VoxelSource& models,
                    const RecipeSource& bases) {
  Json root = parse_json(json);
  require_known_version(root);
  if (root.contains("cells")) fail("this is a map, not a recipe");
  require_keys(root, all_keys());
  Document document{{}, images, models, {}};
  if (root.contains("colors")) {
    document.keys = within("colors", [&] { return read_colors(root["colors"], document); });
  }
  Recipe recipe = base_of(root, bases);
  const bool is_learned = !recipe.sample.empty() || !recipe.examples.empty() ||
                          root.contains("sample") || root.contains("examples");
  for (const Key& key : file_keys()) root.erase(key.key);
  for (const auto& entry : root.items()) {
    if (scope_of(entry.key()) == Scope::kSample && !is_learned) {
      fail(R"({}: this needs a "sample" or "examples"; remove the key)", entry.key());
    }
  }
  read_over(recipe, root, document);
  if (recipe.cave && !recipe.cave->from.empty() && !root.contains("size"))
    recipe.size = size_of(recipe.cave->from);
  for (const Drawing* drawing : {&recipe.painted, &recipe.terrain}) {
    if (!drawing->empty() && !root.contains("size")) recipe.size = drawing->size;
  }
  return recipe;
}

std::string recipe_json(const Recipe& recipe) {
  std::vector<const Image*> images;
  gather_images(recipe, images);
  Document document{ArtKeys(images), {}, {}, {}};

  Json root{{"version", kFormatVersion}, {"size", size_codec().write(recipe.size, document)}};
  root.update(recipe_codec().write(recipe, document));
  const Codec<Color> codec = color_codec();
  std::map<std::string, Json> colors;
  for (const auto& [key, color] : document.keys.colors())
    colors[key] = codec.write(color, document);
  if (!colors.empty()) root["colors"] = colors;
  return pretty_json(root);
}

std::string recipe_schema() {
  Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
              {"title", "Tileloom recipe"}};
  schema.update(object_schema(all_keys())());
  return pretty_json(schema);
}

}  // namespace tileloom
