/* hash_maps LIST FOLDER: makes each map of the list from the recipes in the folder, and prints the
 * list again with the hashes that it got. */
#include <inttypes.h>

#include "support.h"

static uint64_t hash;

/* FNV-1a. Every platform that we build for is little-endian. */
static void mix(const void* data, size_t bytes) {
  for (size_t index = 0; index < bytes; ++index)
    hash = (hash ^ ((const uint8_t*)data)[index]) * 0x100000001B3;
}

static void mix_map(const tileloom_map* map) {
  static uint16_t cells[1 << 20];
  tileloom_map_info info;
  int32_t count = 0;
  OK(tileloom_map_describe(map, &info));
  OK(tileloom_map_cells(map, cells, 1 << 20, &count));
  mix(cells, count * sizeof *cells);
  mix(&info.start, sizeof info.start);
  mix(&info.exit, sizeof info.exit);
  for (int32_t index = 0; index < info.pass_count; ++index) {
    tileloom_map* pass = nullptr;
    OK(tileloom_map_pass(map, index, &pass));
    mix_map(pass);
  }
}

static void mix_mesh(const tileloom_map* map) {
  static tileloom_vertex vertices[1 << 17];
  static uint32_t indices[1 << 18];
  tileloom_mesh* mesh = nullptr;
  int32_t parts = 0;
  int32_t count = 0;
  OK(tileloom_mesh_create(map, 2.5F, &mesh));
  OK(tileloom_mesh_colors(mesh, nullptr, 0, &parts));
  for (int32_t part = 0; part < parts; ++part) {
    OK(tileloom_mesh_vertices(mesh, part, vertices, 1 << 17, &count));
    mix(vertices, count * sizeof *vertices);
    OK(tileloom_mesh_indices(mesh, part, indices, 1 << 18, &count));
    mix(indices, count * sizeof *indices);
  }
}

static tileloom_job* start_window(const tileloom_recipe* recipe, char* numbers) {
  int64_t values[6];
  for (int index = 0; index < 6; ++index)
    values[index] = strtoll(numbers + (index > 0), &numbers, 10);
  const tileloom_world_xyz origin = {values[0], values[1], values[2]};
  const tileloom_xyz size = {(int32_t)values[3], (int32_t)values[4], (int32_t)values[5]};
  tileloom_world* world = nullptr;
  tileloom_job* job = nullptr;
  OK(tileloom_world_create(recipe, 16, &world));
  OK(tileloom_world_window(world, &origin, &size, &job));
  return job;
}

/* The words are an input, and then settings. */
static void hash_line(const char* folder, char* words) {
  char path[1024];
  snprintf(path, sizeof path, "%s/%s.json", folder, strtok(words, " \n"));
  tileloom_recipe* recipe = read_recipe(path);
  OK(tileloom_recipe_set(recipe, "seed", "\xEC\x9A\xA9 7"));
  char* window = nullptr;
  int with_mesh = 0;
  for (char* word = strtok(nullptr, " \n"); word != nullptr; word = strtok(nullptr, " \n")) {
    char* value = strchr(word, '=');
    REQUIRE(value != nullptr);
    *value++ = 0;
    if (strcmp(word, "window") == 0) {
      window = value;
    } else if (strcmp(word, "mesh") == 0) {
      with_mesh = 1;
    } else {
      OK(tileloom_recipe_set(recipe, word, value));
    }
  }
  tileloom_job_state state;
  const tileloom_map* map =
      finish(window != nullptr ? start_window(recipe, window) : start(recipe, nullptr), &state);
  hash = 0xCBF29CE484222325;
  mix(&state.work, sizeof state.work);
  mix_map(map);
  if (with_mesh) mix_mesh(map);
}

int main(int argc, char** argv) {
  REQUIRE(argc == 3);
  FILE* list = fopen(argv[1], "r");
  REQUIRE(list != nullptr);
  for (char line[512]; fgets(line, sizeof line, list) != nullptr;) {
    const char* rest = strchr(line, ' ');
    if (line[0] == '#' || rest == nullptr) {
      fputs(line, stdout);
      continue;
    }
    char words[512];
    snprintf(words, sizeof words, "%s", rest);
    hash_line(argv[2], words);
    printf("%016" PRIx64 "%s", hash, rest);
  }
  fclose(list);
  return 0;
}
