// A tile's art as a flat picture.
import type { Art } from "tileloom";

export interface Picture {
  width: number;
  height: number;
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

const blank = (width: number, height: number): Picture => ({
  width,
  height,
  pixels: new Uint8ClampedArray(width * height * 4),
});

function put({ width, pixels }: Picture, x: number, y: number, rgba: Uint8Array, light: number) {
  const at = (y * width + x) * 4;
  for (let part = 0; part < 4; part++)
    pixels[at + part] = (rgba[part] ?? 0) * (part < 3 ? light : 1);
}

/** From the back to the front, as seen from above or from the south-east. */
function forEachVoxel(
  art: Art,
  visit: (x: number, y: number, z: number, rgba: Uint8Array) => void,
) {
  const [width, height, depth] = art.size;
  for (let z = 0, at = 0; z < depth; z++)
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++, at += 4)
        if (art.pixels[at + 3]) visit(x, y, z, art.pixels.subarray(at, at + 4));
}

/** Voxels are darker the lower they lie. */
export function fromAbove(art: Art): Picture {
  const [width, height, depth] = art.size;
  if (depth === 0) return { width: 1, height: 1, pixels: Uint8ClampedArray.from(art.color) };
  if (depth === 1) return { width, height, pixels: new Uint8ClampedArray(art.pixels.buffer) };
  const picture = blank(width, height);
  forEachVoxel(art, (x, y, z, rgba) => put(picture, x, y, rgba, 0.75 + (0.25 * (z + 1)) / depth));
  return picture;
}

/** The light on each pixel of a voxel: its top, and its south and east faces. */
const CUBE = [
  [1, 1, 1, 1],
  [0.8, 0.8, 0.62, 0.62],
  [0.8, 0.8, 0.62, 0.62],
];

/** Isometric for voxels. */
export function portrait(art: Art): Picture {
  const [width, height, depth] = art.size;
  if (depth <= 1) return fromAbove(art);
  const picture = blank(2 * (width + height), width + height + 2 * depth);
  forEachVoxel(art, (x, y, z, rgba) => {
    const [left, top] = [2 * (x - y + height - 1), x + y + 2 * (depth - 1 - z)];
    CUBE.forEach((row, down) =>
      row.forEach((light, across) => put(picture, left + across, top + down, rgba, light)),
    );
  });
  return picture;
}
