#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// A project must open on every system, whichever of them named its files.
namespace tileloom {

/// With Hangul as it is typed, a character to a syllable. macOS saves names letter by letter.
std::string with_whole_syllables(std::string_view name);

/// The path that Windows or macOS would take for `wanted`. Throws Error if there are several.
std::optional<std::filesystem::path> spelled_alike(const std::filesystem::path& wanted,
                                                   const std::vector<std::filesystem::path>& paths);

}  // namespace tileloom
