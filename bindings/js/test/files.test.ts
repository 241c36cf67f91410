import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { example, EXAMPLES, loom, solved, text, writtenNatively } from "./support.ts";

const INPUTS = [
  "landscape.json",
  "continent.json",
  "dungeon.json",
  "islands.json",
  "cave.json",
  "village",
  "tiled/meadow.tsx",
  "tiled/island.tmx",
  "constraints/connected.json",
  "constraints/passes.json",
];

for (const path of INPUTS) {
  test(`${path} gives the map that the program does, before and after import`, () => {
    const expected = text(writtenNatively("generate", path, ["-o", "map.json"])["map.json"]);
    for (const recipe of [example(path), loom.parseRecipe(example(path).json())])
      assert.equal(text(solved(recipe.generate()).write("map.json")["map.json"]), expected);
  });
}

/** Another release of zlib may pack the same pixels otherwise. */
function comparable(name: string, bytes: Uint8Array): Buffer {
  const file = Buffer.from(bytes);
  if (!name.endsWith(".png")) return file;
  const packed: Buffer[] = [];
  for (let at = 8; at < file.length; at += file.readUInt32BE(at) + 12) {
    if (file.toString("latin1", at + 4, at + 8) === "IDAT")
      packed.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  }
  return inflateSync(Buffer.concat(packed));
}

for (const extension of "png gif tmx tmj json csv txt svg obj glb vox".split(" ")) {
  test(`a .${extension} is the one that the program writes`, () => {
    const [recipe, name] = [example("cave.json"), `map.${extension}`];
    const files =
      extension === "gif" ? recipe.writeAnimation(name) : solved(recipe.generate()).write(name);
    const expected = writtenNatively("generate", "cave.json", ["-o", name]);
    assert.deepEqual(Object.keys(files).sort(), Object.keys(expected).sort());
    for (const [path, bytes] of Object.entries(files))
      assert.ok(
        comparable(path, bytes).equals(comparable(path, expected[path] ?? Buffer.of())),
        path,
      );
  });
}

test("a format that cannot hold a map says why", () => {
  const map = solved(example("roads.json").generate());
  assert.throws(() => map.requireWritable("map.svg"), /need a cave/);
  assert.throws(() => map.write("map.bmp"), /must end in one of/);
});

test("a missing companion is named", () => {
  const files = { "a/maze.json": EXAMPLES["maze.json"] ?? "" };
  assert.throws(() => loom.loadRecipe(files, "a/maze.json"), {
    code: "bad_input",
    message: /a\/maze\.png: it is not among the files given/,
  });
});

test("a picture or model that is cut short is an error, and the module lives on", () => {
  for (const path of ["maze.png", "village/well_prior0.15.vox"]) {
    const whole = EXAMPLES[path] ?? Buffer.of();
    for (const length of [0, 7, 40, whole.length >> 1])
      assert.throws(() => loom.loadRecipe({ [path]: whole.subarray(0, length) }, path), {
        code: "bad_input",
      });
  }
  assert.equal(example("maze.json").generate().outcome, "solved");
});

test("Tiled's packed layers are read", () => {
  const gids = Buffer.from(Uint32Array.of(1, 2, 2, 1).buffer);
  // A frame of one raw block.
  const zstd = Buffer.concat([
    Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0x20, 16, (16 << 3) | 1, 0, 0),
    gids,
  ]);
  for (const [compression, data] of Object.entries({ zlib: deflateSync(gids), zstd })) {
    const map = `<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
      <tileset firstgid="1" source="tiled/meadow.tsx"/><layer name="a" width="2" height="2">
      <data encoding="base64" compression="${compression}">${data.toString("base64")}</data></layer></map>`;
    const recipe = loom.loadRecipe({ ...EXAMPLES, "small.tmx": map }, "small.tmx");
    assert.equal(recipe.rules().tiles().tileCount, 2, compression);
  }
});

test("several examples are learned together, and a tile size cuts a picture", () => {
  const tiles = loom
    .loadRecipe({ "a.txt": "aa\naa\n", "é.txt": "bb\nbb\n" }, ["a.txt", "é.txt"])
    .rules()
    .tiles();
  assert.deepEqual(
    tiles.tiles().map(({ name }) => name),
    ["a", "b"],
  );
  const cut = loom
    .loadRecipe(EXAMPLES, "maze.png", { tileSize: [8, 8] })
    .rules()
    .tiles();
  assert.deepEqual(cut.art(0).size, [8, 8, 1]);
});

test("a batch file gives a recipe for each entry", () => {
  const files = {
    "samples.xml": '<samples><overlapping name="m" N="2" size="9"/></samples>',
    "samples/m.png": EXAMPLES["maze.png"] ?? "",
  };
  const batch = loom.loadBatch(files, "samples.xml");
  assert.deepEqual(Object.keys(batch), ["001 m.json"]);
  assert.deepEqual(solved(loom.loadRecipe(batch, "001 m.json").generate("1")).size, [9, 9, 1]);
  assert.deepEqual(loom.loadBatch(EXAMPLES, "roads.json"), {});
});

test("a grid is painted in, masks a cave, or is refused without harm", () => {
  const started = example("tiled/meadow.tsx").loadGrid("from", EXAMPLES, "tiled/started.tmx");
  const flags = [
    "--from",
    `${import.meta.dirname}/../../../examples/tiled/started.tmx`,
    "-o",
    "m.csv",
  ];
  assert.equal(
    text(solved(started.generate()).write("m.csv")["m.csv"]),
    text(writtenNatively("generate", "tiled/meadow.tsx", flags)["m.csv"]),
  );
  const mask = { "mask.txt": "#?\n" };
  const rows = text(
    solved(example("cave.json").loadGrid("mask", mask, "mask.txt").generate()).write("m.txt")[
      "m.txt"
    ],
  );
  assert.ok(
    rows
      .trim()
      .split("\n")
      .every((row) => row.startsWith("#".repeat(80))),
  );
  const before = started.json();
  assert.throws(() => started.loadGrid("mask", mask, "mask.txt"), /only a cave has a mask/);
  assert.equal(started.json(), before);
});

test("a grid of terrains is dressed", () => {
  const grid = { "grid.csv": "Grass,Grass,Grass\n".repeat(3) };
  const map = solved(example("tiled/meadow.tsx").loadGrid("dress", grid, "grid.csv").generate());
  assert.ok(map.size[0] <= 3);
  assert.ok(map.cells().every((tile) => map.tile(tile).tags.includes("Grass")));
});

test("an XML tile set is read with a subset, and a PNG as a sheet", () => {
  const square = loom.parseRecipe({
    size: [4, 4],
    tiles: [{ name: "a", edges: 0, color: "#336699" }],
  });
  const png = solved(square.generate()).write("a.png", { scale: 1 })["a.png"] ?? "";
  const xml = `<set><tiles><tile name="a"/><tile name="b"/></tiles>
    <neighbors><neighbor left="a" right="a"/></neighbors>
    <subsets><subset name="One"><tile name="a"/></subset></subsets></set>`;
  const files = { "set.xml": xml, "set/a.png": png, "set/b.png": png };
  assert.equal(loom.loadRecipe(files, "set.xml", { subset: "One" }).rules().tiles().tileCount, 1);
  const sheet = loom.loadRecipe(files, "set/a.png", { sheet: true }).rules().tiles();
  assert.deepEqual([sheet.tile(0).name, sheet.art(0).size], ["c0r0", [3, 3, 1]]);
});
