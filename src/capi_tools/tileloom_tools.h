/* What an editor needs besides tileloom.h, whose conventions these functions keep: the file
 * formats, and a look inside rules and jobs. Only the JavaScript package's module has them. */
#ifndef TILELOOM_TOOLS_H
#define TILELOOM_TOOLS_H

#include "tileloom/tileloom.h"

/* NOLINTBEGIN(modernize-*, performance-enum-size): this is C. */
#ifdef __cplusplus
extern "C" {
#endif

/* Files in memory, by path. They find one another as they would on a disk. */
typedef struct tileloom_files tileloom_files;
typedef struct tileloom_rules tileloom_rules;

TILELOOM_API tileloom_status tileloom_files_create(tileloom_files** files);
TILELOOM_API tileloom_status tileloom_files_put(tileloom_files* files, const char* path,
                                                const char* bytes, int32_t size);
/* They are in the order of their paths. */
TILELOOM_API tileloom_status tileloom_files_count(const tileloom_files* files, int32_t* count);
TILELOOM_API tileloom_status tileloom_files_path(const tileloom_files* files, int32_t index,
                                                 char* buffer, int32_t capacity, int32_t* count);
TILELOOM_API tileloom_status tileloom_files_bytes(const tileloom_files* files, int32_t index,
                                                  char* buffer, int32_t capacity, int32_t* count);

/* Reading. */

/* `paths` is a file or a folder, or several examples, one to a line. The rest are the command
 * line's
 * --subset, --sheet and --tile-size; empty, 0 and zeros leave them out. */
TILELOOM_API tileloom_status tileloom_recipe_load(const tileloom_files* files, const char* paths,
                                                  const char* subset, int32_t sheet,
                                                  const tileloom_xyz* tile_size,
                                                  tileloom_recipe** recipe);
/* A recipe for each entry of the original WaveFunctionCollapse's batch file. There are none if it
 * is another kind of file. */
TILELOOM_API tileloom_status tileloom_batch_load(const tileloom_files* files, const char* path,
                                                 tileloom_files** recipes);

/* The command line's --from, --dress and --mask. */
enum { TILELOOM_GRID_FROM, TILELOOM_GRID_DRESS, TILELOOM_GRID_MASK };
TILELOOM_API tileloom_status tileloom_recipe_load_grid(tileloom_recipe* recipe, int32_t use,
                                                       const tileloom_files* files,
                                                       const char* path);

/* Writing. */

enum { TILELOOM_VIEW_AUTO, TILELOOM_VIEW_ISOMETRIC, TILELOOM_VIEW_LAYERS };
typedef struct {
  int32_t scale; /* 0 picks one. */
  int32_t view;
  float wall_height;
} tileloom_save_options;

/* As `tileloom import` writes it, with Tiled's paths relative to the root of the files. */
TILELOOM_API tileloom_status tileloom_recipe_import(const tileloom_recipe* recipe, char* buffer,
                                                    int32_t capacity, int32_t* count);
/* Fails, and says why, if the format of the path's extension cannot hold the map. */
TILELOOM_API tileloom_status tileloom_map_require_writable(const tileloom_map* map,
                                                           const char* path,
                                                           const tileloom_save_options* options);
/* The file, and for Tiled perhaps an atlas. */
TILELOOM_API tileloom_status tileloom_map_write(const tileloom_map* map, const char* path,
                                                const tileloom_save_options* options,
                                                tileloom_files** files);
/* A GIF of the making of the recipe's map. */
TILELOOM_API tileloom_status tileloom_animation_write(const tileloom_recipe* recipe,
                                                      const char* path,
                                                      const tileloom_save_options* options,
                                                      tileloom_files** files);

/* Looking. */

/* Sets `applies` to 1 if the parameter is for this kind of recipe. */
TILELOOM_API tileloom_status tileloom_recipe_takes(const tileloom_recipe* recipe, int32_t parameter,
                                                   int32_t* applies);
/* One layer, with a tile for each stack of tiles that the map and its passes have. */
TILELOOM_API tileloom_status tileloom_map_stacked(const tileloom_map* map, tileloom_map** stacked);

/* The entropy of each cell's candidates, in bits. There are none for a cave or a window. */
TILELOOM_API tileloom_status tileloom_job_entropies(tileloom_job* job, float* buffer,
                                                    int32_t capacity, int32_t* count);
/* While it runs, the cell of the latest conflict. Then the cell at which it failed, or those of its
 * mismatches. */
TILELOOM_API tileloom_status tileloom_job_conflicts(tileloom_job* job, tileloom_xyz* buffer,
                                                    int32_t capacity, int32_t* count);

/* Compiles a recipe's tiles or sample alone. Rules that are one-sided are not refused. */
TILELOOM_API tileloom_status tileloom_rules_create(const tileloom_recipe* recipe,
                                                   tileloom_rules** rules);
/* A map of one row, with each tile in turn. */
TILELOOM_API tileloom_status tileloom_rules_tiles(const tileloom_rules* rules, tileloom_map** map);
/* The tiles that may lie on a side of one: 0 to 5 for north, east, south, west, up and down. */
TILELOOM_API tileloom_status tileloom_rules_beside(const tileloom_rules* rules, int32_t tile,
                                                   int32_t side, uint16_t* buffer, int32_t capacity,
                                                   int32_t* count);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, performance-enum-size) */

#endif
