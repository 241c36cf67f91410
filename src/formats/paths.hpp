#pragma once

#include <filesystem>
#include <string>

#include "text.hpp"

namespace tileloom {

/// A path as messages show it.
inline std::string shown(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return printable(std::string(text.begin(), text.end()));
}

/// The extension in lower case, with its dot.
inline std::string extension_of(const std::filesystem::path& path) {
  return ascii_lower(shown(path.extension()));
}

}  // namespace tileloom
