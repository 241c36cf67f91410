#include <algorithm>
#include <cerrno>
#include <fstream>

#include "fail.hpp"
#include "loaders.hpp"
#include "paths.hpp"
#include "png_codec.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

Recipe recipe_from(const std::string& bytes, const std::filesystem::path& path,
                   const LoadOptions& options) {
  const std::string extension = extension_of(path);
  if (!options.subset.empty() && extension != ".xml") fail("only an XML tile set has subsets");
  if (options.sheet && extension != ".png") fail("only a PNG can be read as a sheet");
  if (extension == ".xml") return load_xml_tile_set(bytes, path, options);
  if (extension == ".json" || extension == ".jsonc") {
    return parse_recipe(bytes, [&](const std::string& name) {
      return load_companion(path.parent_path(), name, options.resolver);
    });
  }
  if (extension != ".png") fail("the input must be a recipe (.json), a tile set (.xml) or a .png");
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

Image load_companion(const std::filesystem::path& folder, std::string name,
                     const FileResolver& resolver) {
  std::replace(name.begin(), name.end(), '\\', '/');
  const std::filesystem::path path = folder / std::u8string(name.begin(), name.end());
  const std::string bytes = resolver(path);
  return within(shown(path), [&] { return decode_png(bytes); });
}

Recipe load_recipe(const std::filesystem::path& path, const LoadOptions& options) {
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
