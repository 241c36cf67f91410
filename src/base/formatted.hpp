#pragma once

#include <fmt/core.h>

#include <string>

namespace tileloom {

std::string formatted_from(fmt::string_view format, fmt::format_args args);

/// As fmt::format, which without a compiled fmt would be compiled again for every folder.
template <class... Args>
std::string formatted(fmt::format_string<Args...> format, Args&&... args) {
  return formatted_from(format, fmt::make_format_args(args...));
}

}  // namespace tileloom
