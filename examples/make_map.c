/* Prints a small cave, through the C API. */
#include <stdio.h>
#include <tileloom/tileloom.h>

enum { kWidth = 60, kHeight = 20 };

int main() {
  tileloom_recipe* recipe = nullptr;
  tileloom_generator* generator = nullptr;
  tileloom_job* job = nullptr;
  tileloom_map* map = nullptr;
  tileloom_job_state state;
  uint16_t cells[kWidth * kHeight];
  int32_t count = 0;

  const int failed = tileloom_recipe_parse("{\"size\": [60, 20], \"cave\": {}}", &recipe) ||
                     tileloom_generator_create(recipe, &generator) ||
                     tileloom_job_create(generator, "hello", &job) ||
                     tileloom_job_advance(job, INT32_MAX, &state) || tileloom_job_map(job, &map) ||
                     tileloom_map_cells(map, cells, kWidth * kHeight, &count);
  for (int cell = 0; !failed && cell < count; ++cell)
    printf("%c%s", cells[cell] == 0 ? '.' : '#', cell % kWidth == kWidth - 1 ? "\n" : "");
  if (failed) {
    char error[4096];
    tileloom_last_error(error, sizeof error, &count);
    fprintf(stderr, "%s\n", error);
  }

  tileloom_destroy(map);
  tileloom_destroy(job);
  tileloom_destroy(generator);
  tileloom_destroy(recipe);
  return failed;
}
