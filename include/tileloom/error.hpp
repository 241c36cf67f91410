#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace tileloom {

/// Bad input or a failed read or write. The text names the place and the cure.
/// A problem with no solution is not an error: see Outcome.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A user's text with control characters spelled out, so that it cannot drive a terminal.
/// Messages have been through this already; names and seeds have not.
std::string printable(std::string_view text);

}  // namespace tileloom
