#include "input.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace tileloom::cli {

void apply_flags(const Arguments& arguments, Recipe& recipe) {
  for (const auto& [name, text] : arguments.parameters) {
    try {
      set_parameter(recipe, name, text);
    } catch (const Error& error) {
      throw UsageError(fmt::format("--{}: {}", flag_name(name), error.what()));
    }
  }
}

std::string flag_name(std::string parameter) {
  std::replace(parameter.begin(), parameter.end(), '_', '-');
  return parameter;
}

Input::Input(const Arguments& arguments)
    : name_(arguments.input.empty() ? "cave" : printable(arguments.input)) {
  recipe_.cave.emplace();
  apply_flags(arguments, recipe_);  // A bad flag is reported before any file is read.
  LoadOptions options = arguments.load;
  options.resolver = [&](const std::filesystem::path& path) {
    sources_.insert(path_on_disk(path));
    return read_file(path);
  };
  if (!arguments.input.empty() || !arguments.needs_cave)
    recipe_ = load_recipe(arguments.input, options);
  own_size_ = recipe_.size;
  if (arguments.needs_cave && !recipe_.cave)
    throw Error(name_ + R"(: there is no "cave" in it; use `tileloom generate`)");

  for (const Parameter& parameter : parameters()) {
    if (arguments.parameters.contains(parameter.name))
      require_scope(flag_name(parameter.name), parameter.scope);
  }
  if (!arguments.dress.empty()) require_scope("dress", Scope::kRules);
  if (!arguments.beside.empty()) require_scope("beside", Scope::kRules);
  if (arguments.reroll) require_scope("reroll", Scope::kRules);
  if (!arguments.mask.empty()) require_scope("mask", Scope::kCave);
  if (recipe_.cave && !arguments.mask.empty())
    recipe_.cave->mask = load_sketch(arguments.mask, options.resolver);
  if (recipe_.cave && !arguments.from.empty()) {
    const Sketch& grid = recipe_.cave->from = load_sketch(arguments.from, options.resolver);
    recipe_.size = {static_cast<int>(grid.front().size()), static_cast<int>(grid.size())};
  }
  apply_flags(arguments, recipe_);  // They decide which tiles there are for a painted map to name.
  if (!arguments.dress.empty())
    level_ = load_terrain(recipe_, arguments.dress, arguments.terrains, options.resolver);
  if (!recipe_.cave && !arguments.from.empty())
    load_painted(recipe_, arguments.from, arguments.reroll, options.resolver);
  for (const auto& [at, path] : arguments.beside)
    recipe_.beside.push_back(neighbor_at(at, load_map_for(recipe_, path, options.resolver)));
  apply_flags(arguments, recipe_);
}

void Input::require_scope(const std::string& flag, Scope scope) const {
  constexpr std::array kWhatFor{"", "a tile set or a sample", "a sample picture or an example map",
                                "a cave"};
  if (is_in_scope(recipe_, scope)) return;
  throw UsageError(fmt::format("--{} is for {}, which {} is not", flag,
                               kWhatFor[static_cast<int>(scope)], name_));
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
