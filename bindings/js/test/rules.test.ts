import assert from "node:assert/strict";
import { test } from "node:test";
import { CASES, example, loom } from "./support.ts";

test("what fits beside a tile follows from its edges", () => {
  const edges = { north: "a", east: "b", south: "a", west: "a" };
  const rules = loom.parseRecipe({ tiles: [{ name: "end", edges, transforms: "rotate" }] }).rules();
  const names = rules
    .tiles()
    .tiles()
    .map(({ name }) => name);
  assert.deepEqual(
    rules.beside(0, "east").map((tile) => names[tile]),
    ["end@180"],
  );
  assert.deepEqual(
    rules.beside(0, "north").map((tile) => names[tile]),
    ["end", "end@180", "end@270"],
  );
  assert.deepEqual(rules.beside(0, "up"), []);
  assert.throws(() => rules.beside(4, "east"), /there is no tile 4/);
  assert.throws(() => example("cave.json").rules(), /a cave has no tiles/);
});

test("what fits beside a colour follows from the sample's patterns", () => {
  const colors = { r: "#ff0000", g: "#00ff00", b: "#0000ff" };
  const rules = loom
    .parseRecipe({ colors, sample: ["rgb", "rgb"], pattern: 2, symmetry: 1 })
    .rules();
  assert.deepEqual([rules.beside(0, "east"), rules.beside(0, "south")], [[1], [0]]);
});

test("the doctor names a one-sided rule, and passes a sound set", () => {
  const [finding] = loom.loadRecipe(CASES, "one-sided.json").diagnose().findings;
  assert.deepEqual(
    [finding?.kind, finding?.fault, finding?.tiles],
    ["one_sided", true, ["field", "fence"]],
  );
  const { tiles, liveTiles, torus } = example("roads.json").diagnose();
  assert.deepEqual([tiles, liveTiles, torus !== undefined], [56, 56, true]);
});

test("a recipe lists the parameters of its kind", () => {
  const has = (path: string) =>
    ["seed", "method", "pattern", "fill"].filter((name) =>
      example(path)
        .parameters()
        .some((own) => own.name === name),
    );
  assert.deepEqual(has("roads.json"), ["seed", "method"]);
  assert.deepEqual(has("islands.json"), ["seed", "method", "pattern"]);
  assert.deepEqual(has("cave.json"), ["seed", "fill"]);
  assert.equal(loom.parameters().find(({ name }) => name === "fill")?.syntax, "0..100");
  assert.match(loom.schema(), /"constraints"/);
});
