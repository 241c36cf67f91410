// Takes a screenshot of every view, at both widths, into build/studio-pictures.
import { join } from "node:path";
import type { Page } from "playwright-core";
import {
  chooseTile,
  click,
  drag,
  field,
  LAPTOP,
  launch,
  NARROW,
  ROOT,
  solvedAtOnce,
  solverSays,
  worldIsReady,
} from "./browser.ts";

const exploring = (mode: string) => async (page: Page) => {
  await click(page, mode);
  await worldIsReady(page);
};

async function halfSolved(page: Page) {
  await click(page, "Entropy");
  await page.waitForFunction(() => (document.querySelector("progress")?.value ?? 0) > 0.45);
  await click(page, "Pause");
}

async function marked(page: Page) {
  await solvedAtOnce(page);
  await click(page, "Lock");
  await drag(page, "Map", [0.6, 0.3], [0.85, 0.7]);
  await click(page, "Paint area");
  await click(page, "forest");
  await drag(page, "Map", [0.15, 0.4], [0.35, 0.6]);
  await solverSays(page, "Solved");
}

const editing = (tile: string) => async (page: Page) => {
  await chooseTile(page, tile);
  await page.locator("[aria-label=Doctor][aria-busy=false]").waitFor();
};

const SCENES: Record<string, [hash: string, act: (page: Page) => Promise<unknown>]> = {
  gallery: ["", (page) => page.locator(".card img").nth(9).waitFor()],
  map: ["example=landscape", marked],
  entropy: ["example=dungeon", halfSolved],
  village: ["example=village&seed=29", solvedAtOnce],
  layers: ["example=village&seed=29", (page) => solvedAtOnce(page).then(() => click(page, "Pin"))],
  cave: ["example=cave", (page) => solvedAtOnce(page).then(() => click(page, "3D"))],
  error: [
    "example=continent",
    (page) => solvedAtOnce(page).then(() => field(page, "Size").fill("12 by 3")),
  ],
  tiles: ["example=roads&view=tiles", editing("cottage")],
  voxels: [
    "example=village&view=tiles",
    (page) => editing("well_prior0.15")(page).then(() => field(page, "Slice").fill("4")),
  ],
  sample: ["example=islands&view=tiles", (page) => page.getByText("No faults").waitFor()],
  world: ["example=continent&view=explore", worldIsReady],
  orbit: ["example=village&view=explore&seed=29", exploring("Orbit")],
  walk: ["example=village&view=explore&seed=29", exploring("Walk")],
  tunnel: ["example=cave&view=explore", exploring("Walk")],
  export: ["example=roads", (page) => solvedAtOnce(page).then(() => click(page, "Export"))],
  open: [
    "",
    async (page) => {
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        click(page, "Open files"),
      ]);
      await chooser.setFiles(join(ROOT, "examples/tiled/meadow.tsx"));
      await page.getByRole("alert").waitFor();
    },
  ],
};

const wanted = process.argv.slice(2);
const studio = await launch();
try {
  for (const [name, [hash, act]] of Object.entries(SCENES)) {
    for (const [file, size] of [
      [name, LAPTOP],
      [`${name}-narrow`, NARROW],
    ] as const) {
      if (wanted.length > 0 && !wanted.includes(file)) continue;
      const shoot = async (page: Page) => {
        await act(page);
        await page.waitForTimeout(1000);
        await page.screenshot({ path: join(ROOT, `build/studio-pictures/${file}.png`) });
      };
      await studio.visit(hash, shoot, size);
    }
  }
} finally {
  await studio.close();
}
