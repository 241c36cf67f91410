#pragma once

#include <map>
#include <string>

#include "program.hpp"

namespace tileloom::test {

/// Two tiles of 2 by 2 pixels, neither of which has any symmetry.
std::string two_tiles_png();

/// A map of 2 by 2 pixel cells. `body` follows a tileset of two_tiles_png(), as two.png.
std::string tmx_of(int width, int height, const std::string& body,
                   const std::string& attributes = "");
std::string layer_of(const std::string& name, const std::string& csv,
                     const std::string& attributes = "");

/// Loads the first of these files, which may use two.png.
Recipe load_tiled(const std::string& name, const std::string& text, const std::string& subset = "",
                  std::map<std::string, std::string> more = {});

/// Tests that ask the real Tiled.
class TiledProgram : public Program {
 protected:
  /// The pixels in which Tiled's picture of a map's tile layers differs from ours by more than
  /// rounding.
  [[nodiscard]] int differing_pixels(const std::string& map, const std::string& picture) const;
  /// The map as Tiled itself exports it to JSON.
  [[nodiscard]] Json exported(const std::string& map) const;
};

}  // namespace tileloom::test
