import { Handle } from "./handle.js";
import type { Argument, Native } from "./native.js";
import { int32 } from "./structs.js";

/** Files by path, with / between folders. They find one another as they would on a disk. */
export type Files = Readonly<Record<string, Uint8Array | string>>;
export type WrittenFiles = Record<string, Uint8Array<ArrayBuffer>>;

export interface SaveOptions {
  /** Pixels of a picture for each pixel of art or plain cell, up to 64. */
  scale?: number;
  /** How a picture shows a 3D map. */
  view?: "auto" | "isometric" | "layers";
  /** Of a cave's mesh, in cells. By default 3. */
  wallHeight?: number;
}

/** @internal */
export function saveOptions({ scale = 0, view = "auto", wallHeight = 3 }: SaveOptions): DataView {
  const struct = new DataView(new ArrayBuffer(12));
  struct.setInt32(0, int32(scale, "the scale"), true);
  struct.setInt32(4, ["auto", "isometric", "layers"].indexOf(view), true);
  struct.setFloat32(8, wallHeight, true);
  return struct;
}

class FileSet extends Handle {}

/** @internal Lends the files to the module while `action` runs. */
export function withFiles<T>(native: Native, files: Files, action: (id: number) => T): T {
  return new FileSet(native, native.integer("files_create", [])).use(({ id }) => {
    for (const [path, content] of Object.entries(files)) {
      const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
      native.call("files_put", [id, path, bytes, bytes.length]);
    }
    return action(id);
  });
}

/** @internal Calls a function that gives a set of files, and copies them out. */
export function takeFiles(native: Native, name: string, values: Argument[]): WrittenFiles {
  return new FileSet(native, native.integer(name, values)).use(({ id }) =>
    Object.fromEntries(
      Array.from({ length: native.integer("files_count", [id]) }, (_, index) => [
        native.text("files_path", [id, index]),
        new Uint8Array(native.list("files_bytes", [id, index], 1)),
      ]),
    ),
  );
}
