#pragma once

#include <algorithm>
#include <filesystem>
#include <string>

#include "text.hpp"

namespace tileloom {

inline std::string utf8_of(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

/// A path as messages show it.
inline std::string shown(const std::filesystem::path& path) { return printable(utf8_of(path)); }

/// The file that one in `folder` names, perhaps with the separators of Windows.
inline std::filesystem::path companion_path(const std::filesystem::path& folder, std::string name) {
  std::replace(name.begin(), name.end(), '\\', '/');
  return folder / std::u8string(name.begin(), name.end());
}

/// The extension in lower case, with its dot.
inline std::string extension_of(const std::filesystem::path& path) {
  return ascii_lower(shown(path.extension()));
}

}  // namespace tileloom
