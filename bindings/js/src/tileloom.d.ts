// The module that Emscripten writes, which the build copies beside the compiled sources.

export type EmscriptenModule = {
  HEAPU8: Uint8Array<ArrayBuffer>;
  _malloc(bytes: number): number;
  _free(pointer: number): void;
} & Record<`_tileloom_${string}`, ((...values: number[]) => number) | undefined>;

export default function instantiate(options: {
  wasmBinary: BufferSource;
}): Promise<EmscriptenModule>;
