import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Tileloom, TileloomError } from "tileloom";
import { example, inTemporaryFolder, loom, ROOT, solved } from "./support.ts";

const PACKAGE = join(ROOT, "bindings/js");

test("the packed package installs, and the guide's first program checks and runs with it", () => {
  const guide = readFileSync(join(ROOT, "docs/javascript.md"), "utf8");
  inTemporaryFolder((cwd) => {
    const run = (program: string, ...words: string[]) =>
      execFileSync(program, words, { cwd, encoding: "utf8" }).trim();
    writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
    run("npm", "install", "--silent", "--offline", `./${run("npm", "pack", "--silent", PACKAGE)}`);
    writeFileSync(join(cwd, "first.ts"), /```js\n(.*?)```/s.exec(guide)?.[1] ?? "");
    run(
      join(PACKAGE, "node_modules/.bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2025",
      "first.ts",
    );
    assert.match(run(process.execPath, "first.js"), /^([#.]{40}(\n|$)){16}$/);
  });
});

test("the package has the library's version", () => {
  const { version } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8")) as {
    version: string;
  };
  assert.equal(loom.version, version);
});

test("bad input and bad calls are errors that name the cause", async () => {
  const recipe = example("roads.json");
  assert.throws(
    () => loom.parseRecipe({ tils: [] }),
    (error) => error instanceof TileloomError && /did you mean "tiles"/.test(error.message),
  );
  assert.throws(() => recipe.set("size", "big"), { code: "bad_input", message: /"big"/ });
  assert.throws(() => recipe.set("seed", "a\0b"), /U\+0000/);
  assert.throws(
    () =>
      recipe
        .compile()
        .start()
        .advance(2 ** 32),
    /the work must be a 32-bit integer/,
  );
  assert.throws(() => recipe.world().window([0.5, 0], [4, 4]), /0.5 is not a coordinate/);
  const other = (await Tileloom.load()).parseRecipe({ cave: {} });
  assert.throws(() => other.verify(solved(recipe.generate())), /another instance/);
  recipe.dispose();
  recipe.dispose();
  assert.throws(() => recipe.json(), { code: "bad_argument", message: /the recipe is destroyed/ });
});

test("what is disposed of gives its memory back", async () => {
  const fresh = await Tileloom.load();
  const makeMaps = (count: number) => {
    for (let seed = 0; seed < count; seed++) {
      using recipe = fresh.parseRecipe({ size: [1024, 1024], cave: { raw: true } });
      using map = solved(recipe.generate(String(seed)));
      assert.equal(map.cells().length, 1024 * 1024);
    }
  };
  makeMaps(3);
  const before = fresh.memoryBytes;
  makeMaps(50);
  assert.equal(fresh.memoryBytes, before);
});
