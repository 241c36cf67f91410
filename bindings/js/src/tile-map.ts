import { type SaveOptions, saveOptions, takeFiles, type WrittenFiles } from "./files.js";
import { meshOf, type MeshPart, type Outline, outlinesOf } from "./geometry.js";
import { Handle } from "./handle.js";
import {
  type Color,
  colorAt,
  int32,
  intAt,
  records,
  type WorldXyz,
  worldXyzAt,
  type Xyz,
  xyzAt,
} from "./structs.js";

/** To place a tile, mirror its source left to right if asked, and then turn it. */
export interface Tile {
  /** Unique, such as "bend@90". Empty for a blend in a preview. */
  name: string;
  /** Such as "bend". */
  source: string;
  tags: string[];
  symbol: string;
  /** Degrees clockwise. */
  rotation: number;
  mirrored: boolean;
  /** Which cell it is of a piece, and of how many. */
  part: Xyz;
  pieceSize: Xyz;
}

/** How a tile looks, already turned and mirrored. */
export interface Art {
  /** The tile's own colour, or else the mean of its art. */
  color: Color;
  /** In pixels or voxels; zeros for a plain colour. */
  size: Xyz;
  /** RGBA, x fastest, then y, then z. */
  pixels: Uint8Array<ArrayBuffer>;
}

export interface Level {
  start: Xyz;
  exit: Xyz;
  rooms: { corner: Xyz; size: Xyz; center: Xyz; cells: number }[];
  passages: { from: Xyz; to: Xyz; fromRoom: number; toRoom: number }[];
}

export class TileMap extends Handle {
  readonly #info = this.native.read("map_describe", [this.id], 72);
  /** Zeros unless it is a window of a world. */
  readonly origin: WorldXyz = worldXyzAt(this.#info, 0);
  readonly size: Xyz = xyzAt(this.#info, 24);
  readonly tileCount: number = intAt(this.#info, 36);
  readonly passCount: number = intAt(this.#info, 40);

  get seed(): string {
    return this.native.text("map_seed", [this.id]);
  }

  /** A copy of the index of each cell's tile: x fastest, then y, then z. */
  cells(): Uint16Array<ArrayBuffer> {
    return new Uint16Array(this.native.list("map_cells", [this.id], 2));
  }

  tile(index: number): Tile {
    const info = this.#tileInfo(index);
    return {
      name: this.native.text("map_tile_text", [this.id, index, 0]),
      source: this.native.text("map_tile_text", [this.id, index, 1]),
      tags: this.native.lines("map_tile_text", [this.id, index, 2]),
      symbol: this.native.text("map_tile_text", [this.id, index, 3]),
      rotation: intAt(info, 0),
      mirrored: intAt(info, 4) !== 0,
      part: xyzAt(info, 12),
      pieceSize: xyzAt(info, 24),
    };
  }

  tiles(): Tile[] {
    return Array.from({ length: this.tileCount }, (_, index) => this.tile(index));
  }

  art(index: number): Art {
    const info = this.#tileInfo(index);
    const size = xyzAt(info, 36);
    const count = size[0] * size[1] * size[2];
    const pixels = new Uint8Array(this.native.list("map_tile_art", [this.id, index], 4, count));
    return { color: colorAt(info, 8), size, pixels };
  }

  /** A layer above this one. */
  pass(index: number): TileMap {
    const id = this.native.integer("map_pass", [this.id, int32(index, "the pass")]);
    return new TileMap(this.native, id);
  }

  /** This layer and its passes as one, with a tile for each stack of tiles. */
  stacked(): TileMap {
    return new TileMap(this.native, this.native.integer("map_stacked", [this.id]));
  }

  /** From the start to the exit of a connected constraint. */
  route(): Xyz[] {
    return records(this.native.list("map_route", [this.id], 12), 12, xyzAt);
  }

  /** For a finite cave that is not raw. */
  level(): Level | undefined {
    if (intAt(this.#info, 44) === 0) return undefined;
    return {
      start: xyzAt(this.#info, 48),
      exit: xyzAt(this.#info, 60),
      rooms: records(this.native.list("map_rooms", [this.id], 40), 40, (view, at) => ({
        corner: xyzAt(view, at),
        size: xyzAt(view, at + 12),
        center: xyzAt(view, at + 24),
        cells: intAt(view, at + 36),
      })),
      passages: records(this.native.list("map_passages", [this.id], 32), 32, (view, at) => ({
        from: xyzAt(view, at),
        to: xyzAt(view, at + 12),
        fromRoom: intAt(view, at + 24),
        toRoom: intAt(view, at + 28),
      })),
    };
  }

  outlines(): Outline[] {
    return outlinesOf(this.native, this.id);
  }

  /** Of a voxel world, or of a flat map whose walls have the tag "solid". */
  mesh(wallHeight = 3): MeshPart[] {
    return meshOf(this.native, this.id, wallHeight);
  }

  /** Throws, and says why, if the format of the path's extension cannot hold this map. */
  requireWritable(path: string, options: SaveOptions = {}): void {
    this.native.call("map_require_writable", [this.id, path, saveOptions(options)]);
  }

  /** The file, in the format of its extension, and for Tiled perhaps an atlas. */
  write(path: string, options: SaveOptions = {}): WrittenFiles {
    return takeFiles(this.native, "map_write", [this.id, path, saveOptions(options)]);
  }

  #tileInfo(index: number): DataView {
    return this.native.read("map_tile", [this.id, int32(index, "the tile")], 48);
  }
}
