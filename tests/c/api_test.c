/* Uses every function of the C API, rightly and wrongly. */
#include "support.h"

#define REFUSED(call) REQUIRE((call) == TILELOOM_BAD_ARGUMENT)
#define TEXT text, sizeof text, &count

enum { kSide = 20, kCells = kSide * kSide, kMost = 1 << 14 };

static char text[1 << 17];
static int32_t count;
static tileloom_job_state state;

static tileloom_recipe* parsed(const char* json) {
  tileloom_recipe* recipe = nullptr;
  OK(tileloom_recipe_parse(json, &recipe));
  return recipe;
}

static tileloom_recipe* maze() {
  return parsed(
      "{\"size\": [20, 20], \"seed\": \"7\", \"colors\": {\"r\": \"#ff0000\", \"b\": \"#0000ff\"}, "
      "\"tiles\": ["
      "{\"name\": \"rock\", \"edges\": \"x\", \"tags\": [\"solid\", \"old\"]},"
      "{\"name\": \"bend\", \"transforms\": \"rotate\", \"art\": [\"rb\", \"bb\"],"
      " \"edges\": {\"north\": \"o\", \"east\": \"o\", \"south\": \"x\", \"west\": \"x\"}}]}");
}

static void test_the_library_describes_itself() {
  OK(tileloom_version(TEXT));
  REQUIRE(count == (int32_t)strlen(text) + 1 && strchr(text, '.') != nullptr);
  OK(tileloom_schema(TEXT));
  REQUIRE(strstr(text, "Tileloom recipe") != nullptr);
  int32_t parameters = 0;
  OK(tileloom_parameter_count(&parameters));
  OK(tileloom_parameter_text(0, TILELOOM_PARAMETER_DEFAULT, TEXT));
  REQUIRE(strcmp(text, "48x48") == 0);
  OK(tileloom_parameter_text(parameters - 1, TILELOOM_PARAMETER_SCOPE, TEXT));
  REQUIRE(strcmp(text, "cave") == 0);
  REFUSED(tileloom_parameter_text(parameters, 0, TEXT));
  REFUSED(tileloom_parameter_text(0, 5, TEXT));
}

static void test_buffers_are_never_overrun() {
  char small[4] = "abc";
  OK(tileloom_schema(nullptr, 0, &count));
  REQUIRE(count > 1000);
  REQUIRE(tileloom_schema(small, 3, &count) == TILELOOM_SHORT_BUFFER && strcmp(small, "abc") == 0);
  REQUIRE(tileloom_last_error(small, 3, &count) == TILELOOM_SHORT_BUFFER);
  REQUIRE(strstr(last_error(), "holds 3 items") != nullptr &&
          count == (int32_t)strlen(last_error()) + 1);
  REFUSED(tileloom_schema(nullptr, 5, &count));
  REFUSED(tileloom_schema(small, -1, &count));
  REFUSED(tileloom_schema(small, 3, nullptr));
}

static void test_wrong_handles_are_errors() {
  tileloom_recipe* recipe = maze();
  tileloom_generator* generator = (tileloom_generator*)recipe;
  tileloom_job* job = nullptr;
  REFUSED(tileloom_job_create(generator, "", &job));
  REFUSED(tileloom_job_create(nullptr, "", &job));
  REFUSED(tileloom_job_cancel((tileloom_job*)text));
  REFUSED(tileloom_generator_create(recipe, nullptr));
  REFUSED(tileloom_recipe_set(recipe, nullptr, "1"));
  OK(tileloom_destroy(recipe));
  REFUSED(tileloom_destroy(recipe));
  OK(tileloom_destroy(nullptr));
  REFUSED(tileloom_generator_create(recipe, &generator));
  REQUIRE(generator == nullptr && strstr(last_error(), "the recipe is destroyed") != nullptr);
  REFUSED(tileloom_recipe_parse(nullptr, &recipe));
  REQUIRE(tileloom_recipe_parse("{\"sise\": 1}", &recipe) == TILELOOM_BAD_INPUT);
  REQUIRE(strstr(last_error(), "did you mean \"size\"") != nullptr);
}

static void test_changes_add_up_to_the_map() {
  tileloom_recipe* recipe = maze();
  tileloom_job* job = start(recipe, nullptr);
  tileloom_map* map = nullptr;
  tileloom_map_info info;
  REFUSED(tileloom_job_map(job, &map));
  REFUSED(tileloom_job_advance(job, -1, &state));
  OK(tileloom_job_preview(job, &map));
  OK(tileloom_map_describe(map, &info));
  REQUIRE(info.tile_count == 6);
  OK(tileloom_destroy(map));

  int32_t known[kCells] = {0};
  tileloom_change changes[7];
  int slices = 0;
  for (state.outcome = TILELOOM_RUNNING; state.outcome == TILELOOM_RUNNING; ++slices) {
    OK(tileloom_job_advance(job, 100, &state));
    do {
      OK(tileloom_job_changes(job, changes, 7, &count));
      for (int index = 0; index < count; ++index) known[changes[index].cell] = changes[index].tile;
    } while (count == 7);
  }
  REQUIRE(slices > 5 && state.outcome == TILELOOM_SOLVED && state.decisions > 0);
  map = finish(job, &state);
  uint16_t cells[kCells];
  OK(tileloom_map_cells(map, cells, kCells, &count));
  for (int cell = 0; cell < kCells; ++cell) REQUIRE(cells[cell] == known[cell]);
  OK(tileloom_map_seed(map, TEXT));
  REQUIRE(strcmp(text, "7") == 0);

  tileloom_tile_info tile;
  tileloom_color art[4];
  OK(tileloom_map_tile(map, 2, &tile));
  OK(tileloom_map_tile_art(map, 2, art, 4, &count));
  REQUIRE(tile.rotation == 90 && tile.art_size.x == 2 && art[1].red == 255 && art[0].blue == 255);
  OK(tileloom_map_tile_text(map, 0, TILELOOM_TILE_TAGS, TEXT));
  REQUIRE(strcmp(text, "solid\nold") == 0);
  REFUSED(tileloom_map_tile(map, 5, &tile));

  const tileloom_xyz west = {-kSide, 0, 0};
  tileloom_diagnosis* diagnosis = nullptr;
  tileloom_diagnosis_info found;
  OK(tileloom_recipe_add_neighbor(recipe, &west, map));
  OK(tileloom_recipe_json(recipe, TEXT));
  REQUIRE(strstr(text, "beside") != nullptr);
  OK(tileloom_verify(recipe, map, &diagnosis));
  OK(tileloom_diagnosis_describe(diagnosis, &found));
  OK(tileloom_finding_text(diagnosis, 0, TILELOOM_FINDING_MESSAGE, TEXT));
  REQUIRE(found.fault_count > 0 && strstr(text, "beside it") != nullptr);
}

static void test_a_job_does_not_depend_on_those_before_it() {
  tileloom_generator* generator = nullptr;
  OK(tileloom_generator_create(maze(), &generator));
  const char* const seeds[] = {"1", "2", "1"};
  uint16_t cells[3][kCells];
  tileloom_job_state ends[3];
  for (int turn = 0; turn < 3; ++turn) {
    tileloom_job* job = nullptr;
    OK(tileloom_job_create(generator, seeds[turn], &job));
    tileloom_change change;
    OK(tileloom_job_changes(job, &change, 1, &count));
    REQUIRE(count == 0);
    OK(tileloom_job_advance(job, INT32_MAX, &ends[turn]));
    tileloom_map* map = nullptr;
    OK(tileloom_job_map(job, &map));
    OK(tileloom_destroy(job));
    OK(tileloom_map_cells(map, cells[turn], kCells, &count));
  }
  REQUIRE(memcmp(cells[0], cells[2], sizeof cells[0]) == 0 && ends[0].work == ends[2].work);
  REQUIRE(memcmp(cells[0], cells[1], sizeof cells[0]) != 0);
}

static void test_a_job_that_ends_without_a_map_says_why() {
  tileloom_job* job = start(maze(), "1");
  OK(tileloom_job_cancel(job));
  OK(tileloom_job_advance(job, 0, &state));
  OK(tileloom_job_message(job, TEXT));
  REQUIRE(state.outcome == TILELOOM_GAVE_UP && strstr(text, "cancelled") != nullptr);

  tileloom_recipe* rock = parsed("{\"cave\": {\"fill\": 100}}");
  OK(tileloom_job_advance(start(rock, "1"), INT32_MAX, &state));
  REQUIRE(state.outcome == TILELOOM_IMPOSSIBLE);
  tileloom_diagnosis* diagnosis = nullptr;
  OK(tileloom_diagnose(rock, &diagnosis));
  OK(tileloom_finding_text(diagnosis, 0, TILELOOM_FINDING_KIND, TEXT));
  REQUIRE(strcmp(text, "impossible") == 0);
}

static void test_a_cave_has_a_level_and_geometry() {
  static tileloom_vertex vertices[kMost];
  static uint32_t indices[kMost];
  static tileloom_outline_point points[kMost];
  tileloom_recipe* recipe = parsed("{\"cave\": {\"min_room\": 5}}");
  OK(tileloom_recipe_set(recipe, "fill", "55"));
  REQUIRE(tileloom_recipe_set(recipe, "fill", "155") == TILELOOM_BAD_INPUT);
  tileloom_map* map = finish(start(recipe, "1"), &state);
  tileloom_map_info info;
  tileloom_room rooms[64];
  tileloom_passage passages[64];
  int32_t room_count = 0;
  OK(tileloom_map_describe(map, &info));
  OK(tileloom_map_rooms(map, rooms, 64, &room_count));
  OK(tileloom_map_passages(map, passages, 64, &count));
  REQUIRE(info.has_level && room_count > 1 && count == room_count - 1 && rooms[0].cells >= 5);
  OK(tileloom_map_outlines(map, points, kMost, &count));
  REQUIRE(count > 8 && !points[0].is_last && points[count - 1].is_last);

  tileloom_mesh* mesh = nullptr;
  REQUIRE(tileloom_mesh_create(map, -1, &mesh) == TILELOOM_BAD_INPUT);
  OK(tileloom_mesh_create(map, 2, &mesh));
  OK(tileloom_destroy(map));
  OK(tileloom_mesh_colors(mesh, nullptr, 0, &count));
  REQUIRE(count == 3);
  OK(tileloom_mesh_name(mesh, 2, TEXT));
  OK(tileloom_mesh_vertices(mesh, 2, vertices, kMost, &count));
  OK(tileloom_mesh_indices(mesh, 2, indices, kMost, &count));
  REQUIRE(strcmp(text, "top") == 0 && vertices[indices[count - 1]].position[1] == 2);
  REFUSED(tileloom_mesh_name(mesh, 3, TEXT));
}

static void test_routes_and_passes_are_reached() {
  tileloom_map* map =
      finish(start(parsed("{\"size\": [5, 1], \"tiles\": [{\"name\": \"a\", \"edges\": 0}],"
                          "\"constraints\": [{\"type\": \"connected\", \"tiles\": [\"a\"], "
                          "\"points\": [[0, 0], [4, 0]]}],"
                          "\"passes\": [{\"tiles\": [{\"name\": \"hut\", \"edges\": 0}]}]}"),
                   ""),
             &state);
  tileloom_xyz route[5];
  tileloom_map* pass = nullptr;
  OK(tileloom_map_route(map, route, 5, &count));
  REQUIRE(count == 5 && route[4].x == 4);
  REFUSED(tileloom_map_pass(map, 1, &pass));
  OK(tileloom_map_pass(map, 0, &pass));
  OK(tileloom_destroy(map));
  OK(tileloom_map_tile_text(pass, 0, TILELOOM_TILE_NAME, TEXT));
  REQUIRE(strcmp(text, "hut") == 0);
}

static void test_a_stream_gives_the_windows_of_its_world() {
  const tileloom_xyz size = {kSide, kSide, 1};
  const tileloom_world_xyz far = {-5000000001, 7, 0};
  tileloom_world* world = nullptr;
  tileloom_stream* stream = nullptr;
  tileloom_job* job = nullptr;
  tileloom_map* chunk = nullptr;
  tileloom_world_xyz origin;
  int32_t event = 0;
  OK(tileloom_world_create(maze(), 1, &world));
  OK(tileloom_world_depth(world, &count));
  REQUIRE(count == 1);
  REQUIRE(tileloom_stream_create(world, &size, -1, 0, &stream) == TILELOOM_BAD_INPUT);
  OK(tileloom_stream_create(world, &size, 0, 0, &stream));
  OK(tileloom_stream_move(stream, &far));
  OK(tileloom_stream_advance(stream, INT32_MAX, &count));
  OK(tileloom_stream_poll(stream, &event, &origin, &chunk));
  REQUIRE(count == 0 && event == TILELOOM_CHUNK_READY && origin.x == -5000000020 && origin.y == 0);

  uint16_t streamed[kCells];
  uint16_t asked[kCells];
  OK(tileloom_world_window(world, &origin, &size, &job));
  REFUSED(tileloom_job_changes(job, nullptr, 0, &count));
  OK(tileloom_map_cells(chunk, streamed, kCells, &count));
  OK(tileloom_map_cells(finish(job, &state), asked, kCells, &count));
  REQUIRE(memcmp(streamed, asked, sizeof asked) == 0);

  origin.x = 0;
  OK(tileloom_stream_move(stream, &origin));
  OK(tileloom_stream_cancel(stream));
  OK(tileloom_stream_advance(stream, 0, &count));
  OK(tileloom_stream_poll(stream, &event, &origin, &chunk));
  REQUIRE(count == 0 && event == TILELOOM_CHUNK_GONE && chunk == nullptr);
}

int main() {
  test_the_library_describes_itself();
  test_buffers_are_never_overrun();
  test_wrong_handles_are_errors();
  test_changes_add_up_to_the_map();
  test_a_job_does_not_depend_on_those_before_it();
  test_a_job_that_ends_without_a_map_says_why();
  test_a_cave_has_a_level_and_geometry();
  test_routes_and_passes_are_reached();
  test_a_stream_gives_the_windows_of_its_world();
  return 0;
}
