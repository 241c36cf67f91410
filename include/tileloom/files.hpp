#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tileloom/generate.hpp"
#include "tileloom/geometry.hpp"
#include "tileloom/map.hpp"
#include "tileloom/mesh.hpp"
#include "tileloom/recipe.hpp"

/// Reading and writing files. This is the tileloom::formats library, which a game can do without.
namespace tileloom {

/// Returns the bytes of a file. Throws Error if it cannot.
using FileResolver = std::function<std::string(const std::filesystem::path&)>;

/// The path itself if it exists. Otherwise the one that Windows or macOS would open for it: the
/// same but for the case of A to Z, and how Hangul is composed. Throws Error if there are several.
std::filesystem::path path_on_disk(const std::filesystem::path& path);

/// Reads the file at path_on_disk().
std::string read_file(const std::filesystem::path& path);

/// Returns the names of the files in a folder, in any order, or nothing if it is not a folder.
using FolderLister =
    std::function<std::optional<std::vector<std::filesystem::path>>(const std::filesystem::path&)>;

std::optional<std::vector<std::filesystem::path>> list_folder(const std::filesystem::path& path);

struct LoadOptions {
  std::string subset;  ///< A subset of an XML tile set, or a Wang set of a Tiled tileset or map.
  bool sheet = false;  ///< The PNG is a sheet of 3x3 Wang tiles, not a sample.
  FileResolver resolver = read_file;
  FolderLister lister = list_folder;
  Size tile_size{};  ///< Cuts a screenshot or a voxel model into tiles of this size.
  std::vector<std::filesystem::path> more_examples{};  ///< To learn from too, of the same kind.
};

/// Reads any input of docs/inputs.md, with the files that it names.
Recipe load_recipe(const std::filesystem::path& path, const LoadOptions& options = {});

/// Has the recipe keep the painted cells of a map, and take its size and, from Tiled, its tilesets,
/// layers and objects. The empty cells are left to generate, or else just the area `reroll`.
void load_painted(Recipe& recipe, const std::filesystem::path& path,
                  const std::optional<Area>& reroll = {}, const FileResolver& resolver = read_file);

/// Has the recipe dress a cave or another grid, and take its size. `labels` gives the terrain for
/// each name in the grid that is not a terrain's own. Returns the cave's level, for the map that is
/// made.
std::optional<Level> load_terrain(Recipe& recipe, const std::filesystem::path& path,
                                  const std::map<std::string, std::string>& labels = {},
                                  const FileResolver& resolver = read_file);

/// An entry of the batch file of the original WaveFunctionCollapse.
struct BatchEntry {
  std::string name;
  Recipe recipe;
  int count = 2;                 ///< Maps to make.
  std::optional<int> choices{};  ///< Stop after this many, and draw what there is.
  bool with_text = false;
  bool black_background = false;  ///< For undecided cells.
};

/// Nothing if the file is not a batch file.
std::optional<std::vector<BatchEntry>> load_batch(const std::filesystem::path& path,
                                                  const LoadOptions& options = {});

/// Reads a map in any format that load_painted() takes, with the names of the recipe's tiles.
Map load_map_for(const Recipe& recipe, const std::filesystem::path& path,
                 const FileResolver& resolver = read_file);

/// Reads a map saved as .json, whose tiles then have no art, or the .png made from a sample.
Map load_map(const std::filesystem::path& path, const FileResolver& resolver = read_file);

/// Reads a text grid, or a PNG in which black is wall and white is floor.
Sketch load_sketch(const std::filesystem::path& path, const FileResolver& resolver = read_file);

enum class MapFormat : std::uint8_t {
  kPng,
  kJson,
  kCsv,
  kText,
  kSvg,
  kObj,
  kGlb,
  kVox,
  kGif,
  kTmx,
  kTmj
};

/// The format that a file's extension stands for. Throws Error if there is none.
MapFormat map_format(const std::filesystem::path& path);

/// How a picture shows a map.
enum class View : std::uint8_t {
  kAuto,  ///< Isometric for voxel tiles and for a map with layers, unless its tiles have flat art.
  kIsometric,
  kLayers,  ///< From above, with the layers one below another, the lowest first.
};

struct SaveOptions {
  /// The pixels of a PNG for each pixel of art, or each cell of plain colour, up to 64. At 0, art
  /// has its own scale, and plain cells get up to 8 pixels, as fits in a picture 1024 across.
  int scale = 0;
  MeshOptions mesh{};
  View view = View::kAuto;
};

/// Throws Error if the format cannot hold such a map. Call it before a long job.
void require_writable(Size size, const Palette& palette, MapFormat format,
                      const SaveOptions& options = {});

/// A map for Tiled is written as if to the working folder, and without the atlas of files_of().
void write_map(const Map& map, MapFormat format, std::ostream& out,
               const SaveOptions& options = {});

/// Writes a GIF of the making of the map of this seed. write_map() gives a GIF of one frame.
void write_animation(const Generator& generator, const std::string& seed, std::ostream& out,
                     const SaveOptions& options = {});

struct OutputFile {
  std::filesystem::path path;
  std::function<void(std::ostream&)> write;
};

/// What save_map() writes: the file itself, and for Tiled perhaps an atlas. `map` must outlive
/// them.
std::vector<OutputFile> files_of(const Map& map, const std::filesystem::path& path,
                                 const SaveOptions& options = {});

/// Writes a map in the format of the extension. On failure, an existing file stays as it was.
void save_map(const Map& map, const std::filesystem::path& path, const SaveOptions& options = {});

/// Writes a PNG. On failure, an existing file stays as it was.
void save_image(const Image& image, const std::filesystem::path& path);

/// Writes a recipe as JSON that stands alone. On failure, an existing file stays as it was.
void save_recipe(const Recipe& recipe, const std::filesystem::path& path);

/// The text that save_recipe() writes to a file in this folder.
std::string recipe_json_in(const std::filesystem::path& folder, const Recipe& recipe);

/// A small picture of a map, at most `width` pixels across.
Image thumbnail(const Map& map, int width);

/// Files that are written beside their destinations, and take their places only on commit().
/// Whatever is not committed is removed.
class StagedFiles {
 public:
  StagedFiles() = default;
  StagedFiles(const StagedFiles&) = delete;
  StagedFiles& operator=(const StagedFiles&) = delete;
  ~StagedFiles();

  void stage(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);
  void commit();

 private:
  struct File {
    std::filesystem::path draft;
    std::filesystem::path destination;  ///< Empty unless the draft is whole and waiting.
  };
  std::vector<File> files_;
};

}  // namespace tileloom
