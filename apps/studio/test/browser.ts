// The built studio, served from a subfolder as any static host might, in a real Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium, type Page, type ViewportSize } from "playwright-core";
import { preview } from "vite";

export const ROOT = join(import.meta.dirname, "../../..");
export const LAPTOP = { width: 1366, height: 768 };
export const NARROW = { width: 390, height: 780 };

export async function launch() {
  const server = await preview({
    root: join(ROOT, "apps/studio"),
    base: "/some/folder/",
    appType: "mpa",
    preview: { port: 0 },
  });
  const address = server.resolvedUrls?.local[0] ?? "";
  const browser = await chromium.launch({
    executablePath: execFileSync("which", [process.env.CHROMIUM ?? "chromium"])
      .toString()
      .trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });

  /** In a fresh profile. It fails if the page logs an error, or asks for anything from elsewhere. */
  async function visit(
    hash: string,
    flow: (page: Page) => Promise<void>,
    viewport: ViewportSize = LAPTOP,
  ) {
    const context = await browser.newContext({ viewport });
    const complaints: string[] = [];
    context.setDefaultTimeout(90_000);
    context.on("weberror", (error) => complaints.push(String(error.error().stack)));
    context.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
    context.on("request", (request) => {
      if (!request.url().startsWith(address) && !request.url().startsWith("blob:"))
        complaints.push(`a request for ${request.url()}`);
    });
    // tsx wraps named functions in this, also in those that are sent to the page.
    await context.addInitScript("globalThis.__name = (value) => value");
    try {
      const page = await context.newPage();
      await page.goto(`${address}#${hash}`);
      await flow(page);
    } finally {
      await context.close();
      assert.deepEqual(complaints, []);
    }
  }

  const close = async () => {
    await browser.close();
    await server.close();
  };
  return { visit, close };
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const click = (page: Page, name: string) => button(page, name).click();

export const solverSays = (page: Page, text: string) =>
  field(page, "Solver").filter({ hasText: text }).waitFor();

/** Hurries the animation that a newly opened project begins with. */
export async function solvedAtOnce(page: Page): Promise<void> {
  await field(page, "Speed").selectOption("Instant");
  await solverSays(page, "Solved");
}

/** With the left button, between two shares of an element's width and height. */
export async function drag(page: Page, label: string, from: [number, number], to = from) {
  const box = await field(page, label).boundingBox();
  assert.ok(box);
  await page.mouse.move(box.x + box.width * from[0], box.y + box.height * from[1]);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * to[0], box.y + box.height * to[1], { steps: 3 });
  await page.mouse.up();
}

export const worldIsReady = (page: Page) => field(page, "World").getByText("Ready").waitFor();

export const chooseTile = (page: Page, name: string) =>
  field(page, "Tiles").getByRole("button", { name, exact: true }).click();

/** Returns a function that adds a test, in one browser for the whole file. */
export async function studioTests() {
  const studio = await launch();
  after(studio.close);
  return (name: string, ...visit: Parameters<typeof studio.visit>) => {
    test(name, () => studio.visit(...visit));
  };
}

/** The error that a control is described by. */
export async function errorBeside(page: Page, label: string): Promise<string> {
  const control = field(page, label).and(page.locator("[aria-invalid=true]"));
  const id = await control.getAttribute("aria-describedby");
  return page.locator(`[id="${id ?? ""}"]`).innerText();
}

/** Waits for what an element shows to differ from an earlier screenshot. */
export async function untilRedrawn(page: Page, label: string, before: Buffer): Promise<Buffer> {
  for (let tries = 0; tries < 100; tries++) {
    const now = await field(page, label).screenshot();
    if (!now.equals(before)) return now;
  }
  assert.fail(`${label} looks as it did`);
}
