#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

namespace tileloom {

/// Throws Error, with the line, unless the text is well formed.
pugi::xml_document parse_xml(std::string_view text);

/// With the characters that XML cannot hold spelled out.
std::string xml_text(std::string_view text);

/// A finite number written with a dot, whatever the locale.
std::optional<double> parse_number(std::string_view text);

/// An attribute that is True or False, in any case. Throws Error for anything else.
bool switch_of(const pugi::xml_node& node, const char* name, bool fallback);

}  // namespace tileloom
