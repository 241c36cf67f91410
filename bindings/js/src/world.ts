import { Handle } from "./handle.js";
import { Job } from "./job.js";
import {
  int32,
  intAt,
  type WorldXyz,
  worldXyz,
  worldXyzAt,
  type WorldXyzLike,
  xyz,
  type XyzLike,
} from "./structs.js";
import { TileMap } from "./tile-map.js";

export interface StreamOptions {
  /** By default 32x32x16. In a world of fixed height, a chunk has all its layers. */
  chunk?: XyzLike;
  /** Chunks to each side of the one that holds the point. By default 2. */
  radius?: number;
  /** And above and below it, in a world that is endless upward. By default 1. */
  radiusUp?: number;
}

/** Without a map, the chunk has been left behind. */
export interface ChunkEvent {
  origin: WorldXyz;
  map?: TileMap;
}

/** Keeps the chunks round a moving point. */
export class Stream extends Handle {
  moveTo(point: WorldXyzLike): void {
    this.native.call("stream_move", [this.id, worldXyz(point)]);
  }

  /** Forgets the chunks that wait, until the next move. */
  cancel(): void {
    this.native.call("stream_cancel", [this.id]);
  }

  /** Does about `work` units. Returns the number of chunks that still wait. */
  advance(work: number): number {
    return this.native.integer("stream_advance", [this.id, int32(work, "the work")]);
  }

  /** Takes the events so far, the oldest first. */
  *events(): IterableIterator<ChunkEvent> {
    for (;;) {
      const event = this.native.read("stream_poll", [this.id], 40, [0, 8, 32]);
      if (intAt(event, 0) === 0) return;
      const origin = worldXyzAt(event, 8);
      const map = intAt(event, 32);
      yield map === 0 ? { origin } : { origin, map: new TileMap(this.native, map) };
    }
  }
}

/** An endless world, in which every cell follows from the recipe, the seed and its position. */
export class World extends Handle {
  /** The number of layers, or 0 if it is endless upward. */
  readonly depth: number = this.native.integer("world_depth", [this.id]);

  /** If the rules make no world, the job says why. */
  window(origin: WorldXyzLike, size: XyzLike): Job {
    const box = [worldXyz(origin), xyz(size, Math.max(this.depth, 1), "the size")];
    return new Job(this.native, this.native.integer("world_window", [this.id, ...box]));
  }

  stream({ chunk = [32, 32], radius = 2, radiusUp = 1 }: StreamOptions = {}): Stream {
    const radii = [int32(radius, "the radius"), int32(radiusUp, "the radius")];
    const size = xyz(chunk, 16, "the chunk");
    return new Stream(this.native, this.native.integer("stream_create", [this.id, size, ...radii]));
  }
}
