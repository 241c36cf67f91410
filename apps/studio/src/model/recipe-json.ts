// The parts of a recipe that the studio edits, as `tileloom import` writes them. It carries the
// other keys along untouched.
import type { Side } from "tileloom";

export const CORNERS = ["northwest", "northeast", "southeast", "southwest"] as const;
export type Corner = (typeof CORNERS)[number];
export type Transforms = "none" | "rotate" | "mirror" | "all";

export interface TileJson {
  name: string;
  weight?: number;
  size?: number[];
  edges?: Partial<Record<Side, string | string[]>>;
  corners?: Partial<Record<Corner, string>>;
  neighbors?: Partial<Record<Side, string[]>>;
  transforms?: Transforms;
  variant_of?: { tile: string; rotation?: number; mirrored?: boolean };
  tags?: string[];
  color?: string;
  art?: string[];
  voxels?: string[][];
}

export interface DrawingJson {
  size: number[];
  names: string[];
  rows: string[];
}

export interface RecipeJson {
  size?: number[];
  seed?: string;
  tiles?: TileJson[];
  colors?: Record<string, string>;
  sample?: string[];
  examples?: unknown[];
  shares?: Record<string, number>;
  pins?: { at: number[]; tiles?: string[] }[];
  constraints?: object[];
  painted?: DrawingJson;
  cave?: { mask?: string[]; border?: number; [key: string]: unknown };
  [key: string]: unknown;
}

/** The name that covers a tile in all its turns and mirrors. */
export const familyOf = (tile: TileJson) => tile.variant_of?.tile ?? tile.name;

/** The weight of each family of tiles, in the order of the recipe. */
export function familyWeights(recipe: RecipeJson): Map<string, number> {
  const weights = new Map<string, number>();
  for (const tile of recipe.tiles ?? [])
    weights.set(familyOf(tile), (weights.get(familyOf(tile)) ?? 0) + (tile.weight ?? 1));
  return weights;
}

/** The tags and corner labels, which name terrains. */
export function terrainsOf(recipe: RecipeJson): string[] {
  const words = (tile: TileJson) => [...Object.values(tile.corners ?? {}), ...(tile.tags ?? [])];
  return [...new Set(recipe.tiles?.flatMap(words))];
}
