// The processor time from a recipe's text to its map, in WebAssembly and in the native program.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { example, inTemporaryFolder, loom, PROGRAM, solved } from "../test/support.ts";

const CASES = [
  ["roads.json", "1024x1024"],
  ["landscape.json", "1024x1024"],
  ["dungeon.json", "1024x1024"],
  ["islands.json", "512x512"],
  ["tiled/meadow.tsx", "1024x1024"],
  ["village", "192x192x5"],
  ["constraints/connected.json", "512x512"],
  ["cave.json", "2048x2048"],
] as const;
const ROUNDS = 5;

function wasmMs(json: string): number {
  const before = process.cpuUsage();
  using recipe = loom.parseRecipe(json);
  solved(recipe.generate()).dispose();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function nativeMs(file: string): number {
  const command = [PROGRAM, "generate", file, "--threads=1", "--stats"];
  const run = spawnSync("bash", ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "bash", ...command], {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  if (run.status !== 0) throw new Error(run.stderr);
  const [user = NaN, system = NaN] = run.stderr.split(" ").map(Number);
  return (user + system) * 1000;
}

console.log("| Input | Size | Native, ms | WebAssembly, ms | Ratio |\n|---|---|---|---|---|");
for (const [path, size] of CASES) {
  const json = example(path).set("size", size).json();
  let [native, wasm] = [Infinity, Infinity];
  inTemporaryFolder((folder) => {
    const file = join(folder, "recipe.json");
    writeFileSync(file, json);
    for (let round = 0; round < ROUNDS; round++) {
      native = Math.min(native, nativeMs(file));
      wasm = Math.min(wasm, wasmMs(json));
    }
  });
  const figures = [native.toFixed(0), wasm.toFixed(0), (wasm / native).toFixed(2)];
  console.log(`| \`${path}\` | ${size} | ${figures.join(" | ")} |`);
}
