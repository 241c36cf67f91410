import type { Art, Color, TileMap } from "tileloom";
import { fromAbove, type Picture } from "../model/pictures.ts";

/** A palette, laid out for the shader of the flat view. */
export interface Sheet {
  /** In rows of 256, for each tile: its colour, and its place in the atlas plus 1, or 0. */
  table: Uint32Array<ArrayBuffer>;
  atlas: Picture;
  tileSize: [width: number, height: number];
}

/** What a map can be shown as besides a picture: a mesh of its walls, or blocks of voxels. */
export type Form = "flat" | "walls" | "blocks";

export function formOf(map: TileMap): Form {
  const named = map.tiles().filter(({ name }) => name !== "");
  if (map.size[2] > 1 || named.some((_, index) => map.art(index).size[2] > 1)) return "blocks";
  return named.some(({ tags }) => tags.includes("solid")) ? "walls" : "flat";
}

export const plainArt = (color: Color): Art => ({
  color,
  size: [0, 0, 0],
  pixels: new Uint8Array(),
});

export const artsOf = (map: TileMap) =>
  Array.from({ length: map.tileCount }, (_, index) => map.art(index));

export function sheetOf(arts: Art[]): Sheet {
  const drawn = arts.filter(({ size }) => size[0] > 0);
  const [width = 1, height = 1] = drawn[0]?.size ?? [];
  const columns = Math.max(1, Math.ceil(Math.sqrt(drawn.length)));
  const pixels = new Uint8ClampedArray(columns * width * columns * height * 4);
  const table = new Uint32Array(Math.ceil(arts.length / 256) * 512);
  const tableBytes = new Uint8Array(table.buffer);
  let slot = 0;
  arts.forEach((art, index) => {
    tableBytes.set(art.color, index * 8);
    if (art.size[0] === 0) return;
    const picture = fromAbove(art);
    const [left, top] = [(slot % columns) * width, Math.floor(slot / columns) * height];
    for (let y = 0; y < height; y++) {
      const row = picture.pixels.subarray(y * width * 4, (y + 1) * width * 4);
      pixels.set(row, ((top + y) * columns * width + left) * 4);
    }
    table[index * 2 + 1] = ++slot;
  });
  const atlas = { width: columns * width, height: columns * height, pixels };
  return { table, atlas, tileSize: [width, height] };
}
