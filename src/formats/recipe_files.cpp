#include <algorithm>
#include <cerrno>
#include <fstream>

#include "fail.hpp"
#include "grid_files.hpp"
#include "loaders.hpp"
#include "paths.hpp"
#include "png_codec.hpp"
#include "tiled_document.hpp"
#include "tiled_inputs.hpp"
#include "tileloom/limits.hpp"
#include "vox_reader.hpp"

namespace tileloom {
namespace {

/// The options that an input has a use for.
struct Uses {
  bool subset = false;
  bool sheet = false;
  bool tile_size = false;
  bool more_examples = false;
};

void require_only(Uses uses, const LoadOptions& options) {
  if (!uses.subset && !options.subset.empty())
    fail("only an XML tile set or a Tiled file has subsets");
  if (!uses.sheet && options.sheet) fail("only a PNG can be read as a sheet");
  if (!uses.tile_size && options.tile_size.width > 0)
    fail("only a screenshot or a .vox model is cut by a tile size");
  if (!uses.more_examples && !options.more_examples.empty())
    fail("only examples to learn from can be combined, and this is not one");
}

Recipe load_input(const std::filesystem::path& path, const LoadOptions& options, int depth);

Recipe parse_recipe_in(const std::filesystem::path& folder, const std::string& bytes,
                       const LoadOptions& options, int depth) {
  constexpr int kMostBases = 8;
  std::string base_layout;
  Recipe recipe = parse_recipe(
      bytes,
      [&](const std::string& name) { return load_companion(folder, name, options.resolver); },
      [&](const std::string& name) {
        return load_model(companion_path(folder, name), options.resolver);
      },
      [&](const std::string& name, const std::string& subset) {
        if (depth == kMostBases)
          fail("it is its own base, or has more than {} bases in a row", kMostBases);
        Recipe base = load_input(companion_path(folder, name),
                                 {subset, false, options.resolver, options.lister}, depth + 1);
        base_layout = base.tiled.map;
        return base;
      });
  if (recipe.tiled.map != base_layout) {
    Json map = parse_json(recipe.tiled.map);
    open_paths_from(folder, map);
    recipe.tiled.map = compact_json(map);
  }
  return recipe;
}

Recipe recipe_from(const std::string& bytes, const std::filesystem::path& path,
                   const LoadOptions& options, int depth) {
  const std::string extension = extension_of(path);
  if (std::optional<Json> tiled = parse_tiled(bytes, path)) {
    const bool is_example = is_tiled_map(*tiled) && options.subset.empty();
    require_only({.subset = true, .more_examples = is_example}, options);
    return as_tiled([&] {
      return is_example ? load_tiled_examples(std::move(*tiled), options)
                        : load_wang_set(*tiled, path, options);
    });
  }
  if (extension == ".png" && options.sheet) {
    require_only({.sheet = true}, options);
    return load_sheet(decode_png(bytes));
  }
  if (is_example_grid(extension)) {
    require_only({.tile_size = extension == ".png" || extension == ".vox", .more_examples = true},
                 options);
    return load_grid_examples(bytes, path, options);
  }
  require_only({.subset = extension == ".xml"}, options);
  if (extension == ".xml") return load_xml_tile_set(bytes, path, options);
  if (extension == ".json" || extension == ".jsonc")
    return parse_recipe_in(path.parent_path(), bytes, options, depth);
  fail(
      "the input must be a recipe (.json), a tile set (.xml, .tsx, .tsj), an example (.tmx, .tmj, "
      ".png, .csv, .txt, .vox) or a folder of .vox tiles");
}

Recipe load_input(const std::filesystem::path& path, const LoadOptions& options, int depth) {
  if (const auto names = options.lister(path)) {
    within(shown(path), [&] { require_only({}, options); });
    return load_voxel_folder(path, *names, options.resolver);
  }
  const std::string bytes = options.resolver(path);
  try {
    return recipe_from(bytes, path, options, depth);
  } catch (const Error& error) {
    // A tileset names its own file.
    if (std::string_view(error.what()).starts_with(shown(path) + ": ")) throw;
    fail("{}: {}", shown(path), error.what());
  }
}

}  // namespace

std::string read_file(const std::filesystem::path& path) {
  std::error_code problem;
  const std::filesystem::path file = path_on_disk(path);
  const std::uintmax_t size = std::filesystem::file_size(file, problem);
  if (problem) fail("cannot read {}: {}", shown(path), problem.message());
  if (size > limits::kFileBytes) {
    fail("{} is past the limit of {} bytes", shown(path), limits::kFileBytes);
  }
  std::string bytes(size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    fail("cannot read {}: {}", shown(path), std::generic_category().message(errno));
  }
  return bytes;
}

std::optional<std::vector<std::filesystem::path>> list_folder(const std::filesystem::path& path) {
  std::error_code problem;
  const std::filesystem::path folder = path_on_disk(path);
  if (!std::filesystem::is_directory(folder, problem)) return std::nullopt;
  const std::filesystem::directory_iterator entries(folder, problem);
  if (problem) fail("cannot read {}: {}", shown(path), problem.message());
  std::vector<std::filesystem::path> names;
  for (const auto& entry : entries) {
    if (!entry.is_directory(problem)) names.push_back(entry.path().filename());
  }
  return names;
}

Image load_companion(const std::filesystem::path& folder, const std::string& name,
                     const FileResolver& resolver) {
  const std::filesystem::path path = companion_path(folder, name);
  const std::string bytes = resolver(path);
  return within(shown(path), [&] { return decode_png(bytes); });
}

Voxels load_model(const std::filesystem::path& path, const FileResolver& resolver) {
  const std::string bytes = resolver(path);
  return within(shown(path), [&] { return decode_vox(bytes); });
}

Recipe load_recipe(const std::filesystem::path& path, const LoadOptions& options) {
  return load_input(path, options, 0);
}

std::string recipe_json_in(const std::filesystem::path& folder, const Recipe& recipe) {
  Recipe saved = recipe;
  if (!recipe.tiled.map.empty()) {
    Json map = parse_json(recipe.tiled.map);
    save_paths_for(folder, map);
    saved.tiled.map = compact_json(map);
  }
  return recipe_json(saved);
}

void save_recipe(const Recipe& recipe, const std::filesystem::path& path) {
  if (extension_of(path) != ".json")
    fail("{}: the name of a recipe must end in .json", shown(path));
  StagedFiles files;
  files.stage(path, [&](std::ostream& out) { out << recipe_json_in(path.parent_path(), recipe); });
  files.commit();
}

}  // namespace tileloom
