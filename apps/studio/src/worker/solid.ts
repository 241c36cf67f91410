import type { Color, TileMap } from "tileloom";

/** A map's mesh as one piece, so that it takes one draw call. */
export interface Solid {
  positions: Float32Array<ArrayBuffer>;
  /** Signed bytes, four to a vertex. */
  normals: Int8Array<ArrayBuffer>;
  /** sRGB, four to a vertex. */
  colors: Uint8Array<ArrayBuffer>;
  indices: Uint32Array<ArrayBuffer>;
}

export const WALL_HEIGHT = 3;

/** A cave's own colours are for a plan, and too dark to light. */
const ROCK: Record<string, Color | undefined> = {
  floor: [186, 164, 128, 255],
  walls: [140, 124, 112, 255],
  top: [74, 72, 86, 255],
};

export function solidOf(map: TileMap): Solid {
  const parts = map.mesh(WALL_HEIGHT);
  const count = parts.reduce((sum, part) => sum + part.vertices.length / 8, 0);
  const solid: Solid = {
    positions: new Float32Array(count * 3),
    normals: new Int8Array(count * 4),
    colors: new Uint8Array(count * 4),
    indices: new Uint32Array(parts.reduce((sum, part) => sum + part.indices.length, 0)),
  };
  let [vertex, corner] = [0, 0];
  for (const { name, color, vertices, indices } of parts) {
    for (const index of indices) solid.indices[corner++] = vertex + index;
    for (let at = 0; at < vertices.length; at += 8, vertex++) {
      for (let axis = 0; axis < 3; axis++) {
        solid.positions[vertex * 3 + axis] = vertices[at + axis] ?? 0;
        solid.normals[vertex * 4 + axis] = (vertices[at + 3 + axis] ?? 0) * 127;
      }
      solid.colors.set(ROCK[name] ?? color, vertex * 4);
    }
  }
  return solid;
}
