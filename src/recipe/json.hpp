#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace tileloom {

using Json = nlohmann::ordered_json;

/// Parses JSON that may have comments. Throws Error for bad syntax, a repeated key, or past a
/// limit.
Json parse_json(std::string_view text);

/// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string compact_json(const Json& value);

/// Indented, with whatever fits on a line kept on one.
std::string pretty_json(const Json& value);

/// Throws Error unless `document` is an object in a format version that this release reads.
void require_known_version(const Json& document);

inline constexpr int kFormatVersion = 1;

}  // namespace tileloom
