#pragma once

#include <CLI/CLI.hpp>
#include <string_view>

#include "commands.hpp"

namespace tileloom::cli {

/// Adds the commands, with flags that fill in `arguments`. That takes longer than a small map, so
/// if `first_word` names a command with many flags, the others of its kind are left out.
void add_commands(CLI::App& app, Arguments& arguments, std::string_view first_word);

}  // namespace tileloom::cli
