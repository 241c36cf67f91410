#include <fmt/core.h>

#include <iostream>

#include "commands.hpp"
#include "input.hpp"

namespace tileloom::cli {

ExitCode run_verify(const Arguments& arguments) {
  const Input input(arguments);
  const std::string name = printable(arguments.map);
  const MapFormat format = map_format(arguments.map);
  if (input.recipe().sample.empty() && input.recipe().examples.empty() &&
      format == MapFormat::kPng) {
    throw Error(name + ": a picture does not say which tiles it shows; verify the .json map");
  }
  const Map map = input.recipe().cave || format == MapFormat::kJson
                      ? load_map(arguments.map)
                      : load_map_for(input.recipe(), arguments.map);
  if (arguments.parameters.contains("size") && map.size != Generator(input.recipe()).map_size()) {
    throw Error(name + ": the map is not of the size that --size gives");
  }
  const Verdict verdict = input.apply([&](const Recipe& recipe) { return verify(recipe, map); });
  for (const std::string& message : verdict.messages) std::cout << message << '\n';
  std::cout << fmt::format("{}: {}, {}\n", name, verdict.faults == 0 ? "valid" : "not valid",
                           counted_faults(verdict.faults));
  return verdict.faults > 0 ? kBadInput : kDone;
}

}  // namespace tileloom::cli
