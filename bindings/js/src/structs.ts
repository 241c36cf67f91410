// The small structs of the C API, to and from JavaScript.
import { TileloomError } from "./error.js";

/** A cell or a size: x east, y south and z up. */
export type Xyz = [x: number, y: number, z: number];
/** An Xyz whose z may be left out. */
export type XyzLike = readonly [x: number, y: number, z?: number];
/** A cell of an endless world, which reaches further than a number can count. */
export type WorldXyz = [x: bigint, y: bigint, z: bigint];
export type WorldXyzLike = readonly [x: number | bigint, y: number | bigint, z?: number | bigint];
/** From 0 to 255. */
export type Color = [red: number, green: number, blue: number, alpha: number];

export const intAt = (view: DataView, at: number) => view.getInt32(at, true);

export function xyzAt(view: DataView, at: number): Xyz {
  return [intAt(view, at), intAt(view, at + 4), intAt(view, at + 8)];
}

export function worldXyzAt(view: DataView, at: number): WorldXyz {
  const part = (index: number) => view.getBigInt64(at + 8 * index, true);
  return [part(0), part(1), part(2)];
}

export function colorAt(view: DataView, at: number): Color {
  return [view.getUint8(at), view.getUint8(at + 1), view.getUint8(at + 2), view.getUint8(at + 3)];
}

export function records<T>(
  buffer: ArrayBuffer,
  bytes: number,
  read: (view: DataView, at: number) => T,
): T[] {
  const view = new DataView(buffer);
  return Array.from({ length: buffer.byteLength / bytes }, (_, index) => read(view, index * bytes));
}

/** WebAssembly would wrap or round any other number without a word. */
export function int32(value: number, name: string): number {
  if (value !== (value | 0))
    throw new TileloomError("bad_argument", `${name} must be a 32-bit integer, not ${value}`);
  return value;
}

export function xyz([x, y, z]: XyzLike, defaultZ: number, name: string): Int32Array {
  return Int32Array.from([x, y, z ?? defaultZ], (part) => int32(part, `each part of ${name}`));
}

export function worldXyz([x, y, z = 0]: WorldXyzLike): BigInt64Array {
  return BigInt64Array.from([x, y, z], (part) => {
    const fits =
      typeof part === "number" ? Number.isSafeInteger(part) : BigInt.asIntN(64, part) === part;
    if (!fits)
      throw new TileloomError("bad_argument", `${String(part)} is not a coordinate of a world`);
    return BigInt(part);
  });
}
