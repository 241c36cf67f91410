import { Handle } from "./handle.js";
import { int32, intAt, records, type Xyz, xyzAt } from "./structs.js";
import { TileMap } from "./tile-map.js";

const OUTCOMES = ["running", "solved", "impossible", "gave_up"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface JobState {
  outcome: Outcome;
  /** From 0 to 1. It falls when work is undone. */
  progress: number;
  work: number;
  decisions: number;
  conflicts: number;
  repairs: number;
  restarts: number;
  mismatches: number;
}

export type Result =
  | { outcome: "solved"; map: TileMap; state: JobState }
  | { outcome: "impossible" | "gave_up"; message: string; state: JobState };

const MOST_WORK = 2 ** 31 - 1;

/** The making of one map, in slices. How the work is sliced never changes the map. */
export class Job extends Handle {
  #entropyCount = 0;

  /** Does about `work` units, each some tens of nanoseconds, or none for 0. */
  advance(work: number): JobState {
    const state = this.native.read("job_advance", [this.id, int32(work, "the work")], 56);
    const count = (index: number) => Number(state.getBigInt64(8 + 8 * index, true));
    return {
      outcome: OUTCOMES[intAt(state, 0)] as Outcome,
      progress: state.getFloat32(4, true),
      work: count(0),
      decisions: count(1),
      conflicts: count(2),
      repairs: count(3),
      restarts: count(4),
      mismatches: count(5),
    };
  }

  /** Does all the work that is left. */
  finish(): Result {
    for (;;) {
      const state = this.advance(MOST_WORK);
      const { outcome } = state;
      if (outcome === "solved") return { outcome, map: this.map(), state };
      if (outcome !== "running") return { outcome, message: this.message(), state };
    }
  }

  /** Ends the job as "gave_up", unless it has ended already. */
  cancel(): void {
    this.native.call("job_cancel", [this.id]);
  }

  /** Why the job has no map. Empty while it runs, and if it is solved. */
  message(): string {
    return this.native.text("job_message", [this.id]);
  }

  /** Once the job is solved. */
  map(): TileMap {
    return new TileMap(this.native, this.native.integer("job_map", [this.id]));
  }

  /** The map so far, with a further tile for each blend of candidates. Not for a window. */
  preview(): TileMap {
    return new TileMap(this.native, this.native.integer("job_preview", [this.id]));
  }

  /** Up to `most` cells that differ from what earlier calls gave. A tile of -1 is undecided again. */
  changes(most = 65536): { cell: number; tile: number }[] {
    const buffer = this.native.list("job_changes", [this.id], 8, int32(most, "the count"));
    return records(buffer, 8, (view, at) => ({ cell: intAt(view, at), tile: intAt(view, at + 4) }));
  }

  /** The entropy of each cell's candidates, in bits. Empty for a cave or a window. */
  entropies(): Float32Array<ArrayBuffer> {
    const bits = new Float32Array(
      this.native.list("job_entropies", [this.id], 4, this.#entropyCount),
    );
    this.#entropyCount = bits.length;
    return bits;
  }

  /** While it runs, the cell of the latest conflict. Then where it failed, or its mismatches. */
  conflicts(): Xyz[] {
    return records(this.native.list("job_conflicts", [this.id], 12, 1), 12, xyzAt);
  }
}

/** A recipe, checked and compiled once for any number of jobs. */
export class Generator extends Handle {
  /** Without a seed, the recipe's is used. */
  start(seed?: string): Job {
    return new Job(this.native, this.native.integer("job_create", [this.id, seed ?? 0]));
  }

  generate(seed?: string): Result {
    return this.start(seed).use((job) => job.finish());
  }
}
