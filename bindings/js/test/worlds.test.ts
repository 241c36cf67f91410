import assert from "node:assert/strict";
import { test } from "node:test";
import { example, solved, text, writtenNatively } from "./support.ts";

test("a window far away is the one that the program makes", () => {
  const far = -(2n ** 62n) + 1n;
  const map = solved(example("roads.json").world().window([far, 5], [20, 10]).finish());
  assert.deepEqual(map.origin, [far, 5n, 0n]);
  const expected = writtenNatively("world", "roads.json", [
    `--origin=${String(far)},5`,
    "--size=20x10",
    "-o",
    "m.json",
  ]);
  assert.equal(text(map.write("m.json")["m.json"]), text(expected["m.json"]));
});

test("a stream hands out the chunks round a point, and takes them back", () => {
  const world = example("cave.json").world();
  const stream = world.stream({ chunk: [16, 16], radius: 1 });
  stream.moveTo([0, 0]);
  while (stream.advance(10_000) > 0);
  const chunks = [...stream.events()];
  assert.equal(chunks.length, 9);
  for (const { origin, map } of chunks)
    assert.deepEqual(map?.cells(), solved(world.window(origin, [16, 16]).finish()).cells());

  stream.moveTo([1000, 0]);
  stream.cancel();
  assert.equal(stream.advance(0), 0);
  assert.deepEqual(
    [...stream.events()].map(({ map }) => map),
    Array<undefined>(9).fill(undefined),
  );
});
