import { Handle } from "./handle.js";
import type { Native } from "./native.js";
import { type Color, colorAt, intAt, records } from "./structs.js";

export interface MeshPart {
  /** "floor", "walls" or "top", or the name of a colour of voxels. */
  name: string;
  color: Color;
  /** Eight numbers each: position, normal and uv. x is east, y up and z south; a cell is 1 wide. */
  vertices: Float32Array<ArrayBuffer>;
  /** Three to a triangle, anticlockwise from the front. */
  indices: Uint32Array<ArrayBuffer>;
}

/** A closed line between floor and wall. */
export type Outline = [x: number, y: number][];

class Mesh extends Handle {}

/** @internal */
export function meshOf(native: Native, map: number, wallHeight: number): MeshPart[] {
  return new Mesh(native, native.integer("mesh_create", [map, wallHeight])).use(({ id }) =>
    records(native.list("mesh_colors", [id], 4), 4, colorAt).map((color, part) => ({
      name: native.text("mesh_name", [id, part]),
      color,
      vertices: new Float32Array(native.list("mesh_vertices", [id, part], 32)),
      indices: new Uint32Array(native.list("mesh_indices", [id, part], 4)),
    })),
  );
}

/** @internal */
export function outlinesOf(native: Native, map: number): Outline[] {
  const points = new DataView(native.list("map_outlines", [map], 12));
  const outlines: Outline[] = [];
  let outline: Outline = [];
  for (let at = 0; at < points.byteLength; at += 12) {
    outline.push([points.getFloat32(at, true), points.getFloat32(at + 4, true)]);
    if (intAt(points, at + 8) === 0) continue;
    outlines.push(outline);
    outline = [];
  }
  return outlines;
}
