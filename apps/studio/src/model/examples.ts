import type { WrittenFiles } from "tileloom";

export interface Example {
  id: string;
  title: string;
  about: string;
  /** The input, in examples/. */
  path: string;
  /** How the paths of the other files that it needs begin. */
  needs?: string[];
}

// prettier-ignore
export const EXAMPLES: Example[] = [
  { id: "landscape", title: "Landscape", about: "Seas, towns and mountains", path: "landscape.json", needs: ["landscape."] },
  { id: "village", title: "Village", about: "Voxel tiles, to orbit and walk through", path: "village" },
  { id: "cave", title: "Cave", about: "Rooms and passages, with a mesh", path: "cave.json" },
  { id: "dungeon", title: "Dungeon", about: "Rooms, doors and corridors", path: "dungeon.json", needs: ["dungeon."] },
  { id: "continent", title: "Continent", about: "Shares of terrain, for endless worlds", path: "continent.json", needs: ["landscape."] },
  { id: "roads", title: "Roads", about: "A small set that is easy to edit", path: "roads.json" },
  { id: "islands", title: "Islands", about: "Learned from one sample picture", path: "islands.json" },
  { id: "meadow", title: "Meadow", about: "A terrain set from Tiled", path: "tiled/meadow.tsx", needs: ["tiled/meadow."] },
  { id: "maze", title: "Maze", about: "A level that is all connected", path: "constraints/connected.json", needs: ["maze."] },
  { id: "huts", title: "Huts and boats", about: "A second pass over the terrain", path: "constraints/passes.json", needs: ["tiled/meadow."] },
];

const ADDRESSES = import.meta.glob<string>("../../../../examples/**/*.{json,png,tsx,vox}", {
  query: "?url",
  import: "default",
  eager: true,
});

export async function filesOf({ path, needs = [] }: Example): Promise<WrittenFiles> {
  const files: WrittenFiles = {};
  const fetches = Object.entries(ADDRESSES).map(async ([source, address]) => {
    const name = source.replace(/.*?examples\//, "");
    if (![path, ...needs].some((start) => name.startsWith(start))) return;
    const response = await fetch(address);
    if (!response.ok) throw new Error(`cannot fetch ${name}: HTTP ${response.status}`);
    files[name] = new Uint8Array(await response.arrayBuffer());
  });
  await Promise.all(fetches);
  return files;
}
