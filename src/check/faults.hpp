#pragma once

#include <fmt/core.h>

#include "text.hpp"
#include "tileloom/check.hpp"

namespace tileloom {

/// Counts a fault, and keeps the messages of the first few.
template <class... Args>
void add_fault(Verdict& verdict, Position at, fmt::format_string<Args...> format, Args&&... args) {
  constexpr std::size_t kMostMessages = 20;
  ++verdict.faults;
  if (verdict.messages.size() == kMostMessages) return;
  verdict.messages.push_back(
      fmt::format("at {}: {}", to_text(at), fmt::format(format, std::forward<Args>(args)...)));
}

}  // namespace tileloom
