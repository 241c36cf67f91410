/* c_bench RECIPE MAPS: prints the CPU seconds that so many maps of 256 by 256 take through the C
 * API.
 */
#include <time.h>

#include "../tests/c/support.h"

static double seconds() { return (double)clock() / CLOCKS_PER_SEC; }

int main(int argc, char** argv) {
  static uint16_t cells[256 * 256];
  REQUIRE(argc == 3);
  tileloom_recipe* recipe = read_recipe(argv[1]);
  tileloom_generator* generator = nullptr;
  OK(tileloom_recipe_set(recipe, "size", "256x256"));
  OK(tileloom_generator_create(recipe, &generator));
  const double began = seconds();
  for (long number = 0; number < strtol(argv[2], nullptr, 10); ++number) {
    char seed[32];
    tileloom_job* job = nullptr;
    tileloom_job_state state;
    int32_t count = 0;
    snprintf(seed, sizeof seed, "%ld", number);
    OK(tileloom_job_create(generator, seed, &job));
    tileloom_map* map = finish(job, &state);
    OK(tileloom_map_cells(map, cells, 256 * 256, &count));
    OK(tileloom_destroy(map));
  }
  printf("%f\n", seconds() - began);
  return 0;
}
