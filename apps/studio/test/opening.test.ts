import assert from "node:assert/strict";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { button, click, field, ROOT, solvedAtOnce, solverSays, studioTests } from "./browser.ts";
import { mapFromProgram, result } from "./exports.ts";

const flow = await studioTests();
const example = (path: string) => join(ROOT, "examples", path);

async function choose(page: Page, name: string, files: Parameters<Page["setInputFiles"]>[1]) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, name)]);
  await chooser.setFiles(files);
}

/** As the desktop does, so that a folder comes as one. */
async function drop(page: Page, ...files: string[]) {
  await button(page, "Export").or(button(page, "Open files")).waitFor();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
}

async function openedMap(page: Page) {
  await click(page, "Open");
  await solvedAtOnce(page);
  return (await result(page)).map;
}

flow(
  "it opens on the gallery, with a map being made, and only workers load the library",
  "",
  async (page) => {
    await solverSays(page, "Solving");
    await page.locator(".card img").nth(9).waitFor();
    await page.getByRole("button", { name: /^Dungeon/ }).click();
    await solvedAtOnce(page);
    assert.deepEqual((await result(page)).map, mapFromProgram("dungeon.json", "--seed=1"));

    const loadsWasm = () =>
      performance.getEntriesByType("resource").some(({ name }) => name.endsWith(".wasm"));
    assert.equal(await page.evaluate(loadsWasm), false);
    const workers = await Promise.all(page.workers().map((worker) => worker.evaluate(loadsWasm)));
    assert.deepEqual(workers, [true, true, true]);
    await page.goBack();
    await button(page, "Continue with Dungeon").waitFor();
  },
);

flow("a missing companion is named, and can be added", "", async (page) => {
  await choose(page, "Open files", example("tiled/meadow.tsx"));
  await page.getByRole("alert").getByText("cannot read meadow.png").waitFor();
  assert.ok(await button(page, "Open").isDisabled());
  await choose(page, "Add files", example("tiled/meadow.png"));
  assert.deepEqual(await openedMap(page), mapFromProgram("tiled/meadow.tsx", "--seed=1"));

  await drop(
    page,
    ...["started.tmx", "meadow.tsx", "meadow.png"].map((name) => example(`tiled/${name}`)),
  );
  await field(page, "Input").selectOption("started.tmx");
  await field(page, "Read it as").selectOption("from");
  const finished = mapFromProgram(
    "tiled/meadow.tsx",
    "--seed=1",
    "--from",
    example("tiled/started.tmx"),
  );
  assert.deepEqual(await openedMap(page), finished);
});

flow("a folder of voxel tiles is dropped", "example=cave", async (page) => {
  await solvedAtOnce(page);
  await drop(page, example("village"));
  assert.deepEqual(await openedMap(page), mapFromProgram("village", "--seed=1"));
});

flow("a folder is chosen, and one input in it", "", async (page) => {
  await choose(page, "Open a folder", example("tiled"));
  await field(page, "Input").selectOption("tiled/island.tmx");
  assert.deepEqual(await openedMap(page), mapFromProgram("tiled/island.tmx", "--seed=1"));
});

flow("a picture is cut by a tile size", "", async (page) => {
  await drop(page, example("maze.png"));
  await field(page, "Tile size").fill("eight");
  await page.getByRole("alert").getByText("must be WxH").waitFor();
  await field(page, "Tile size").fill("8x8");
  assert.deepEqual(
    await openedMap(page),
    mapFromProgram("maze.png", "--seed=1", "--tile-size=8x8"),
  );
});

flow("names from a file stay text", "", async (page) => {
  const name = "<img src=x class=planted>";
  const tiles = [
    { name, edges: name, tags: [name] },
    { name: "__proto__", edges: name },
  ];
  const file = (recipe: object) => ({
    name: `${name}.json`,
    mimeType: "",
    buffer: Buffer.from(JSON.stringify(recipe)),
  });
  await choose(page, "Open files", file({ tiles, [name]: 1 }));
  assert.match(
    await page.getByRole("alert").innerText(),
    /unknown key "<img src=x class=planted>"/,
  );
  await choose(page, "Add files", file({ tiles }));
  await click(page, "Open");
  await field(page, "__proto__").fill("0");
  const { map } = await result(page);
  assert.deepEqual(new Set(map.cells.map((cell) => map.palette[cell]?.name)), new Set([name]));
  for (const view of ["Map", "Tiles", "Gallery"]) {
    await click(page, view);
    await page.getByText(name).filter({ visible: true }).nth(1).waitFor();
    assert.equal(await page.locator(".planted").count(), 0);
  }
});

flow("a link that leads nowhere says so", "example=atlantis", async (page) => {
  await page.getByRole("alert").getByText('there is no example called "atlantis"').waitFor();
  await button(page, "Continue with Landscape").waitFor();
});
