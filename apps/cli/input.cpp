#include "input.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tileloom::cli {
namespace {

void apply_flags(const Arguments& arguments, Recipe& recipe) {
  for (const auto& [name, text] : arguments.parameters) {
    try {
      set_parameter(recipe, name, text);
    } catch (const Error& error) {
      throw UsageError(fmt::format("--{}: {}", flag_name(name), error.what()));
    }
  }
}

}  // namespace

std::string flag_name(std::string parameter) {
  std::replace(parameter.begin(), parameter.end(), '_', '-');
  return parameter;
}

Input::Input(const Arguments& arguments) : name_(printable(arguments.input)) {
  apply_flags(arguments, recipe_);  // A bad flag is reported before any file is read.
  LoadOptions options = arguments.load;
  options.resolver = [&](const std::filesystem::path& path) {
    sources_.insert(path);
    return read_file(path);
  };
  recipe_ = load_recipe(arguments.input, options);
  apply_flags(arguments, recipe_);
  for (const Parameter& parameter : parameters()) {
    if (parameter.sample_only && recipe_.sample.empty() &&
        arguments.parameters.contains(parameter.name)) {
      throw UsageError(fmt::format("--{} is for a sample picture, but {} is a tile set",
                                   flag_name(parameter.name), name_));
    }
  }
}

void Input::require_not_source(const std::filesystem::path& output) const {
  std::error_code missing;
  if (!std::filesystem::exists(output, missing)) return;
  for (const std::filesystem::path& source : sources_) {
    if (std::filesystem::equivalent(source, output, missing)) {
      throw UsageError(fmt::format("writing {} would destroy an input; choose another name",
                                   printable(output.string())));
    }
  }
}

}  // namespace tileloom::cli
