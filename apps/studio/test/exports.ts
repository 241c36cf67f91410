// What the studio saves, and what the command line makes of it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import type { RecipeJson } from "../src/model/recipe-json.ts";
import { click, ROOT } from "./browser.ts";

export interface MapJson {
  size: [number, number, number?];
  seed: string;
  palette: { name: string; tile: string; rotation: number; tags?: string[] }[];
  cells: number[];
}

export const tileAt = ({ size, palette, cells }: MapJson, x: number, y: number, z = 0) =>
  palette[cells[(z * size[1] + y) * size[0] + x] ?? -1];

/** Each button of the export dialog waits until it has something to save. */
export async function exported(page: Page, ...buttons: string[]): Promise<Buffer[]> {
  const files: Buffer[] = [];
  await click(page, "Export");
  for (const name of buttons) {
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
    files.push(readFileSync(await download.path()));
    // Chromium drops an eleventh download within one second.
    await page.waitForTimeout(120);
  }
  await click(page, "Close");
  return files;
}

/** The file that `tileloom generate` writes for a recipe, or for a path under examples/. */
export function fromProgram(input: Buffer | string, output: string, ...flags: string[]): Buffer {
  const cwd = mkdtempSync(join(tmpdir(), "tileloom-"));
  try {
    const path = typeof input === "string" ? join(ROOT, "examples", input) : join(cwd, "in.json");
    if (typeof input !== "string") writeFileSync(path, input);
    const program = join(ROOT, "build/release/tileloom");
    execFileSync(program, ["generate", path, "-o", output, ...flags], { cwd, stdio: "pipe" });
    return readFileSync(join(cwd, output));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const mapFromProgram = (input: Buffer | string, ...flags: string[]) =>
  JSON.parse(fromProgram(input, "map.json", ...flags).toString()) as MapJson;

/** The map on show and its recipe, which must give that map on the command line. */
export async function result(page: Page): Promise<{ map: MapJson; recipe: RecipeJson }> {
  const [mapFile, recipeFile] = (await exported(page, "JSON", "Recipe")) as [Buffer, Buffer];
  const map = JSON.parse(mapFile.toString()) as MapJson;
  assert.deepEqual(mapFromProgram(recipeFile), map);
  return { map, recipe: JSON.parse(recipeFile.toString()) as RecipeJson };
}
