#pragma once

#include <string_view>
#include <utility>

#include "formatted.hpp"
#include "tileloom/error.hpp"

namespace tileloom {

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  throw Error(formatted(format, std::forward<Args>(args)...));
}

/// Runs `action`, and puts `place` in front of any Error that it throws.
template <class Action>
auto within(std::string_view place, const Action& action) {
  try {
    return action();
  } catch (const Error& error) {
    fail("{}: {}", place, error.what());
  }
}

}  // namespace tileloom
