import assert from "node:assert/strict";
import { test } from "node:test";
import { CASES, example, loom, solved } from "./support.ts";

test("slicing and looking never change the map, and the changes add up to it", () => {
  const recipe = example("dungeon.json");
  const job = recipe.compile().start();
  const known = new Int32Array(48 * 32).fill(-1);
  for (let running = true; running;) {
    running = job.advance(3000).outcome === "running";
    job.preview().dispose();
    job.entropies();
    for (const { cell, tile } of job.changes()) known[cell] = tile;
  }
  const expected = solved(recipe.generate()).cells();
  assert.deepEqual(job.map().cells(), expected);
  assert.deepEqual(Uint16Array.from(known), expected);
});

test("entropy is that of the weights, and 0 just where a cell is decided", () => {
  const tiles = [1, 1, 2].map((weight, index) => ({ name: `t${index}`, weight, edges: "a" }));
  const job = loom
    .parseRecipe({ size: [20, 20], tiles })
    .compile()
    .start("1");
  while (job.advance(1).decisions < 50);
  const decided = new Set(job.changes().map(({ cell }) => cell));
  assert.ok(decided.size >= 50 && decided.size < 400);
  assert.deepEqual(
    [...job.entropies()],
    Array.from({ length: 400 }, (_, cell) => (decided.has(cell) ? 0 : 1.5)),
  );
});

test("a job beside another map has entropies for its own cells alone", () => {
  const recipe = example("islands.json").set("size", "12x10");
  const job = recipe.addNeighbor([-12, 0], solved(recipe.generate())).compile().start();
  assert.equal(job.entropies().length, 120);
});

test("a conflict has a cell as soon as it is counted", () => {
  const job = example("roads.json").compile().start();
  for (let state = job.advance(0); state.conflicts === 0; state = job.advance(1)) {
    assert.equal(state.outcome, "running");
    assert.deepEqual(job.conflicts(), []);
  }
  const [[x, y, z] = [-1, -1, -1]] = job.conflicts();
  assert.ok(x >= 0 && x < 56 && y >= 0 && y < 28 && z === 0);
});

test("no map is an outcome with a reason, not an error", () => {
  const job = loom.loadRecipe(CASES, "clashing-pins.json").compile().start();
  assert.equal(job.finish().outcome, "impossible");
  assert.match(job.message(), /pin/);
  assert.equal(job.conflicts().length, 1);
  assert.throws(() => job.map(), { code: "bad_argument" });

  const cancelled = example("roads.json").compile().start();
  cancelled.cancel();
  assert.equal(cancelled.finish().outcome, "gave_up");
});

test("a map tells of its tiles, route and passes", () => {
  const recipe = example("constraints/connected.json");
  const maze = solved(recipe.generate("é ☃"));
  assert.equal(maze.seed, "é ☃");
  assert.deepEqual(
    [maze.route()[0], maze.route().at(-1)],
    [
      [1, 1, 0],
      [34, 20, 0],
    ],
  );
  assert.equal(maze.tiles().find(({ name }) => name === "hall@90")?.rotation, 90);
  assert.equal(maze.art(0).pixels.length, 8 * 8 * 4);
  assert.deepEqual(recipe.verify(maze), []);
  assert.notDeepEqual(recipe.verify(solved(example("maze.json").generate())), []);

  const huts = solved(example("constraints/passes.json").generate());
  assert.equal(huts.pass(0).tile(1).name, "hut");
  assert.ok(
    huts
      .stacked()
      .tiles()
      .some(({ name }) => name.endsWith("+hut")),
  );
});

test("a cave has the level, outlines and mesh that its files hold", () => {
  const cave = solved(example("cave.json").generate());
  const { start, exit, rooms, passages } = cave.level() ?? assert.fail("no level");
  const nameAt = ([x, y]: [number, number, number]) =>
    cave.tile(cave.cells()[y * 160 + x] ?? -1).name;
  const places = [
    start,
    exit,
    ...rooms.map(({ center }) => center),
    ...passages.map(({ to }) => to),
  ];
  assert.deepEqual(new Set(places.map(nameAt)), new Set(["floor"]));
  assert.ok(
    passages.length >= rooms.length - 1 && passages.every(({ toRoom }) => toRoom < rooms.length),
  );
  const walls = cave.mesh(2).find(({ name }) => name === "walls");
  assert.equal(walls?.indices.length, cave.outlines().flat().length * 6);
  assert.equal(Math.max(...walls.vertices.filter((_, index) => index % 8 === 1)), 2);
});
