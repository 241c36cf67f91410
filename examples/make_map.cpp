// Run from the root of the repository: writes roads.png, or the file named.
#include <iostream>
#include <tileloom/tileloom.hpp>

int main(int argc, char** argv) try {
  tileloom::Recipe recipe = tileloom::load_recipe("examples/roads.json");
  recipe.seed = "hello";
  const tileloom::Result result = tileloom::generate(recipe);
  if (result.outcome != tileloom::Outcome::kSolved) throw tileloom::Error(result.failure.message);
  tileloom::save_map(result.map, argc > 1 ? argv[1] : "roads.png");
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
