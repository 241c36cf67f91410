#pragma once

#include <map>
#include <string>

#include "json.hpp"
#include "tileloom/files.hpp"

namespace tileloom {

/// A tileset of Tiled's with its pictures.
class Tileset {
 public:
  /// `reference` is an item of a map's "tilesets": the tileset itself, or the "source" of it.
  Tileset(Json reference, const FileResolver& resolver);

  [[nodiscard]] const Json& json() const { return json_; }
  [[nodiscard]] std::string name() const { return json_.value("name", ""); }
  /// As a map that is written refers to it.
  [[nodiscard]] Json reference(Gid first) const;
  /// Equal for tilesets that cut the same pictures in the same way.
  [[nodiscard]] const std::string& identity() const { return identity_; }

  /// One more than the highest id.
  [[nodiscard]] Gid span() const { return span_; }
  /// The first frame, if it is animated. Throws Error if there is no such tile.
  [[nodiscard]] Image art(Gid id) const;
  /// What the tileset says of a tile, which may be nothing.
  [[nodiscard]] const Json& tile(Gid id) const;
  /// Tiled calls it the tile's type in some versions, and its class in others.
  [[nodiscard]] std::string class_of(Gid id) const;
  [[nodiscard]] Position offset() const;
  /// An estimate of the bytes that it holds.
  [[nodiscard]] std::int64_t memory() const;

 private:
  void cut_atlas(const FileResolver& resolver);
  void load_collection(const FileResolver& resolver);

  std::string source_;
  Json json_;
  std::string identity_;
  std::map<Gid, Json> tiles_;
  std::map<std::string, Image> images_;
  std::int64_t source_bytes_ = 0;
  Gid span_ = 0;
  Size tile_size_;
  int margin_ = 0;
  int spacing_ = 0;
  int columns_ = 0;  ///< 0 for a collection of pictures.
};

}  // namespace tileloom
