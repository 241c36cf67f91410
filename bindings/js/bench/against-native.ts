// The processor time of the same maps, in WebAssembly and in the native program.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { example, inTemporaryFolder, loom, PROGRAM, solved } from "../test/support.js";

const CASES: [path: string, size: string, maps: number][] = [
  ["roads.json", "512x512", 8],
  ["landscape.json", "256x256", 12],
  ["dungeon.json", "256x256", 12],
  ["islands.json", "256x256", 10],
  ["tiled/meadow.tsx", "512x512", 6],
  ["village", "48x48x5", 16],
  ["constraints/connected.json", "128x128", 12],
  ["cave.json", "1024x1024", 10],
];
const ROUNDS = 5;

function wasmMs(json: string, maps: number): number {
  const before = process.cpuUsage();
  using recipe = loom.parseRecipe(json);
  using generator = recipe.compile();
  for (let seed = 1; seed <= maps; seed++) solved(generator.generate(String(seed))).dispose();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function nativeMs(file: string, maps: number): number {
  const command = [
    PROGRAM,
    "generate",
    file,
    "--seed=1",
    `--count=${maps}`,
    "--threads=1",
    "--stats",
  ];
  const run = spawnSync("bash", ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "bash", ...command], {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  if (run.status !== 0) throw new Error(run.stderr);
  const [user = NaN, system = NaN] = run.stderr.split(" ").map(Number);
  return (user + system) * 1000;
}

console.log("| Input | Size | Native, ms | WebAssembly, ms | Ratio |\n|---|---|---|---|---|");
for (const [path, size, maps] of CASES) {
  const json = example(path).set("size", size).json();
  let [native, wasm] = [Infinity, Infinity];
  inTemporaryFolder((folder) => {
    const file = join(folder, "recipe.json");
    writeFileSync(file, json);
    for (let round = 0; round < ROUNDS; round++) {
      native = Math.min(native, nativeMs(file, maps) / maps);
      wasm = Math.min(wasm, wasmMs(json, maps) / maps);
    }
  });
  console.log(
    `| \`${path}\` | ${size} | ${native.toFixed(1)} | ${wasm.toFixed(1)} | ${(wasm / native).toFixed(2)} |`,
  );
}
