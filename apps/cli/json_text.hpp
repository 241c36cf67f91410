#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "tileloom/error.hpp"

namespace tileloom::cli {

/// JSON for standard output, with a newline. It is ASCII if a name in it could drive a terminal.
inline std::string json_text(const nlohmann::ordered_json& json, int indent = -1) {
  constexpr auto kReplace = nlohmann::json::error_handler_t::replace;
  const std::string line = json.dump(-1, ' ', false, kReplace);
  const bool is_safe = line == printable(line);
  return (is_safe && indent < 0 ? line : json.dump(indent, ' ', !is_safe, kReplace)) + '\n';
}

}  // namespace tileloom::cli
