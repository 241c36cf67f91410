#include <algorithm>
#include <cerrno>
#include <fstream>

#include "fail.hpp"
#include "loaders.hpp"
#include "paths.hpp"
#include "png_codec.hpp"
#include "tileloom/limits.hpp"
#include "vox_reader.hpp"

namespace tileloom {
namespace {

void require_suitable_options(const std::string& extension, const LoadOptions& options) {
  if (!options.subset.empty() && extension != ".xml") fail("only an XML tile set has subsets");
  if (options.sheet && extension != ".png") fail("only a PNG can be read as a sheet");
}

Recipe recipe_from(const std::string& bytes, const std::filesystem::path& path,
                   const LoadOptions& options) {
  const std::string extension = extension_of(path);
  require_suitable_options(extension, options);
  if (extension == ".xml") return load_xml_tile_set(bytes, path, options);
  if (extension == ".json" || extension == ".jsonc") {
    const std::filesystem::path folder = path.parent_path();
    return parse_recipe(
        bytes,
        [&](const std::string& name) { return load_companion(folder, name, options.resolver); },
        [&](const std::string& name) {
          return load_model(companion_path(folder, name), options.resolver);
        });
  }
  if (extension != ".png")
    fail("the input must be a recipe (.json), a tile set (.xml), a .png or a folder of .vox tiles");
  if (options.sheet) return load_sheet(decode_png(bytes));
  Recipe recipe;
  recipe.sample = decode_png(bytes);
  return recipe;
}

}  // namespace

std::string read_file(const std::filesystem::path& path) {
  std::error_code problem;
  const std::uintmax_t size = std::filesystem::file_size(path, problem);
  if (problem) fail("cannot read {}: {}", shown(path), problem.message());
  if (size > limits::kFileBytes) {
    fail("{} is past the limit of {} bytes", shown(path), limits::kFileBytes);
  }
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    fail("cannot read {}: {}", shown(path), std::generic_category().message(errno));
  }
  return bytes;
}

std::optional<std::vector<std::filesystem::path>> list_folder(const std::filesystem::path& path) {
  std::error_code problem;
  if (!std::filesystem::is_directory(path, problem)) return std::nullopt;
  const std::filesystem::directory_iterator entries(path, problem);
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
  if (const auto names = options.lister(path)) {
    within(shown(path), [&] { require_suitable_options("", options); });
    return load_voxel_folder(path, *names, options.resolver);
  }
  const std::string bytes = options.resolver(path);
  return within(shown(path), [&] { return recipe_from(bytes, path, options); });
}

void save_recipe(const Recipe& recipe, const std::filesystem::path& path) {
  if (extension_of(path) != ".json")
    fail("{}: the name of a recipe must end in .json", shown(path));
  StagedFiles files;
  files.stage(path, [&](std::ostream& out) { out << recipe_json(recipe); });
  files.commit();
}

}  // namespace tileloom
