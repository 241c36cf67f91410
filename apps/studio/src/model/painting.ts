// A recipe's rows of colour keys, to and from a grid that can be painted.
import type { Art, Xyz } from "tileloom";
import type { RecipeJson } from "./recipe-json.ts";

export const CLEAR = "#00000000";

export interface Painting {
  size: Xyz;
  /** As in CSS: x fastest, then y, then z. */
  colors: string[];
}

type Keys = NonNullable<RecipeJson["colors"]>;

const keyLength = (keys: Keys) => Array.from(Object.keys(keys)[0] ?? ".").length;

export function paintingOf(slices: string[][], keys: Keys): Painting {
  const key = new RegExp(`.{${keyLength(keys)}}`, "gu");
  const rows = slices.flat().map((row) => row.match(key) ?? []);
  return {
    size: [rows[0]?.length ?? 0, slices[0]?.length ?? 0, slices.length],
    colors: rows.flat().map((found) => keys[found] ?? CLEAR),
  };
}

export function filledPainting(size: Xyz, color: string): Painting {
  return { size, colors: Array<string>(size[0] * size[1] * size[2]).fill(color) };
}

/** The slices, and the keys with one more for each new colour. */
export function slicesOf({ size, colors }: Painting, old: Keys): [slices: string[][], keys: Keys] {
  const keys = { ...old };
  const byColor = new Map(Object.entries(keys).map(([key, color]) => [color, key]));
  const keyFor = (color: string) => {
    let key = byColor.get(color);
    // The library's own keys are ASCII.
    for (let code = 0xc0; key === undefined; code++) {
      const next = String.fromCodePoint(code).repeat(keyLength(keys));
      if (!(next in keys)) key = next;
    }
    keys[key] = color;
    byColor.set(color, key);
    return key;
  };
  const [width, height, depth] = size;
  const row = (index: number) =>
    colors
      .slice(index * width, (index + 1) * width)
      .map(keyFor)
      .join("");
  const slices = Array.from({ length: depth }, (_, z) =>
    Array.from({ length: height }, (_, y) => row(z * height + y)),
  );
  return [slices, keys];
}

/** The indices of the cells of one colour that join this one, within its slice. */
export function regionAround({ size: [width, height], colors }: Painting, start: number): number[] {
  const region = new Set([start]);
  for (const index of region) {
    const [x, y] = [index % width, Math.floor(index / width) % height];
    const steps = [
      x > 0 ? -1 : 0,
      x < width - 1 ? 1 : 0,
      y > 0 ? -width : 0,
      y < height - 1 ? width : 0,
    ];
    for (const step of steps) if (colors[index + step] === colors[start]) region.add(index + step);
  }
  return [...region];
}

/** The commonest first. */
export function colorsOf({ colors }: Painting): string[] {
  const counts = new Map<string, number>();
  for (const color of colors) counts.set(color, (counts.get(color) ?? 0) + 1);
  counts.delete(CLEAR);
  return [...counts].sort(([, first], [, second]) => second - first).map(([color]) => color);
}

/** The lowest slices. Its colours must be written in full, as the library and the picker do. */
export function artOf({ size, colors }: Painting, slices: number): Art {
  const pixels = new DataView(new ArrayBuffer(colors.length * 4));
  colors.slice(0, size[0] * size[1] * slices).forEach((color, index) => {
    pixels.setUint32(index * 4, parseInt(color.slice(1).padEnd(8, "f"), 16));
  });
  return { size, color: [0, 0, 0, 0], pixels: new Uint8Array(pixels.buffer) };
}
