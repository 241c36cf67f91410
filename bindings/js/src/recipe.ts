import { type Diagnosis, type Finding, takeDiagnosis } from "./diagnosis.js";
import { TileloomError } from "./error.js";
import {
  type Files,
  type SaveOptions,
  saveOptions,
  takeFiles,
  withFiles,
  type WrittenFiles,
} from "./files.js";
import { Handle } from "./handle.js";
import { Generator, type Result } from "./job.js";
import { type Parameter, parametersOf } from "./parameters.js";
import { Rules } from "./rules.js";
import { int32, xyz, type XyzLike } from "./structs.js";
import type { TileMap } from "./tile-map.js";
import { World } from "./world.js";

/** The command line's flags of these names. */
const GRID_USES = ["from", "dress", "mask"] as const;
export type GridUse = (typeof GRID_USES)[number];

/** Room for most recipes, so that they are written only once. */
const USUAL_JSON_BYTES = 1 << 21;

/** Everything that decides a map. */
export class Recipe extends Handle {
  /** Sets a parameter, as the flag of that name does. */
  set(parameter: string, value: string | number | boolean): this {
    this.native.call("recipe_set", [this.id, parameter, String(value)]);
    return this;
  }

  /** Those that are for this kind of recipe. */
  parameters(): Parameter[] {
    return parametersOf(this.native).filter(
      (_, index) => this.native.integer("recipe_takes", [this.id, index]) !== 0,
    );
  }

  /** Has the recipe fit against a finished map, whose first cell lies `at`. */
  addNeighbor(at: XyzLike, map: TileMap): this {
    this.native.call("recipe_add_neighbor", [this.id, xyz(at, 0, "the place"), this.#idOf(map)]);
    return this;
  }

  /** Keeps the painted cells of a map, dresses a grid of terrains, or masks a cave. */
  loadGrid(use: GridUse, files: Files, path: string): this {
    withFiles(this.native, files, (set) =>
      this.native.call("recipe_load_grid", [this.id, GRID_USES.indexOf(use), set, path]),
    );
    return this;
  }

  /** JSON that stands alone, as `tileloom import` writes it. */
  json(): string {
    return this.native.text("recipe_import", [this.id], USUAL_JSON_BYTES);
  }

  compile(): Generator {
    return new Generator(this.native, this.native.integer("generator_create", [this.id]));
  }

  /** Without a seed, the recipe's is used. */
  generate(seed?: string): Result {
    return this.compile().use((generator) => generator.generate(seed));
  }

  world(cacheMegabytes = 64): World {
    const values = [this.id, int32(cacheMegabytes, "the size of the cache")];
    return new World(this.native, this.native.integer("world_create", values));
  }

  rules(): Rules {
    return new Rules(this.native, this.native.integer("rules_create", [this.id]));
  }

  /** Looks for faults in the rules, border, pins and constraints. */
  diagnose(): Diagnosis {
    return takeDiagnosis(this.native, "diagnose", [this.id]);
  }

  /** The first 20 ways in which a map breaks the recipe. */
  verify(map: TileMap): Finding[] {
    return takeDiagnosis(this.native, "verify", [this.id, this.#idOf(map)]).findings;
  }

  /** A GIF of the making of the map of the recipe's seed. */
  writeAnimation(path: string, options: SaveOptions = {}): WrittenFiles {
    return takeFiles(this.native, "animation_write", [this.id, path, saveOptions(options)]);
  }

  #idOf(map: TileMap): number {
    if (map.native !== this.native)
      throw new TileloomError("bad_argument", "the map comes from another instance of Tileloom");
    return map.id;
  }
}
