import type { Xyz } from "tileloom";

/** A name for some cells of a map. It is never changed, so the undo history can share it. */
export interface Layer {
  size: Xyz;
  names: readonly string[];
  /** 0 for nothing, or else 1 more than an index into the names. */
  cells: Uint16Array;
}

export const EMPTY_LAYER: Layer = { size: [0, 0, 0], names: [], cells: new Uint16Array() };

export const cellIndex = ([width, height]: Xyz, [x, y, z]: Xyz) => (z * height + y) * width + x;

export const isInside = (size: Xyz, [x, y, z]: Xyz) =>
  x >= 0 && y >= 0 && z >= 0 && x < size[0] && y < size[1] && z < size[2];

export const isEmpty = (layer: Layer) => layer.cells.every((cell) => cell === 0);

export function nameAt(layer: Layer, at: Xyz): string | undefined {
  if (!isInside(layer.size, at)) return undefined;
  const cell = layer.cells[cellIndex(layer.size, at)];
  return cell ? layer.names[cell - 1] : undefined;
}

/** The cells between two corners, both included. */
export function* cellsBetween(first: Xyz, last: Xyz): Iterable<Xyz> {
  const low = (axis: 0 | 1 | 2) => Math.min(first[axis], last[axis]);
  const high = (axis: 0 | 1 | 2) => Math.max(first[axis], last[axis]);
  for (let z = low(2); z <= high(2); z++)
    for (let y = low(1); y <= high(1); y++) for (let x = low(0); x <= high(0); x++) yield [x, y, z];
}

/** The cells of a straight stroke. */
export function* cellsAlong([x0, y0]: Xyz, [x1, y1, z]: Xyz): Iterable<Xyz> {
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
  for (let step = 0; step <= steps; step++) {
    const share = step / steps;
    yield [Math.round(x0 + (x1 - x0) * share), Math.round(y0 + (y1 - y0) * share), z];
  }
}

/** The cells that have a name and lie within a map of this size. */
export function* entriesOf(layer: Layer, size: Xyz): Iterable<[at: Xyz, name: string]> {
  const [width, height] = layer.size;
  for (let index = 0; index < layer.cells.length; index++) {
    const cell = layer.cells[index];
    if (!cell) continue;
    const row = Math.floor(index / width);
    const at: Xyz = [index % width, row % height, Math.floor(row / height)];
    if (isInside(size, at)) yield [at, layer.names[cell - 1] as string];
  }
}

/** The layer with these cells of a map renamed or cleared. What lies beyond the map is kept. */
export function painted(
  layer: Layer,
  mapSize: Xyz,
  where: Iterable<Xyz>,
  nameFor: (at: Xyz) => string | undefined,
): Layer {
  const size = mapSize.map((extent, axis) => Math.max(extent, layer.size[axis] ?? 0)) as Xyz;
  const cells = new Uint16Array(size[0] * size[1] * size[2]);
  const [width, height, depth] = layer.size;
  for (let row = 0; row < height * depth; row++) {
    const start = cellIndex(size, [0, row % height, Math.floor(row / height)]);
    cells.set(layer.cells.subarray(row * width, (row + 1) * width), start);
  }
  const numbers = new Map(layer.names.map((name, index) => [name, index + 1]));
  for (const at of where) {
    if (!isInside(mapSize, at)) continue;
    const name = nameFor(at);
    if (name !== undefined && !numbers.has(name)) numbers.set(name, numbers.size + 1);
    cells[cellIndex(size, at)] = name === undefined ? 0 : (numbers.get(name) ?? 0);
  }
  return { size, names: [...numbers.keys()], cells };
}
