import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { click, drag, field, studioTests, untilRedrawn, worldIsReady } from "./browser.ts";

const flow = await studioTests();
const WORLD = "Endless world";
/** Tests draw in software, so they draw few pixels. */
const SMALL = { width: 480, height: 560 };

async function reading(page: Page) {
  const text = (await field(page, "World").innerText()).replace(/(\d),(\d)/g, "$1$2");
  const [x = NaN, y = NaN, chunks = NaN, calls = NaN, , megabytes = NaN] =
    text.match(/-?\d+/g)?.map(Number) ?? [];
  const buffers = Number(await field(page, WORLD).getAttribute("data-buffers"));
  return { x, y, chunks, calls, megabytes, buffers };
}
type Reading = Awaited<ReturnType<typeof reading>>;

/** Returns every reading on the way. */
async function until(page: Page, isThere: (now: Reading) => boolean): Promise<Reading[]> {
  const readings = [await reading(page)];
  while (!isThere(readings.at(-1) as Reading)) {
    await page.waitForTimeout(50);
    readings.push(await reading(page));
    assert.ok(readings.length < 3000, `it never got there: ${JSON.stringify(readings.at(-1))}`);
  }
  return readings;
}

async function holding<T>(page: Page, keys: string[], action: () => Promise<T>): Promise<T> {
  await field(page, WORLD).focus();
  for (const key of keys) await page.keyboard.down(key);
  const outcome = await action();
  for (const key of keys) await page.keyboard.up(key);
  return outcome;
}

/** The page's heap and its array buffers, once the garbage is gone. */
async function pageBytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  return usedSize + backingStorageSize;
}

async function goTo(page: Page, x: number, y: number) {
  await field(page, "Go to").fill(`${x}, ${y}`);
  await field(page, "Go to").press("Enter");
  await until(page, (now) => Math.hypot(now.x - x, now.y - y) < 30);
  await worldIsReady(page);
}

flow(
  "an endless map is panned, and is the same on coming back",
  "example=roads&view=explore",
  async (page) => {
    await worldIsReady(page);
    await field(page, "Go to").focus();
    const home = await field(page, WORLD).screenshot();
    await drag(page, WORLD, [0.9, 0.5], [0.1, 0.5]);
    await until(page, ({ x }) => x > 100);
    await untilRedrawn(page, WORLD, home);
    await goTo(page, -900_000_000, 900_000_000);
    assert.equal((await reading(page)).chunks, 49);
    const far = await untilRedrawn(page, WORLD, home);
    await goTo(page, 0, 0);
    assert.ok((await untilRedrawn(page, WORLD, far)).equals(home));
  },
);

flow("rules that make no world say why", "example=maze&view=explore", async (page) => {
  await page
    .getByRole("alert")
    .getByText(/There is no endless world: .*connected/)
    .waitFor();
});

flow(
  "a cave is orbited, and its walls stop a walker",
  "example=cave&view=explore",
  async (page) => {
    await click(page, "Orbit");
    await until(page, ({ chunks, calls }) => chunks === 49 && calls > 0);
    const before = await field(page, WORLD).screenshot();
    await drag(page, WORLD, [0.3, 0.5], [0.6, 0.4]);
    await untilRedrawn(page, WORLD, before);

    await click(page, "Walk");
    const start = (await until(page, ({ x, y }) => x !== 0 || y !== 0)).at(-1) as Reading;
    await holding(page, ["w", "Shift"], async () => {
      await until(page, ({ y }) => y < start.y);
      // A walker that nothing stopped would change cell many times over this many frames.
      for (let last = "", now = "?"; now !== last;) {
        await page.evaluate(async () => {
          for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
        });
        const { x, y } = await reading(page);
        assert.ok(y > start.y - 100, "no wall stopped it");
        [last, now] = [now, `${x},${y}`];
      }
    });
    const ahead = await field(page, WORLD).screenshot();
    await drag(page, WORLD, [0.2, 0.5], [0.8, 0.5]);
    await untilRedrawn(page, WORLD, ahead);
  },
  SMALL,
);

flow(
  "draw calls and memory stay bounded on a long way through the village",
  "example=village&view=explore",
  async (page) => {
    await click(page, "Walk");
    await worldIsReady(page);
    await field(page, WORLD).press("f");
    const flyTo = (goal: number) =>
      holding(page, ["w", "Shift"], () => until(page, ({ y }) => y < -goal));
    const readings = await flyTo(40);
    await worldIsReady(page);
    const early = await pageBytes(page);
    readings.push(...(await flyTo(240)));
    await worldIsReady(page);
    const late = await pageBytes(page);

    const most = (key: keyof Reading) => Math.max(...readings.map((own) => own[key]));
    console.log({ calls: most("calls"), worker: most("megabytes"), early, late });
    const chunksKept = 7 * 7;
    assert.ok(most("chunks") >= 25 && most("chunks") <= chunksKept, `${most("chunks")} chunks`);
    assert.ok(most("calls") <= 2 * chunksKept, `${most("calls")} draw calls`);
    assert.ok(most("buffers") <= chunksKept + 4, `${most("buffers")} buffers`);
    assert.ok(most("megabytes") <= 64, `${most("megabytes")} MB in the worker`);
    assert.ok(late < 1.5 * early, `the page grew from ${early} to ${late} bytes`);
  },
  SMALL,
);
