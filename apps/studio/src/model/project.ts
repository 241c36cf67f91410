import type { WrittenFiles } from "tileloom";
import { EMPTY_LAYER, type Layer } from "./layer.ts";
import type { RecipeJson } from "./recipe-json.ts";

/** Everything that decides the map. A worker turns it into one recipe. */
export interface Design {
  recipe: RecipeJson;
  /** Typed text for some parameters, which overrides the recipe as flags do. */
  settings: ReadonlyMap<string, string>;
  /** For some families of tiles. */
  weights: ReadonlyMap<string, number>;
  pins: Layer;
  areas: Layer;
  /** The locks that the present map was made with. */
  kept: Layer;
}

export interface Project {
  id: string;
  name: string;
  /** The example that it began as. */
  example?: string;
  design: Design;
  /** They join the design at its next change, so that locking never alters the map on show. */
  locks: Layer;
  /** The files that a map for Tiled refers to. */
  companions: WrittenFiles;
  /** When it was last changed. An example that is as it was opened has no time, and is not saved. */
  changed?: number;
}

export function randomSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

export function newProject(name: string, recipe: RecipeJson, files: WrittenFiles = {}): Project {
  return {
    id: `${randomSeed()}-${randomSeed()}`,
    name,
    design: {
      recipe,
      settings: new Map([["seed", recipe.seed ?? "1"]]),
      weights: new Map(),
      pins: EMPTY_LAYER,
      areas: EMPTY_LAYER,
      kept: EMPTY_LAYER,
    },
    locks: EMPTY_LAYER,
    companions: recipe.tiled ? files : {},
  };
}
