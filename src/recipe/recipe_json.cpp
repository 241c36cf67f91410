// A recipe as a JSON document: its fields, inside the keys that belong to the file itself.
#include "recipe_fields.hpp"
#include "sketch.hpp"
#include "value_codecs.hpp"

namespace tileloom {
namespace {

const Codec<Recipe>& recipe_codec() {
  static const Codec<Recipe> kCodec = object_of(recipe_fields());
  return kCodec;
}

Json file_properties() {
  return {
      {"$schema", {{"type", "string"}, {"description", "For editors; ignored."}}},
      {"version",
       {{"enum", {kFormatVersion}}, {"description", "The version of the recipe format."}}},
      {"colors",
       {{"type", "object"},
        {"additionalProperties", color_codec().schema},
        {"description", "The colour of each key that rows of art use. All keys have one length."}}},
      {"constraints",
       {{"type", "array"}, {"maxItems", 0}, {"description", "Reserved: must be empty."}}},
  };
}

Json schema() {
  Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
              {"title", "Tileloom recipe"},
              {"properties", file_properties()}};
  schema.merge_patch(recipe_codec().schema);
  return schema;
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

}  // namespace

Recipe parse_recipe(std::string_view json, const ImageSource& images, const VoxelSource& models) {
  Json root = parse_json(json);
  require_known_version(root);
  if (root.contains("cells")) fail("this is a map, not a recipe");
  require_keys(root, schema());
  if (!root.value("constraints", Json()).empty()) {
    fail("constraints: this release has none, and will not ignore them; remove the key");
  }
  Document document{{}, images, models, {}};
  if (root.contains("colors")) {
    document.keys = within("colors", [&] { return read_colors(root["colors"], document); });
  }
  const Json file_keys = file_properties();
  for (const auto& entry : file_keys.items()) root.erase(entry.key());
  for (const auto& entry : root.items()) {
    if (scope_of(entry.key()) == Scope::kSample && !root.contains("sample") &&
        !root.contains("examples")) {
      fail(R"({}: this needs a "sample" or "examples"; remove the key)", entry.key());
    }
  }
  Recipe recipe = recipe_codec().read(root, document);
  if (recipe.cave && !recipe.cave->from.empty() && !root.contains("size"))
    recipe.size = size_of(recipe.cave->from);
  for (const Drawing* drawing : {&recipe.painted, &recipe.terrain}) {
    if (!drawing->empty() && !root.contains("size")) recipe.size = drawing->size;
  }
  return recipe;
}

std::string recipe_json(const Recipe& recipe) {
  std::vector<const Image*> images{&recipe.sample};
  for (const Tile& tile : recipe.tiles) {
    images.push_back(&tile.art);
    for (const Image& slice : tile.voxels) images.push_back(&slice);
  }
  for (const TiledSprite& sprite : recipe.tiled.sprites) images.push_back(&sprite.art);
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

std::string recipe_schema() { return pretty_json(schema()); }

}  // namespace tileloom
