#pragma once

#include <CLI/App.hpp>
#include <string>

/// Other forms of the help, written from the same flags.
namespace tileloom::cli {

std::string man_page(const CLI::App& app);
std::string bash_completion(const CLI::App& app);

}  // namespace tileloom::cli
