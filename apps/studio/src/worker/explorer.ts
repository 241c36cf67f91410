// An endless world, whose chunks the page asks for as its camera moves.
import type { Stream, StreamOptions, TileMap, Xyz } from "tileloom";
import { EMPTY_LAYER } from "../model/layer.ts";
import type { Design } from "../model/project.ts";
import { library } from "./library.ts";
import { recipeOf } from "./recipe-of.ts";
import { artsOf, type Sheet, sheetOf } from "./sheet.ts";
import { type Solid, solidOf } from "./solid.ts";

export interface Chunk {
  origin: Xyz;
  size: Xyz;
  cells: Uint16Array<ArrayBuffer>;
  solid?: Solid;
}

/** What a walker bumps into. */
export interface Blocks {
  /** The voxels of a cell. */
  size: Xyz;
  /** For each tile, 1 for each voxel that is filled. */
  filled: Uint8Array[];
}

export interface Changes {
  /** In order. An origin alone is a chunk that was left behind. */
  events: (Chunk | Xyz)[];
  /** With the first chunk of a world. */
  palette?: { sheet: Sheet; blocks: Blocks };
  point: Xyz;
  /** The chunks round that point that are still to come. */
  waiting: number;
  memoryBytes: number;
}

const CACHE_MEGABYTES = 16;
const SLICE_WORK = 50_000;
const SLICE_MS = 25;

function paletteOf(map: TileMap): Changes["palette"] {
  const arts = artsOf(map);
  const size = arts.find((art) => art.size[2] > 1)?.size ?? [1, 1, 1];
  const count = size[0] * size[1] * size[2];
  const isWalled = count === 1 && map.size[2] === 1;
  const filled = arts.map(({ size: own, pixels, color }, tile) => {
    if (isWalled) return Uint8Array.of(Number(map.tile(tile).tags.includes("solid")));
    const alpha = (voxel: number) => (own[2] > 1 ? pixels[voxel * 4 + 3] : color[3]);
    return Uint8Array.from({ length: count }, (_, voxel) => (alpha(voxel) ? 1 : 0));
  });
  return { sheet: sheetOf(arts), blocks: { size, filled } };
}

export class Explorer {
  #stream?: Stream;
  #withSolids = false;
  #paletteSent = false;

  async open(design: Design, options: StreamOptions, withSolids: boolean): Promise<void> {
    const loom = await library;
    this.#stream?.dispose();
    this.#stream = undefined;
    // Locks, and a cave's mask, need a whole map.
    const marks = design.recipe.cave ? { pins: EMPTY_LAYER, areas: EMPTY_LAYER } : {};
    this.#stream = recipeOf(loom, { ...design, ...marks, kept: EMPTY_LAYER })
      .use((recipe) => recipe.world(CACHE_MEGABYTES))
      .use((world) => world.stream(options));
    [this.#withSolids, this.#paletteSent] = [withSolids, false];
  }

  async moveTo(point: Xyz): Promise<Changes> {
    const { memoryBytes } = await library;
    const stream = this.#stream;
    if (!stream) throw new Error("no world is open");
    stream.moveTo(point);
    const changes: Changes = { events: [], point, waiting: 0, memoryBytes };
    const deadline = performance.now() + SLICE_MS;
    do {
      changes.waiting = stream.advance(SLICE_WORK);
      for (const event of stream.events()) {
        const origin = event.origin.map(Number) as Xyz;
        changes.events.push(event.map?.use((map) => this.#chunkOf(map, origin, changes)) ?? origin);
      }
    } while (changes.waiting > 0 && performance.now() < deadline);
    return changes;
  }

  #chunkOf(map: TileMap, origin: Xyz, changes: Changes): Chunk {
    if (!this.#paletteSent) changes.palette = paletteOf(map);
    this.#paletteSent = true;
    const solid = this.#withSolids ? solidOf(map) : undefined;
    return { origin, size: map.size, cells: map.cells(), solid };
  }
}
