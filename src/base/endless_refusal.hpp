#pragma once

#include <string_view>

#include "fail.hpp"

namespace tileloom {

/// Throws Error if a setting is in use that only a finite map can have.
inline void refuse_when_endless(bool is_set, std::string_view key, std::string_view reason) {
  if (is_set) fail("{}: {}; change it, or make a finite map", key, reason);
}

}  // namespace tileloom
