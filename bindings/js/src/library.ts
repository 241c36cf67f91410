import { readWasm } from "#read-wasm";
import { type Files, takeFiles, withFiles } from "./files.js";
import { Native } from "./native.js";
import { type Parameter, parametersOf } from "./parameters.js";
import { Recipe } from "./recipe.js";
import { xyz, type XyzLike } from "./structs.js";
import instantiate from "./tileloom.js";

export interface LoadOptions {
  /** A subset of an XML tile set, or a Wang set of a Tiled file. */
  subset?: string;
  /** The PNG is a sheet of 3x3 Wang tiles, not a sample. */
  sheet?: boolean;
  /** Cuts a screenshot or a voxel model into tiles of this size. */
  tileSize?: XyzLike;
}

/** An instance of the library, with a memory of its own. Every call runs on the calling thread. */
export class Tileloom {
  readonly #native: Native;

  private constructor(native: Native) {
    this.#native = native;
  }

  /** `wasm` is the content of tileloom.wasm, which is otherwise read from beside this module. */
  static async load(wasm?: BufferSource): Promise<Tileloom> {
    return new Tileloom(new Native(await instantiate({ wasmBinary: wasm ?? (await readWasm()) })));
  }

  get version(): string {
    return this.#native.text("version", []);
  }

  /** The size of the module's memory, which grows on demand and never shrinks. */
  get memoryBytes(): number {
    return this.#native.memoryBytes;
  }

  parameters(): Parameter[] {
    return parametersOf(this.#native);
  }

  /** The JSON Schema of a recipe. */
  schema(): string {
    return this.#native.text("schema", []);
  }

  /** A recipe that stands alone, as JSON or as the object that the JSON would hold. */
  parseRecipe(json: string | object): Recipe {
    const text = typeof json === "string" ? json : JSON.stringify(json);
    return new Recipe(this.#native, this.#native.integer("recipe_parse", [text]));
  }

  /** Reads what the command line does: a file, a folder of voxel tiles, or several examples. */
  loadRecipe(files: Files, path: string | readonly string[], options: LoadOptions = {}): Recipe {
    const { subset = "", sheet = false, tileSize = [0, 0] } = options;
    const paths = typeof path === "string" ? path : path.join("\n");
    const values = [paths, subset, Number(sheet), xyz(tileSize, 1, "the tile size")];
    const id = withFiles(this.#native, files, (set) =>
      this.#native.integer("recipe_load", [set, ...values]),
    );
    return new Recipe(this.#native, id);
  }

  /** A recipe file for each entry of a WaveFunctionCollapse batch file; none for any other file. */
  loadBatch(files: Files, path: string): Files {
    return withFiles(this.#native, files, (set) =>
      takeFiles(this.#native, "batch_load", [set, path]),
    );
  }
}
