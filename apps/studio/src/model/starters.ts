// The smallest tile sets worth painting on.
import type { RecipeJson } from "./recipe-json.ts";

const colors = { ".": "#7cb85c", "#": "#d8c38f", o: "#8a6a48", _: "#00000000" };
const sides = (north: string, east: string, south: string, west: string) => ({
  north,
  east,
  south,
  west,
});
const rows = (count: number, row: string) => Array<string>(count).fill(row);
const slices = (count: number, key: string) => Array<string[]>(count).fill(rows(8, key.repeat(8)));

export const FLAT_STARTER: RecipeJson = {
  version: 1,
  size: [24, 16],
  colors,
  tiles: [
    { name: "grass", weight: 6, edges: sides("g", "g", "g", "g"), art: rows(8, "........") },
    {
      name: "path",
      transforms: "rotate",
      edges: sides("p", "g", "p", "g"),
      art: rows(8, "...##..."),
    },
    {
      name: "bend",
      transforms: "rotate",
      edges: sides("p", "p", "g", "g"),
      art: [...rows(3, "...##..."), ...rows(2, "...#####"), ...rows(3, "........")],
    },
  ],
};

const post = [...rows(3, "________"), ...rows(2, "___oo___"), ...rows(3, "________")];

export const VOXEL_STARTER: RecipeJson = {
  version: 1,
  size: [12, 12],
  colors,
  tiles: [
    { name: "grass", weight: 6, voxels: [...slices(1, "."), ...slices(7, "_")] },
    {
      name: "post",
      voxels: [...slices(1, "."), ...Array<string[]>(5).fill(post), ...slices(2, "_")],
    },
  ],
};
