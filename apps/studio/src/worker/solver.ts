// The finite map: one job at a time, which the page advances and looks at.
import type { Job, JobState, Parameter, Recipe, SaveOptions, WrittenFiles, Xyz } from "tileloom";
import type { Design } from "../model/project.ts";
import { type Frame, frameOf, type Look } from "./frame.ts";
import { library } from "./library.ts";
import { recipeOf, SettingError } from "./recipe-of.ts";
import { type Form, formOf } from "./sheet.ts";

export interface Problem {
  message: string;
  setting?: string;
}

/** The side of the largest texture that desktop and recent mobile GPUs all hold. */
const MOST_SIDE = 8192;
const CONFLICTS_SHOWN = 24;
const LEAST_SLICE_MS = 30;

export class Solver {
  #current?: { recipe: Recipe; job: Job; form: Form; cellCount: number };
  #conflicts: Xyz[] = [];
  #conflictCount = 0;
  #frameMs = 0;

  /** The parameters that suit the design, whatever its settings are. */
  async parameters(design: Design): Promise<Parameter[]> {
    return (await library).parseRecipe(design.recipe).use((recipe) => recipe.parameters());
  }

  async start(design: Design): Promise<Problem | undefined> {
    const loom = await library;
    this.#current?.job.dispose();
    this.#current?.recipe.dispose();
    this.#current = undefined;
    let recipe: Recipe | undefined;
    let job: Job | undefined;
    try {
      recipe = recipeOf(loom, design);
      job = recipe.compile().use((generator) => generator.start());
      const [size, form] = job.preview().use((map) => [map.size, formOf(map)] as const);
      if (Math.max(...size) > MOST_SIDE) {
        const cause = `the studio shows up to ${MOST_SIDE} cells a side; use the command line`;
        throw new SettingError("size", new Error(cause));
      }
      this.#current = { recipe, job, form, cellCount: size[0] * size[1] * size[2] };
    } catch (error) {
      job?.dispose();
      recipe?.dispose();
      const setting = error instanceof SettingError ? error.setting : undefined;
      return { message: (error as Error).message, setting };
    }
    [this.#conflicts, this.#conflictCount, this.#frameMs] = [[], 0, 0];
    return undefined;
  }

  /** Works until this share is decided, or it is time to show something. */
  advance(progress: number): void {
    // Looking costs a pass over the map, so a large one is looked at seldom.
    const deadline = performance.now() + Math.max(LEAST_SLICE_MS, 3 * this.#frameMs);
    const slice = Math.min(Math.ceil(this.#job.cellCount / 16), 50_000);
    this.#workWhile(slice, (state) => state.progress < progress && performance.now() < deadline);
  }

  /** Works up to the next decision or conflict, or the next stage of a cave. */
  step(): void {
    const before = this.#job.job.advance(0);
    const events = (state: JobState) => state.decisions + state.conflicts + state.progress;
    this.#workWhile(1, (state) => events(state) === events(before));
  }

  look(look: Look): Frame {
    const began = performance.now();
    const frame = frameOf(this.#job.job, this.#job.form, look, this.#conflicts);
    this.#frameMs = performance.now() - began;
    return frame;
  }

  recipeJson(): string {
    return this.#job.recipe.json();
  }

  /** For each extension, why it cannot hold the map, or nothing if it can. */
  obstacles(extensions: string[]): (string | undefined)[] {
    return this.#job.job.map().use((map) =>
      extensions.map((extension) => {
        try {
          map.requireWritable(`map.${extension}`);
          return undefined;
        } catch (error) {
          return (error as Error).message;
        }
      }),
    );
  }

  write(path: string, options: SaveOptions): WrittenFiles {
    if (path.endsWith(".gif")) return this.#job.recipe.writeAnimation(path, options);
    return this.#job.job.map().use((map) => map.write(path, options));
  }

  get #job() {
    if (!this.#current) throw new Error("there is no map until the recipe is put right");
    return this.#current;
  }

  #workWhile(slice: number, goesOn: (state: JobState) => boolean): void {
    const { job } = this.#job;
    for (let state = job.advance(0); state.outcome === "running" && goesOn(state);) {
      state = job.advance(slice);
      if (state.conflicts === this.#conflictCount) continue;
      this.#conflictCount = state.conflicts;
      this.#conflicts = [...this.#conflicts, ...job.conflicts()].slice(-CONFLICTS_SHOWN);
    }
  }
}
