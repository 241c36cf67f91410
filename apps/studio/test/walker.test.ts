import assert from "node:assert/strict";
import { test } from "node:test";
import { Ground } from "../src/render/ground.ts";
import { type Intent, Walker } from "../src/render/walker.ts";

const STILL: Intent = { forward: 0, right: 0, up: 0, run: false };
const EAST: Intent = { ...STILL, right: 1 };
const BLOCKS = { size: [1, 1, 1] as [1, 1, 1], filled: [Uint8Array.of(0), Uint8Array.of(1)] };

/** At the west end of a strip of blocks, whose heights from west to east are the digits. */
function walkerOn(heights: string): Walker {
  const size: [number, number, number] = [heights.length, 9, 12];
  const cells = Uint16Array.from({ length: size[0] * size[1] * size[2] }, (_, cell) =>
    Number(Math.floor(cell / (size[0] * size[1])) < Number(heights[cell % size[0]])),
  );
  const ground = new Ground(BLOCKS, size, false);
  ground.add({ origin: [0, 0, 0], size, cells });
  const walker = new Walker(ground);
  assert.ok(walker.land([3, 4, 0], 12.01, 0));
  return walker;
}

const cellOf = ({ at }: Walker) => at.map(Math.floor);

test("it climbs steps, and stops where the loaded world ends", () => {
  const walker = walkerOn("11111112345555");
  walker.advance(EAST, 10);
  assert.deepEqual(cellOf(walker), [13, 4, 5]);
});

test("a wall stops it at any speed, and it slides along one", () => {
  const walker = walkerOn("1111111411");
  walker.advance({ ...EAST, run: true }, 5);
  assert.deepEqual(cellOf(walker), [6, 4, 1]);
  walker.advance({ ...EAST, forward: 1 }, 5);
  assert.deepEqual(cellOf(walker), [6, 0, 1]);
});

test("it falls off a ledge, and lands again after a jump", () => {
  const walker = walkerOn("8888888222");
  walker.advance(EAST, 5);
  assert.deepEqual(cellOf(walker), [9, 4, 2]);
  walker.advance({ ...STILL, up: 1 }, 0.3);
  assert.ok(walker.at[2] > 2.8);
  walker.advance(STILL, 2);
  assert.ok(walker.at[2] < 2.05);
});

test("it walks the way that it faces", () => {
  const walker = walkerOn("1111111111");
  walker.heading = Math.PI / 2;
  walker.advance({ ...STILL, forward: 1 }, 5);
  assert.deepEqual(cellOf(walker), [9, 4, 1]);
});
