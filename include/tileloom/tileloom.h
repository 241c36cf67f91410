/* Tileloom's C API. docs/c-api.md has a guide.
 *
 * Every function returns TILELOOM_OK or an error, whose text tileloom_last_error() then gives. A
 * map that cannot be made is no error, but an outcome.
 *
 * Handles are not pointers to memory: one that is null, destroyed or of another kind is an error.
 * The caller destroys each handle that it is given, in any order. Any thread may use any handle,
 * and calls on one job, stream or recipe take turns.
 *
 * The caller owns every buffer. A function that takes `buffer, capacity, count` sets the count of
 * items that there are. With a capacity of 0 it does no more; with too little it writes nothing,
 * and returns TILELOOM_SHORT_BUFFER. Text is UTF-8, and its count includes the closing 0.
 *
 * x runs east, y south and z up. Cells are listed x fastest, then y, then z. */
#ifndef TILELOOM_H
#define TILELOOM_H

/* NOLINTBEGIN(modernize-*, performance-enum-size): this is C. */
#include <stdint.h>

#ifndef TILELOOM_BUILDING
#define TILELOOM_API
#else
#ifdef _WIN32
#define TILELOOM_API __declspec(dllexport)
#else
#define TILELOOM_API __attribute__((visibility("default"), used))
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t tileloom_status;
enum {
  TILELOOM_OK,
  TILELOOM_BAD_INPUT,    /* A recipe, setting or request that makes no sense. */
  TILELOOM_BAD_ARGUMENT, /* A null, a wrong handle, an index out of range, or a call out of turn. */
  TILELOOM_SHORT_BUFFER,
  TILELOOM_NO_MEMORY,
  TILELOOM_INTERNAL_ERROR
};

typedef struct tileloom_recipe tileloom_recipe;
typedef struct tileloom_generator tileloom_generator;
typedef struct tileloom_job tileloom_job;
typedef struct tileloom_map tileloom_map;
typedef struct tileloom_mesh tileloom_mesh;
typedef struct tileloom_world tileloom_world;
typedef struct tileloom_stream tileloom_stream;
typedef struct tileloom_diagnosis tileloom_diagnosis;

/* A cell, or a size. */
typedef struct {
  int32_t x, y, z;
} tileloom_xyz;
typedef struct {
  int64_t x, y, z;
} tileloom_world_xyz;
typedef struct {
  uint8_t red, green, blue, alpha;
} tileloom_color;

TILELOOM_API tileloom_status tileloom_version(char* buffer, int32_t capacity, int32_t* count);
/* That of the last call on this thread that failed, other than this one. */
TILELOOM_API tileloom_status tileloom_last_error(char* buffer, int32_t capacity, int32_t* count);
/* Takes a handle of any kind, or null. Destroying a job cancels it. */
TILELOOM_API tileloom_status tileloom_destroy(const void* handle);

/* Parameters: the settings of a recipe that can be given as a line of text. */

enum {
  TILELOOM_PARAMETER_NAME,
  TILELOOM_PARAMETER_HELP,
  TILELOOM_PARAMETER_SYNTAX, /* Such as "WxH[xD]", "1..8" or "a|b"; empty for a switch. */
  TILELOOM_PARAMETER_DEFAULT,
  TILELOOM_PARAMETER_SCOPE /* "any", "rules", "sample" or "cave". */
};
TILELOOM_API tileloom_status tileloom_parameter_count(int32_t* count);
TILELOOM_API tileloom_status tileloom_parameter_text(int32_t index, int32_t field, char* buffer,
                                                     int32_t capacity, int32_t* count);
/* The JSON Schema of a recipe. */
TILELOOM_API tileloom_status tileloom_schema(char* buffer, int32_t capacity, int32_t* count);

/* Recipes. */

/* The JSON must stand alone, as `tileloom import` writes it. */
TILELOOM_API tileloom_status tileloom_recipe_parse(const char* json, tileloom_recipe** recipe);
TILELOOM_API tileloom_status tileloom_recipe_set(tileloom_recipe* recipe, const char* parameter,
                                                 const char* text);
/* Has the recipe fit against a finished map, whose first cell lies `at`. */
TILELOOM_API tileloom_status tileloom_recipe_add_neighbor(tileloom_recipe* recipe,
                                                          const tileloom_xyz* at,
                                                          const tileloom_map* map);
TILELOOM_API tileloom_status tileloom_recipe_json(const tileloom_recipe* recipe, char* buffer,
                                                  int32_t capacity, int32_t* count);

/* Jobs. */

/* Compiles the recipe as it is now, for any number of jobs. */
TILELOOM_API tileloom_status tileloom_generator_create(const tileloom_recipe* recipe,
                                                       tileloom_generator** generator);
/* A null seed stands for the recipe's. */
TILELOOM_API tileloom_status tileloom_job_create(const tileloom_generator* generator,
                                                 const char* seed, tileloom_job** job);

enum { TILELOOM_RUNNING, TILELOOM_SOLVED, TILELOOM_IMPOSSIBLE, TILELOOM_GAVE_UP };
typedef struct {
  int32_t outcome;
  float progress; /* From 0 to 1. It falls when work is undone. */
  int64_t work, decisions, conflicts, repairs, restarts, mismatches;
} tileloom_job_state;

/* Does about `work` units, each some tens of nanoseconds, or none for 0. Slicing never changes the
 * map. */
TILELOOM_API tileloom_status tileloom_job_advance(tileloom_job* job, int32_t work,
                                                  tileloom_job_state* state);
/* Ends the job as TILELOOM_GAVE_UP, unless it has ended already. */
TILELOOM_API tileloom_status tileloom_job_cancel(tileloom_job* job);
/* Why the job has no map, for people. Empty while it runs, and if it is solved. */
TILELOOM_API tileloom_status tileloom_job_message(tileloom_job* job, char* buffer, int32_t capacity,
                                                  int32_t* count);
/* Once the job is solved. */
TILELOOM_API tileloom_status tileloom_job_map(tileloom_job* job, tileloom_map** map);
/* The map so far, with a further tile for each blend of candidates. Not for a window. */
TILELOOM_API tileloom_status tileloom_job_preview(tileloom_job* job, tileloom_map** map);

typedef struct {
  int32_t cell;
  int32_t tile; /* -1 if the cell is undecided again. */
} tileloom_change;

/* The cells that differ from what earlier calls gave. Unlike the others, this fills as much of the
 * buffer as it can, counts that, and keeps the rest for the next call. Not for a window. */
TILELOOM_API tileloom_status tileloom_job_changes(tileloom_job* job, tileloom_change* buffer,
                                                  int32_t capacity, int32_t* count);

/* Maps. */

typedef struct {
  tileloom_world_xyz origin; /* 0 unless it is a window of a world. */
  tileloom_xyz size;
  int32_t tile_count;
  int32_t pass_count;
  int32_t has_level; /* 1 for a finite cave that is not raw: it has a start and an exit. */
  tileloom_xyz start, exit;
} tileloom_map_info;

/* To place a tile, mirror its source left to right if asked, and then turn it. */
typedef struct {
  int32_t rotation; /* Degrees clockwise. */
  int32_t mirrored;
  tileloom_color color;
  tileloom_xyz part, piece_size; /* Which cell it is of a piece, and of how many. */
  tileloom_xyz art_size;         /* In pixels or voxels; 0 for a plain colour. */
} tileloom_tile_info;

/* Tags come one to a line. */
enum { TILELOOM_TILE_NAME, TILELOOM_TILE_SOURCE, TILELOOM_TILE_TAGS, TILELOOM_TILE_SYMBOL };

typedef struct {
  tileloom_xyz corner, size, center;
  int32_t cells;
} tileloom_room;
typedef struct {
  tileloom_xyz from, to;
  int32_t from_room, to_room;
} tileloom_passage;

TILELOOM_API tileloom_status tileloom_map_describe(const tileloom_map* map,
                                                   tileloom_map_info* info);
TILELOOM_API tileloom_status tileloom_map_seed(const tileloom_map* map, char* buffer,
                                               int32_t capacity, int32_t* count);
/* The index of each cell's tile. */
TILELOOM_API tileloom_status tileloom_map_cells(const tileloom_map* map, uint16_t* buffer,
                                                int32_t capacity, int32_t* count);
TILELOOM_API tileloom_status tileloom_map_tile(const tileloom_map* map, int32_t tile,
                                               tileloom_tile_info* info);
TILELOOM_API tileloom_status tileloom_map_tile_text(const tileloom_map* map, int32_t tile,
                                                    int32_t field, char* buffer, int32_t capacity,
                                                    int32_t* count);
/* Already turned and mirrored, and in the order of cells. */
TILELOOM_API tileloom_status tileloom_map_tile_art(const tileloom_map* map, int32_t tile,
                                                   tileloom_color* buffer, int32_t capacity,
                                                   int32_t* count);
TILELOOM_API tileloom_status tileloom_map_pass(const tileloom_map* map, int32_t index,
                                               tileloom_map** pass);
/* From the start to the exit of a connected constraint. */
TILELOOM_API tileloom_status tileloom_map_route(const tileloom_map* map, tileloom_xyz* buffer,
                                                int32_t capacity, int32_t* count);
TILELOOM_API tileloom_status tileloom_map_rooms(const tileloom_map* map, tileloom_room* buffer,
                                                int32_t capacity, int32_t* count);
TILELOOM_API tileloom_status tileloom_map_passages(const tileloom_map* map,
                                                   tileloom_passage* buffer, int32_t capacity,
                                                   int32_t* count);

/* Geometry, at one unit to a cell, as tileloom/mesh.hpp describes it. */

/* The points of each closed outline come in turn, and the last of each has `is_last` set to 1. */
typedef struct {
  float x, y;
  int32_t is_last;
} tileloom_outline_point;
/* Right-handed: x is east, y up and z south. */
typedef struct {
  float position[3], normal[3], uv[2];
} tileloom_vertex;

TILELOOM_API tileloom_status tileloom_map_outlines(const tileloom_map* map,
                                                   tileloom_outline_point* buffer, int32_t capacity,
                                                   int32_t* count);
/* Its parts are "floor", "walls" and "top", where they have triangles, or one for each colour of
 * voxels. */
TILELOOM_API tileloom_status tileloom_mesh_create(const tileloom_map* map, float wall_height,
                                                  tileloom_mesh** mesh);
/* The colour of each part. */
TILELOOM_API tileloom_status tileloom_mesh_colors(const tileloom_mesh* mesh, tileloom_color* buffer,
                                                  int32_t capacity, int32_t* count);
TILELOOM_API tileloom_status tileloom_mesh_name(const tileloom_mesh* mesh, int32_t part,
                                                char* buffer, int32_t capacity, int32_t* count);
TILELOOM_API tileloom_status tileloom_mesh_vertices(const tileloom_mesh* mesh, int32_t part,
                                                    tileloom_vertex* buffer, int32_t capacity,
                                                    int32_t* count);
/* Three to a triangle, anticlockwise from the front. */
TILELOOM_API tileloom_status tileloom_mesh_indices(const tileloom_mesh* mesh, int32_t part,
                                                   uint32_t* buffer, int32_t capacity,
                                                   int32_t* count);

/* Endless worlds. */

TILELOOM_API tileloom_status tileloom_world_create(const tileloom_recipe* recipe,
                                                   int32_t cache_megabytes, tileloom_world** world);
/* The number of layers, or 0 if it is endless upward. */
TILELOOM_API tileloom_status tileloom_world_depth(const tileloom_world* world, int32_t* depth);
/* If the rules make no world, the job says why. */
TILELOOM_API tileloom_status tileloom_world_window(const tileloom_world* world,
                                                   const tileloom_world_xyz* origin,
                                                   const tileloom_xyz* size, tileloom_job** job);

enum { TILELOOM_NO_EVENT, TILELOOM_CHUNK_READY, TILELOOM_CHUNK_GONE };

/* The radii are in chunks. tileloom/stream.hpp has the details. */
TILELOOM_API tileloom_status tileloom_stream_create(const tileloom_world* world,
                                                    const tileloom_xyz* chunk_size, int32_t radius,
                                                    int32_t radius_up, tileloom_stream** stream);
TILELOOM_API tileloom_status tileloom_stream_move(tileloom_stream* stream,
                                                  const tileloom_world_xyz* point);
TILELOOM_API tileloom_status tileloom_stream_cancel(tileloom_stream* stream);
/* Does about `work` units, or none for 0, and counts the chunks that still wait. */
TILELOOM_API tileloom_status tileloom_stream_advance(tileloom_stream* stream, int32_t work,
                                                     int32_t* waiting);
/* Takes the oldest event. `map` is set to null unless a chunk is ready. */
TILELOOM_API tileloom_status tileloom_stream_poll(tileloom_stream* stream, int32_t* event,
                                                  tileloom_world_xyz* origin, tileloom_map** map);

/* Diagnosis. */

typedef struct {
  int32_t finding_count, fault_count; /* Faults come first, and then notes. */
  int32_t tiles, live_tiles;
  tileloom_xyz torus; /* A small map that wraps; 0 if none was found. */
  float conflict_rate;
} tileloom_diagnosis_info;

/* Tiles come one to a line. */
enum { TILELOOM_FINDING_KIND, TILELOOM_FINDING_MESSAGE, TILELOOM_FINDING_TILES };

TILELOOM_API tileloom_status tileloom_diagnose(const tileloom_recipe* recipe,
                                               tileloom_diagnosis** diagnosis);
/* Checks a map against a recipe. Its first 20 faults are findings of the kind "invalid". */
TILELOOM_API tileloom_status tileloom_verify(const tileloom_recipe* recipe, const tileloom_map* map,
                                             tileloom_diagnosis** diagnosis);
TILELOOM_API tileloom_status tileloom_diagnosis_describe(const tileloom_diagnosis* diagnosis,
                                                         tileloom_diagnosis_info* info);
TILELOOM_API tileloom_status tileloom_finding_text(const tileloom_diagnosis* diagnosis,
                                                   int32_t finding, int32_t field, char* buffer,
                                                   int32_t capacity, int32_t* count);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, performance-enum-size) */

#endif
