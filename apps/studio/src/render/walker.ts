import type { Xyz } from "tileloom";
import type { Ground } from "./ground.ts";

export interface Intent {
  /** From -1 to 1. */
  forward: number;
  right: number;
  /** Jumps, or in flight rises and sinks. */
  up: number;
  run: boolean;
}

// In heights of the body, and seconds.
const WALK_SPEED = 2.6;
const FLY_SPEED = 10;
const JUMP_SPEED = 3.9;
const GRAVITY = 12;
const FALL_SPEED = 12;
const TICK = 1 / 120;

/** A body that walks on the ground, climbs steps, falls, and is stopped by walls. */
export class Walker {
  /** Its feet. */
  at: Xyz = [0, 0, 0];
  /** Radians clockwise from north. */
  heading = 0;
  /** In flight nothing stops it. */
  flying = false;
  readonly height: number;
  readonly #ground: Ground;
  readonly #radius: number;
  readonly #stepHeight: number;
  readonly #voxel: number;
  #rise = 0;
  #standing = false;

  constructor(ground: Ground) {
    this.#ground = ground;
    this.#voxel = 1 / ground.blocks.size[0];
    this.height = Math.max(0.38, 1.7 * this.#voxel);
    this.#radius = this.height * 0.19;
    this.#stepHeight = ground.isWalled ? 0 : Math.max(1.05 * this.#voxel, 0.5 * this.height);
  }

  /** Stands on the nearest clear ground below `top`. False if there is none within `reach`. */
  land([x, y]: Xyz, top: number, reach: number): boolean {
    const places: Xyz[] = [];
    for (let dy = -reach; dy <= reach; dy++)
      for (let dx = -reach; dx <= reach; dx++)
        places.push([Math.floor(x) + dx + 0.5, Math.floor(y) + dy + 0.5, top]);
    const distance = (place: Xyz) => Math.hypot(place[0] - x, place[1] - y);
    for (const place of places.sort((first, second) => distance(first) - distance(second))) {
      if (this.#collides(place)) continue;
      while (!this.#collides([place[0], place[1], place[2] - this.#voxel])) place[2] -= this.#voxel;
      if (!this.#hasRoom(place)) continue;
      [this.at, this.#rise] = [place, 0];
      return true;
    }
    return false;
  }

  get isStuck(): boolean {
    return this.#collides(this.at);
  }

  /** It goes in short ticks, so that a slow frame cannot carry it through a wall. */
  advance(intent: Intent, seconds: number): void {
    const ticks = Math.ceil(seconds / TICK);
    for (let tick = 0; tick < ticks; tick++) this.#tick(intent, seconds / ticks);
  }

  #tick({ forward, right, up, run }: Intent, seconds: number): void {
    const speed = (this.flying ? FLY_SPEED : WALK_SPEED) * this.height * (run ? 2.5 : 1);
    const stride = (speed * seconds) / Math.max(1, Math.hypot(forward, right));
    const [sin, cos] = [Math.sin(this.heading), Math.cos(this.heading)];
    const [east, south] = [
      (forward * sin + right * cos) * stride,
      (right * sin - forward * cos) * stride,
    ];
    if (this.flying) {
      this.at = [this.at[0] + east, this.at[1] + south, this.at[2] + (up * speed * seconds) / 2];
      return;
    }
    // One axis at a time, so that it slides along a wall.
    this.#stride(east, 0);
    this.#stride(0, south);
    if (up > 0 && this.#standing) this.#rise = JUMP_SPEED;
    this.#rise = Math.max(this.#rise - GRAVITY * seconds, -FALL_SPEED);
    const moved = this.#moveBy(0, 0, this.#rise * this.height * seconds);
    this.#standing = !moved && this.#rise < 0;
    if (!moved) this.#rise = 0;
  }

  #stride(east: number, south: number): void {
    if ((east === 0 && south === 0) || this.#moveBy(east, south, 0)) return;
    if (this.#ground.isWalled) {
      // Along a wall that cuts a corner.
      for (const side of [1, -1])
        if (this.#moveBy((east + side * south) / 2, (south + side * east) / 2, 0)) return;
    }
    for (let lift = this.#voxel; this.#standing && lift <= this.#stepHeight; lift += this.#voxel)
      if (this.#moveBy(east, south, lift)) return;
  }

  #moveBy(east: number, south: number, up: number): boolean {
    const to: Xyz = [this.at[0] + east, this.at[1] + south, this.at[2] + up];
    if (this.#collides(to)) return false;
    this.at = to;
    return true;
  }

  /** Level ground for a few strides round, and so not a treetop, a roof or a crevice. */
  #hasRoom([x, y, z]: Xyz): boolean {
    const reach = this.height * 1.5;
    return [-reach, 0, reach].every((dx) =>
      [-reach, 0, reach].every(
        (dy) =>
          !this.#ground.isSolid([x + dx, y + dy, z + this.#voxel / 2]) &&
          this.#ground.isSolid([x + dx, y + dy, z - this.#voxel / 2]),
      ),
    );
  }

  #collides([x, y, z]: Xyz): boolean {
    const radius = this.#radius;
    const across = Math.max(2, Math.ceil((2 * radius) / this.#voxel));
    const levels = Math.ceil(this.height / this.#voxel);
    for (let level = 0; level <= levels; level++)
      for (let row = 0; row <= across; row++)
        for (let column = 0; column <= across; column++) {
          const [dx, dy] = [
            ((2 * column) / across - 1) * radius,
            ((2 * row) / across - 1) * radius,
          ];
          if (this.#ground.isSolid([x + dx, y + dy, z + (this.height * level) / levels]))
            return true;
        }
    return false;
  }
}
