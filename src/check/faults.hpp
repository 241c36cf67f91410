#pragma once

#include "formatted.hpp"
#include "text.hpp"
#include "tileloom/check.hpp"

namespace tileloom {

inline constexpr std::size_t kMostMessages = 20;

/// Counts a fault, and keeps the messages of the first few.
inline void add_fault(Verdict& verdict, std::string message) {
  ++verdict.faults;
  if (verdict.messages.size() < kMostMessages) verdict.messages.push_back(std::move(message));
}

template <class... Args>
void add_fault(Verdict& verdict, Position at, fmt::format_string<Args...> format, Args&&... args) {
  const bool is_kept = verdict.messages.size() < kMostMessages;
  add_fault(verdict, is_kept ? formatted("at {}: {}", to_text(at),
                                         formatted(format, std::forward<Args>(args)...))
                             : "");
}

}  // namespace tileloom
