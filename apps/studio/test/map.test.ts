import assert from "node:assert/strict";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { cellsBetween } from "../src/model/layer.ts";
import {
  button,
  click,
  drag,
  errorBeside,
  field,
  NARROW,
  solvedAtOnce,
  solverSays,
  studioTests,
  untilRedrawn,
} from "./browser.ts";
import { exported, fromProgram, mapFromProgram, type MapJson, result, tileAt } from "./exports.ts";

const flow = await studioTests();

async function cellUnderCursor(page: Page): Promise<[number, number]> {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const [x = "", y = ""] = (await field(page, "Cell under the cursor").innerText()).split(/[, ]+/);
  return [Number(x), Number(y)];
}

/** The pixels of the marks over the map that are as red as a conflict. */
const redPixels = (page: Page) =>
  field(page, "Map")
    .locator("canvas")
    .last()
    .evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height) ?? {
        data: [],
      };
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        if ((data[at] ?? 0) > 200 && (data[at + 2] ?? 0) < 70) count++;
      return count;
    });

flow(
  "settings apply as they are typed, and a link carries them",
  "example=meadow",
  async (page) => {
    await field(page, "Seed").fill("a & b=#é");
    await field(page, "Size").fill("40x30");
    await field(page, "Method").selectOption("lookahead");
    await field(page, "Add a share").selectOption("Water");
    await field(page, "Share of Water").fill("45");
    const flags = ["--seed=a & b=#é", "--size=40x30", "--method=lookahead", "--shares=Water=45"];
    assert.deepEqual((await result(page)).map, mapFromProgram("tiled/meadow.tsx", ...flags));
    await field(page, "1").fill("0.25");
    const before = await result(page);
    assert.equal(before.recipe.tiles?.[1]?.weight, 0.25);

    await click(page, "Share");
    const other = await page.context().newPage();
    await other.goto(await field(page, "Link").inputValue());
    await solvedAtOnce(other);
    assert.deepEqual(await result(other), before);
  },
);

flow("a cave's settings apply, and every format is saved", "example=cave", async (page) => {
  await field(page, "Fill slider").fill("47");
  await field(page, "Passes").fill("3");
  const extensions = "gif json csv txt svg glb obj vox".split(" ");
  const files = await exported(
    page,
    ...extensions.map((name) => name.toUpperCase()),
    "PNG",
    "TMX",
    "TMJ",
  );
  for (const [index, extension] of extensions.entries()) {
    const expected = fromProgram(
      "cave.json",
      `cave-map.${extension}`,
      "--seed=1",
      "--fill=47",
      "--steps=3",
    );
    assert.ok(files[index]?.equals(expected), extension);
  }
  const [png, tmx, tmj] = files.slice(-3) as [Buffer, Buffer, Buffer];
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16) % 160], ["PNG", 0]);
  for (const [zip, extension] of [
    [tmx, "tmx"],
    [tmj, "tmj"],
  ] as const) {
    const { [`cave-map.${extension}`]: map, ...atlas } = unzipSync(zip);
    assert.equal(Object.keys(atlas).length, 1);
    assert.ok(new TextDecoder().decode(map).includes(Object.keys(atlas).join()));
  }
});

flow(
  "a map for Tiled comes with its tileset, and a format that cannot be says why",
  "example=meadow",
  async (page) => {
    await solvedAtOnce(page);
    const files = unzipSync((await exported(page, "TMX"))[0] ?? Buffer.of());
    assert.deepEqual(Object.keys(files).sort(), [
      "meadow-map.tmx",
      "tiled/meadow.png",
      "tiled/meadow.tsx",
    ]);
    assert.match(new TextDecoder().decode(files["meadow-map.tmx"]), /source="tiled\/meadow.tsx"/);
    await click(page, "Export");
    await page.getByText(/No SVG, GLB, OBJ: .* need a cave/).waitFor();
    assert.ok(await button(page, "GLB").isDisabled());
  },
);

flow(
  "an error stands beside its cause, and goes when that is put right",
  "example=roads",
  async (page) => {
    await field(page, "Size").fill("12 by 3");
    assert.match(await errorBeside(page, "Size"), /not "12 by 3"/);
    await field(page, "Size").fill("9000x2");
    await page.getByText("up to 8192 cells").first().waitFor();
    await field(page, "Size").fill("12x3");
    await solverSays(page, "Solved");
    assert.equal(await page.getByRole("alert").count(), 0);
    await field(page, "meadow").fill("-1");
    assert.match(await errorBeside(page, "meadow"), /0 or more/);
  },
);

flow(
  "the solver pauses, steps and plays, with blends, entropy and conflicts",
  "example=roads",
  async (page) => {
    await click(page, "Back to the start");
    await solverSays(page, "Paused");
    for (const count of ["1 decision ", "2 decisions", "3 decisions"]) {
      const progress = await page.locator(".status").innerText();
      assert.ok(!progress.includes(count));
      await click(page, "Step");
      await page.locator(".counts").getByText(count).waitFor();
    }
    assert.equal(await redPixels(page), 0);
    const blends = await field(page, "Map").screenshot();
    await click(page, "Entropy");
    await untilRedrawn(page, "Map", blends);

    await click(page, "Play");
    // It is paused from inside the page, which a busy machine cannot delay.
    await page.waitForFunction(() => {
      if (!/[1-9]\d* conflict/.test(document.querySelector(".counts")?.textContent ?? ""))
        return false;
      document.querySelector<HTMLElement>("[title=Pause]")?.click();
      return true;
    });
    await solverSays(page, "Paused");
    await cellUnderCursor(page);
    assert.ok((await redPixels(page)) > 0);
    await click(page, "Play");
    await solvedAtOnce(page);
    assert.deepEqual((await result(page)).map, mapFromProgram("roads.json", "--seed=1"));
  },
);

flow(
  "a map of 1024x1024 pans and zooms in one draw call, without uploads",
  "example=roads&size=1024x1024",
  async (page) => {
    await solvedAtOnce(page);
    const whole = await field(page, "Map").screenshot();
    await page.evaluate(() => {
      WebGL2RenderingContext.prototype.texSubImage2D = () =>
        console.error("a texture was uploaded");
    });
    await drag(page, "Map", [0.4, 0.4]);
    const aim = await cellUnderCursor(page);
    await page.mouse.wheel(0, -1600);
    await untilRedrawn(page, "Map", whole);
    await drag(page, "Map", [0.4, 0.4]);
    const [x, y] = await cellUnderCursor(page);
    // The wheel tells its place in whole pixels, and a pixel was two cells.
    assert.ok(Math.hypot(x - aim[0], y - aim[1]) < 3);
    await drag(page, "Map", [0.4, 0.4], [0.6, 0.6]);
    assert.deepEqual(await cellUnderCursor(page), [x, y]);
    await page.keyboard.press("ArrowRight");
    await drag(page, "Map", [0.6, 0.6]);
    assert.ok((await cellUnderCursor(page))[0] > x);
    assert.equal(await field(page, "Map").getAttribute("data-draw-calls"), "1");
  },
);

/** In every layer. */
const namesIn = (map: MapJson, first: [number, number], last: [number, number]) =>
  Array.from(
    cellsBetween([...first, 0], [...last, (map.size[2] ?? 1) - 1]),
    (at) => tileAt(map, ...at)?.name,
  );

flow(
  "pins, areas and locks hold through a roll, undo and a reload",
  "example=landscape",
  async (page) => {
    await solvedAtOnce(page);
    await click(page, "Pin");
    await click(page, "deep_wave");
    await drag(page, "Map", [0.3, 0.2]);
    const pin = await cellUnderCursor(page);
    await click(page, "Paint area");
    await click(page, "forest");
    await drag(page, "Map", [0.25, 0.8], [0.4, 0.8]);
    const area = await cellUnderCursor(page);
    const marked = await result(page);
    assert.equal(tileAt(marked.map, ...pin)?.tile, "deep_wave");
    for (const dx of [-6, 0, 1])
      assert.ok(tileAt(marked.map, area[0] + dx, area[1] + 1)?.tags?.includes("forest"));

    await click(page, "Lock");
    await drag(page, "Map", [0.25, 0.1], [0.6, 0.5]);
    const last = await cellUnderCursor(page);
    assert.deepEqual(await result(page), marked);
    await click(page, "Roll again");
    const rolled = await result(page);
    assert.notDeepEqual(rolled.map.cells, marked.map.cells);
    assert.deepEqual(namesIn(rolled.map, pin, last), namesIn(marked.map, pin, last));

    await page.keyboard.press("Control+z");
    assert.deepEqual(await result(page), marked);
    await click(page, "Redo");
    await page.getByText("Saved").waitFor();
    await page.reload();
    await solvedAtOnce(page);
    assert.deepEqual(await result(page), rolled);

    await click(page, "Erase");
    await drag(page, "Map", [0.01, 0.01], [0.9, 0.99]);
    const { pins, constraints, painted } = (await result(page)).recipe;
    assert.deepEqual([pins, constraints, painted], [undefined, undefined, undefined]);
  },
);

for (const [example, paint] of [
  ["cave", "floor"],
  ["islands", "#e6d8a0"],
  ["village", "grass_prior5"],
] as const) {
  flow(`the ${example} example is locked and painted`, `example=${example}`, async (page) => {
    await solvedAtOnce(page);
    const before = (await result(page)).map;
    await click(page, "Lock");
    await drag(page, "Map", [0.3, 0.3]);
    const first = await cellUnderCursor(page);
    await drag(page, "Map", [0.3, 0.3], [0.45, 0.6]);
    const last = await cellUnderCursor(page);
    await click(page, "Paint area");
    await click(page, paint);
    await field(page, "Brush").fill("1");
    await drag(page, "Map", [0.68, 0.5]);
    const at = await cellUnderCursor(page);
    await field(page, "Seed").fill("2");
    const { map } = await result(page);
    assert.notDeepEqual(map.cells, before.cells);
    assert.deepEqual(namesIn(map, first, last), namesIn(before, first, last));
    assert.equal(tileAt(map, ...at, example === "village" ? 2 : 0)?.tile, paint);
  });
}

flow(
  "the keyboard alone pins tiles, and pins that clash are explained",
  "example=roads",
  async (page) => {
    await solvedAtOnce(page);
    await button(page, "Pin").press("Enter");
    await button(page, "crossing").press("Enter");
    await field(page, "Map").press("Enter");
    assert.equal(tileAt((await result(page)).map, 28, 14)?.tile, "crossing");
    await button(page, "meadow").press("Enter");
    await field(page, "Map").press("ArrowRight");
    await field(page, "Map").press("Enter");
    await solverSays(page, "Impossible");
    assert.match(await page.getByRole("alert").innerText(), /crossing.*meadow|meadow.*crossing/s);
    await field(page, "Map").press("Enter");
    await solverSays(page, "Solved");
  },
);

flow(
  "every control has a name, and no view is wider than a phone",
  "example=meadow",
  async (page) => {
    await solvedAtOnce(page);
    await page.getByText("More settings").click();
    await click(page, "Paint area");
    for (const view of ["Map", "Tiles", "Explore", "Gallery"]) {
      await click(page, view);
      const controls =
        (await page.locator("body").ariaSnapshot()).match(
          /- '?(button|textbox|slider|combobox|checkbox|application)\b.*/g,
        ) ?? [];
      assert.ok(controls.length > 10);
      assert.deepEqual(
        controls.filter((line) => !/^- '?\w+ "/.test(line)),
        [],
      );
      const overflows = (element: Element) => element.scrollWidth - element.clientWidth;
      assert.equal(
        await page.locator("body > .editor, body > .gallery").evaluate(overflows),
        0,
        view,
      );
      assert.equal(await page.locator("html").evaluate(overflows), 0, view);
    }
  },
  NARROW,
);
