import type { Xyz } from "tileloom";
import type { Blocks, Chunk } from "../worker/explorer.ts";

/** The loaded chunks, as something to bump into. x is east, y south and z up; a cell is 1 wide. */
export class Ground {
  readonly blocks: Blocks;
  readonly chunkSize: Xyz;
  /** The cells are a flat plan whose solid ones are walls without a top. */
  readonly isWalled: boolean;
  readonly #chunks = new Map<string, Chunk>();
  #last?: Chunk;

  constructor(blocks: Blocks, chunkSize: Xyz, isWalled: boolean) {
    this.blocks = blocks;
    this.chunkSize = chunkSize;
    this.isWalled = isWalled;
  }

  /** The height of a cell. */
  get storey(): number {
    return this.blocks.size[2] / this.blocks.size[0];
  }

  add({ origin, size, cells }: Chunk): void {
    this.#chunks.set(origin.join(), { origin, size, cells });
  }

  remove(origin: Xyz): void {
    this.#chunks.delete(origin.join());
    this.#last = undefined;
  }

  /** The cell that holds a point. */
  cellOf([x, y, z]: Xyz): Xyz {
    const [width, height] = this.blocks.size;
    return [Math.floor(x), Math.floor((y * width) / height), Math.floor(z / this.storey)];
  }

  /** The corner of a cell. */
  pointOf([x, y, z]: Xyz): Xyz {
    const [width, height] = this.blocks.size;
    return [x, (y * height) / width, z * this.storey];
  }

  /** What is not loaded is solid, so that nobody falls through a chunk that is late. */
  isSolid(point: Xyz): boolean {
    if (this.isWalled) return point[2] < 0 || this.#wallShare(point) >= 0.5;
    const cell = this.cellOf(point);
    const tile = this.#tileAt(cell);
    if (tile === undefined) return cell[2] < 0 || this.#tileAt([cell[0], cell[1], 0]) === undefined;
    const [width, height] = this.blocks.size;
    const corner = this.pointOf(cell);
    const voxel = (axis: 0 | 1 | 2) =>
      Math.min(Math.floor((point[axis] - corner[axis]) * width), this.blocks.size[axis] - 1);
    return this.blocks.filled[tile]?.[(voxel(2) * height + voxel(1)) * width + voxel(0)] === 1;
  }

  /** Walls run between the centres of cells, and cut their corners. This follows them closely. */
  #wallShare([x, y]: Xyz): number {
    const [left, top] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
    const [east, south] = [x - 0.5 - left, y - 0.5 - top];
    const wall = (dx: number, dy: number) =>
      this.blocks.filled[this.#tileAt([left + dx, top + dy, 0]) ?? -1]?.[0] ?? 1;
    const row = (dy: number) => wall(0, dy) * (1 - east) + wall(1, dy) * east;
    return row(0) * (1 - south) + row(1) * south;
  }

  #tileAt([x, y, z]: Xyz): number | undefined {
    const [width, height, depth] = this.chunkSize;
    const first = (cell: number, extent: number) => Math.floor(cell / extent) * extent;
    const [left, top, bottom] = [first(x, width), first(y, height), first(z, depth)];
    const last = this.#last?.origin;
    if (last?.[0] !== left || last[1] !== top || last[2] !== bottom)
      this.#last = this.#chunks.get(`${left},${top},${bottom}`);
    return this.#last?.cells[((z - bottom) * height + y - top) * width + x - left];
  }
}
