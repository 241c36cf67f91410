#include <sstream>

#include "fail.hpp"
#include "memory_files.hpp"
#include "objects.hpp"

using namespace tileloom;
using namespace tileloom::capi;

namespace {

void load_cave_grid(Recipe& recipe, Cave& cave, int32_t use, Sketch grid) {
  if (use == TILELOOM_GRID_DRESS) fail("only a tile set or a sample can dress a grid");
  if (use == TILELOOM_GRID_MASK) {
    cave.mask = std::move(grid);
    return;
  }
  recipe.size = {static_cast<int>(grid.front().size()), static_cast<int>(grid.size())};
  cave.from = std::move(grid);
}

void load_grid(Recipe& recipe, int32_t use, std::string_view path, const FileResolver& resolver) {
  if (recipe.cave) {
    load_cave_grid(recipe, *recipe.cave, use, load_sketch(path, resolver));
  } else if (use == TILELOOM_GRID_FROM) {
    load_painted(recipe, path, {}, resolver);
  } else if (use == TILELOOM_GRID_DRESS) {
    load_terrain(recipe, path, {}, resolver);
  } else {
    fail("only a cave has a mask");
  }
}

}  // namespace

tileloom_status tileloom_recipe_load(const tileloom_files* files, const char* paths,
                                     const char* subset, int32_t sheet,
                                     const tileloom_xyz* tile_size, tileloom_recipe** recipe) {
  return create(recipe, [&] {
    return in_turn(files, [&](const tileloom_files& own) {
      LoadOptions options = own.load_options();
      options.subset = given_text(subset, "subset");
      options.sheet = sheet != 0;
      if (const auto [x, y, z] = given(tile_size, "tile_size"); x > 0)
        options.tile_size = {x, y, z};
      std::istringstream lines{std::string(given_text(paths, "paths"))};
      std::string first;
      std::getline(lines, first);
      for (std::string path; std::getline(lines, path);) options.more_examples.emplace_back(path);
      return std::make_shared<tileloom_recipe>(load_recipe(first, options));
    });
  });
}

tileloom_status tileloom_batch_load(const tileloom_files* files, const char* path,
                                    tileloom_files** recipes) {
  return create(recipes, [&] {
    const auto entries = in_turn(files, [&](const tileloom_files& own) {
      return load_batch(given_text(path, "path"), own.load_options());
    });
    auto made = std::make_shared<tileloom_files>();
    for (const BatchEntry& entry : entries.value_or(std::vector<BatchEntry>{})) {
      made->put(formatted("{:03} {}.json", made->contents.size() + 1, entry.name),
                recipe_json(entry.recipe));
    }
    return made;
  });
}

tileloom_status tileloom_recipe_load_grid(tileloom_recipe* recipe, int32_t use,
                                          const tileloom_files* files, const char* path) {
  return guarded([&] {
    checked_index(use, TILELOOM_GRID_MASK + 1, "use");
    in_turn(recipe, [&](tileloom_recipe& own) {
      Recipe changed = own.recipe;  // A failure must leave the recipe as it was.
      in_turn(files, [&](const tileloom_files& source) {
        load_grid(changed, use, given_text(path, "path"), source.load_options().resolver);
      });
      own.recipe = std::move(changed);
    });
  });
}
