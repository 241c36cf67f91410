#include <sstream>

#include "memory_files.hpp"
#include "objects.hpp"

using namespace tileloom;
using namespace tileloom::capi;

namespace {

SaveOptions options_of(const tileloom_save_options* options) {
  const auto [scale, view, wall_height] = given(options, "options");
  return {scale,
          {wall_height},
          static_cast<View>(checked_index(view, TILELOOM_VIEW_LAYERS + 1, "view"))};
}

std::shared_ptr<tileloom_files> written(const std::vector<OutputFile>& outputs) {
  auto files = std::make_shared<tileloom_files>();
  for (const auto& [path, write] : outputs) {
    std::ostringstream out;
    out.exceptions(std::ios::badbit);  // Or running out of memory would cut the file short.
    write(out);
    files->put(path, std::move(out).str());
  }
  return files;
}

}  // namespace

tileloom_status tileloom_recipe_import(const tileloom_recipe* recipe, char* buffer,
                                       int32_t capacity, int32_t* count) {
  return guarded([&] {
    in_turn(recipe, [&](const tileloom_recipe& own) {
      deliver_text(recipe_json_in({}, own.recipe), buffer, capacity, count);
    });
  });
}

tileloom_status tileloom_map_require_writable(const tileloom_map* map, const char* path,
                                              const tileloom_save_options* options) {
  return guarded([&] {
    const auto own = open(map)->map;
    require_writable(own->size, *own->palette, map_format(given_text(path, "path")),
                     options_of(options));
  });
}

tileloom_status tileloom_map_write(const tileloom_map* map, const char* path,
                                   const tileloom_save_options* options, tileloom_files** files) {
  return create(files, [&] {
    const auto own = open(map)->map;
    return written(files_of(*own, given_text(path, "path"), options_of(options)));
  });
}

tileloom_status tileloom_animation_write(const tileloom_recipe* recipe, const char* path,
                                         const tileloom_save_options* options,
                                         tileloom_files** files) {
  return create(files, [&] {
    return in_turn(recipe, [&](const tileloom_recipe& own) {
      const auto animate = [&](std::ostream& out) {
        write_animation(Generator(own.recipe), own.recipe.seed, out, options_of(options));
      };
      return written({{given_text(path, "path"), animate}});
    });
  });
}
