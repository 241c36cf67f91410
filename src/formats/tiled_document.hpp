#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "fail.hpp"
#include "json.hpp"
#include "tileloom/tiled.hpp"

/// Maps and tilesets of Tiled's, held as its JSON.
namespace tileloom {

/// Nothing if the file is not one of Tiled's. The paths in it are made to lead from the working
/// folder, as `path` does.
std::optional<Json> parse_tiled(const std::string& bytes, const std::filesystem::path& path);

inline bool is_tiled_map(const Json& document) {
  return document.contains("tilesets") || document.contains("layers");
}

/// Makes each path, which led from `folder`, lead from the working folder.
void open_paths_from(const std::filesystem::path& folder, Json& document);

/// Makes each path, which led from the working folder, lead from `folder`.
void save_paths_for(const std::filesystem::path& folder, Json& document);

/// A tile layer, and how it is drawn once the groups round it have had their say.
struct TileLayer {
  Json* json = nullptr;
  bool visible = true;
  double opacity = 1;
  Color tint{255, 255, 255};
  double offset_x = 0;
  double offset_y = 0;
};

/// From the bottom up.
std::vector<TileLayer> tile_layers_of(Json& map);

/// Those with no cells of their own.
std::vector<TileLayer> layers_to_fill(Json& map);

inline Json new_tile_layer(const std::string& name) {
  return {{"type", "tilelayer"}, {"name", name}, {"visible", true}, {"opacity", 1}};
}

/// A member that is a whole number in this range. Throws Error if it is not.
int integer_at(const Json& object, const std::string& key, int least, int most,
               std::optional<int> fallback = {});

/// A tile's number with its flips. Throws Error if it is none.
Gid read_gid(const Json& json);

/// The members of a list that may be missing.
const Json& list_at(const Json& object, std::string_view key);

/// Runs `action`, and turns a member that is missing or of the wrong type into an Error.
template <class Action>
auto as_tiled(const Action& action) {
  try {
    return action();
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    fail("this is not as Tiled writes it: {}", printable(what.substr(what.find(' ') + 1, 200)));
  }
}

}  // namespace tileloom
