#include <iostream>

#include "commands.hpp"
#include "input.hpp"
#include "interrupt.hpp"

namespace tileloom::cli {

ExitCode run_import(const Arguments& arguments) {
  const Input input(arguments);
  // A recipe that cannot be used is refused now, while the user still has its source at hand.
  std::ignore = input.apply([](const Recipe& recipe) { return Generator(recipe); });
  if (arguments.outputs.empty()) std::cout << recipe_json(input.recipe());
  for (const std::string& output : arguments.outputs) input.require_not_source(output);
  defer_interrupts();
  for (const std::string& output : arguments.outputs) {
    save_recipe(input.recipe(), output);
    std::cerr << "wrote " << printable(output) << '\n';
  }
  return kDone;
}

}  // namespace tileloom::cli
