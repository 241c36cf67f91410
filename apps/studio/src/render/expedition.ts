import type { StreamOptions, Xyz } from "tileloom";
import type { Changes } from "../worker/explorer.ts";
import type { Surface } from "./surface.ts";

/** A way of moving through an endless world. */
export interface Expedition {
  readonly view: Surface;
  readonly stream: StreamOptions;
  readonly withSolids: boolean;
  /** The cell round which chunks are wanted. */
  readonly focus: Xyz;
  readonly chunkCount: number;
  take(changes: Changes): void;
  goTo(x: number, y: number): void;
  /** Drops all chunks, before those of another world come. */
  clear(): void;
}
