import { Handle } from "./handle.js";
import { int32 } from "./structs.js";
import { TileMap } from "./tile-map.js";

export const SIDES = ["north", "east", "south", "west", "up", "down"] as const;
export type Side = (typeof SIDES)[number];

/** A recipe's tiles or sample, compiled without its size, pins or constraints. */
export class Rules extends Handle {
  /** A map of one row, with each tile in turn. */
  tiles(): TileMap {
    return new TileMap(this.native, this.native.integer("rules_tiles", [this.id]));
  }

  /** The tiles that may lie on a side of this one. */
  beside(tile: number, side: Side): number[] {
    const values = [this.id, int32(tile, "the tile"), SIDES.indexOf(side)];
    return [...new Uint16Array(this.native.list("rules_beside", values, 2))];
  }
}
