import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Result, Tileloom, type TileMap } from "tileloom";

export const ROOT = join(import.meta.dirname, "../../..");
export const PROGRAM = join(ROOT, "build/release/tileloom");

export const loom = await Tileloom.load();

export function filesIn(folder: string): Record<string, Buffer> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path, readFileSync(join(folder, path))]),
  );
}

export const EXAMPLES = filesIn(join(ROOT, "examples"));
export const CASES = filesIn(join(ROOT, "tests/cases"));

export const example = (path: string) => loom.loadRecipe(EXAMPLES, path).set("seed", "7");

export function solved(result: Result): TileMap {
  if (result.outcome !== "solved") assert.fail(result.message);
  return result.map;
}

export function inTemporaryFolder<T>(action: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "tileloom-"));
  try {
    return action(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The files that the native program writes, with the seed that example() has. */
export function writtenNatively(command: string, path: string, flags: string[]) {
  return inTemporaryFolder((cwd) => {
    const input = join(ROOT, "examples", path);
    execFileSync(PROGRAM, [command, input, "--seed", "7", ...flags], { cwd, stdio: "pipe" });
    return filesIn(cwd);
  });
}

export const text = (bytes?: Uint8Array) => new TextDecoder().decode(bytes);
