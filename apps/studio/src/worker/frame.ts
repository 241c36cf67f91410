import type { Color, Job, JobState, TileMap, Xyz } from "tileloom";
import { artsOf, type Form, plainArt, type Sheet, sheetOf } from "./sheet.ts";
import { type Solid, solidOf } from "./solid.ts";

export interface Look {
  undecided: "blends" | "entropy";
  /** With a mesh, if the map has one. */
  solid: boolean;
}

/** A job as it is at one moment. */
export interface Frame {
  state: JobState;
  /** Why there is no map. */
  message: string;
  size: Xyz;
  form: Form;
  cells: Uint16Array<ArrayBuffer>;
  sheet: Sheet;
  solid?: Solid;
  solidError?: string;
  conflicts: Xyz[];
  /** Once it is solved: the tiles below any passes. */
  ground?: { cells: Uint16Array; names: string[] };
}

const SHADES = 32;
const FEW: Color = [226, 244, 168, 255];
const SOME: Color = [46, 140, 158, 255];
const MANY: Color = [30, 34, 82, 255];

/** From few candidates to many. */
const RAMP = Array.from({ length: SHADES }, (_, shade) => {
  const along = (2 * shade) / (SHADES - 1);
  const [from, to, share] = along < 1 ? [FEW, SOME, along] : [SOME, MANY, along - 1];
  return plainArt(from.map((part, index) => part + ((to[index] ?? 0) - part) * share) as Color);
});

function pictureOf(map: TileMap, entropies: Float32Array): Pick<Frame, "cells" | "sheet"> {
  const cells = map.cells();
  const most = entropies.reduce((high, bits) => Math.max(high, bits), 0);
  if (most === 0) return { cells, sheet: sheetOf(artsOf(map)) };
  // Only the decided tiles are needed, and they come before the blends.
  const arts = [...RAMP];
  entropies.forEach((bits, cell) => {
    const tile = cells[cell] ?? 0;
    while (bits === 0 && arts.length <= SHADES + tile) arts.push(map.art(arts.length - SHADES));
    cells[cell] = bits > 0 ? Math.round((bits / most) * (SHADES - 1)) : SHADES + tile;
  });
  return { cells, sheet: sheetOf(arts) };
}

function trySolid(map: TileMap): Pick<Frame, "solid" | "solidError"> {
  try {
    return { solid: solidOf(map) };
  } catch (error) {
    return { solidError: `This map can be shown only flat: ${(error as Error).message}` };
  }
}

export function frameOf(job: Job, form: Form, look: Look, conflicts: Xyz[]): Frame {
  const state = job.advance(0);
  const solved = state.outcome === "solved";
  const entropies = look.undecided === "entropy" && !solved ? job.entropies() : new Float32Array();
  return (solved ? job.map() : job.preview()).use((map) => ({
    state,
    message: job.message(),
    size: map.size,
    form,
    ...map.stacked().use((stacked) => pictureOf(stacked, entropies)),
    ...(look.solid && form !== "flat" && trySolid(map)),
    conflicts: state.outcome === "running" ? conflicts : job.conflicts(),
    ground: solved ? { cells: map.cells(), names: map.tiles().map(({ name }) => name) } : undefined,
  }));
}
