/* What the C programs share. Each ends at the first thing that is wrong. */
#ifndef TILELOOM_TEST_SUPPORT_H
#define TILELOOM_TEST_SUPPORT_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tileloom/tileloom.h>

static inline const char* last_error() {
  static char text[4096];
  int32_t count = 0;
  tileloom_last_error(text, sizeof text, &count);
  return text;
}

static inline void require(int holds, const char* claim, int line) {
  if (holds) return;
  fprintf(stderr, "line %d: %s does not hold. The last error was: %s\n", line, claim, last_error());
  exit(1);
}

#define REQUIRE(claim) require(claim, #claim, __LINE__)
#define OK(call) REQUIRE((call) == TILELOOM_OK)

static inline tileloom_recipe* read_recipe(const char* path) {
  static char json[1 << 23];
  FILE* file = fopen(path, "rb");
  REQUIRE(file != nullptr);
  json[fread(json, 1, sizeof json - 1, file)] = 0;
  fclose(file);
  tileloom_recipe* recipe = nullptr;
  OK(tileloom_recipe_parse(json, &recipe));
  return recipe;
}

/* Destroys the job. */
static inline tileloom_map* finish(tileloom_job* job, tileloom_job_state* state) {
  tileloom_map* map = nullptr;
  OK(tileloom_job_advance(job, INT32_MAX, state));
  OK(tileloom_job_map(job, &map));
  OK(tileloom_destroy(job));
  return map;
}

static inline tileloom_job* start(const tileloom_recipe* recipe, const char* seed) {
  tileloom_generator* generator = nullptr;
  tileloom_job* job = nullptr;
  OK(tileloom_generator_create(recipe, &generator));
  OK(tileloom_job_create(generator, seed, &job));
  OK(tileloom_destroy(generator));
  return job;
}

#endif
