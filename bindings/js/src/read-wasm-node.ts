import { readFile } from "node:fs/promises";

export async function readWasm(): Promise<BufferSource> {
  return new Uint8Array(await readFile(new URL("tileloom.wasm", import.meta.url)));
}
