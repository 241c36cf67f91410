// Writes pins, areas and locks into a recipe, as the keys that the command line reads.
import type { Xyz } from "tileloom";
import { cellIndex, cellsBetween, entriesOf, type Layer, nameAt, painted } from "./layer.ts";
import type { Design } from "./project.ts";
import { type DrawingJson, type RecipeJson, terrainsOf } from "./recipe-json.ts";

function sizeOf([width = 48, height = width, depth = 1]: number[] = []): Xyz {
  return [width, height, depth];
}

function rowsOf<T>(size: Xyz, cell: (at: Xyz) => T): T[][] {
  const [width, height, depth] = size;
  return Array.from({ length: height * depth }, (_, row) =>
    Array.from({ length: width }, (_, x) => cell([x, row % height, Math.floor(row / height)])),
  );
}

/** Locks go over the cells that the recipe has painted itself. */
function drawingOf(locks: Layer, size: Xyz, below?: DrawingJson): DrawingJson | undefined {
  if (entriesOf(locks, size)[Symbol.iterator]().next().done) return below;
  let layer = locks;
  if (below) {
    const numbers = below.rows.flatMap((row) => row.split(" "));
    const own = sizeOf(below.size);
    const all = cellsBetween([0, 0, 0], [own[0] - 1, own[1] - 1, own[2] - 1]);
    const name = (at: Xyz) => below.names[Number(numbers[cellIndex(own, at)])];
    layer = painted(locks, size, all, (at) => nameAt(locks, at) ?? name(at));
  }
  const numbers = new Map<string, number>();
  const rows = rowsOf(size, (at) => {
    const name = nameAt(layer, at);
    if (name === undefined) return "?";
    if (!numbers.has(name)) numbers.set(name, numbers.size);
    return numbers.get(name);
  });
  return { size, names: [...numbers.keys()], rows: rows.map((row) => row.join(" ")) };
}

function areaConstraints(recipe: RecipeJson, areas: Layer, size: Xyz): object[] {
  const tags = new Set(recipe.tiles?.flatMap((tile) => tile.tags ?? []));
  const allowing = (name: string) => ({
    type: "area",
    [tags.has(name) ? "tags" : "tiles"]: [name],
  });
  const entries = [...entriesOf(areas, size)];
  // A mask goes through every layer.
  if (size[2] > 1) return entries.map(([at, name]) => ({ ...allowing(name), at, size: [1, 1, 1] }));
  return [...new Set(entries.map(([, name]) => name))].map((name) => ({
    ...allowing(name),
    mask: rowsOf(size, (at) => (nameAt(areas, at) === name ? "#" : ".")).map((row) => row.join("")),
  }));
}

/** A cave has only a mask, which lies inside its border. */
function caveMask({ pins, areas, kept }: Design, size: Xyz, cave: RecipeJson["cave"]): string[] {
  const { mask = ["?"], border = 0 } = cave ?? {};
  return rowsOf(size, ([x, y]) => {
    const at: Xyz = [x + border, y + border, 0];
    const name = nameAt(kept, at) ?? nameAt(pins, at) ?? nameAt(areas, at);
    if (name !== undefined) return name === "floor" ? "." : "#";
    const row = mask[Math.floor((y * mask.length) / size[1])] ?? "?";
    return row[Math.floor((x * row.length) / size[0])];
  }).map((row) => row.join(""));
}

/** `recipe` must have the design's settings already, since they may change its size. */
export function withMarks(recipe: RecipeJson, design: Design): RecipeJson {
  const size = sizeOf(recipe.size);
  if (recipe.cave)
    return { ...recipe, cave: { ...recipe.cave, mask: caveMask(design, size, recipe.cave) } };
  const pins = [...entriesOf(design.pins, size)].map(([at, name]) => ({ at, tiles: [name] }));
  // A locked cell has its tile already, and takes no pin.
  const isFree = ({ at: [x = 0, y = 0, z = 0] }: { at: number[] }) =>
    nameAt(design.kept, [x, y, z]) === undefined;
  return {
    ...recipe,
    pins: [...(recipe.pins ?? []), ...pins].filter(isFree),
    constraints: [...(recipe.constraints ?? []), ...areaConstraints(recipe, design.areas, size)],
    painted: drawingOf(design.kept, size, recipe.painted),
  };
}

/** The tags that an area can be painted with. */
export function areaTags(recipe: RecipeJson): string[] {
  return terrainsOf(recipe).filter((word) =>
    recipe.tiles?.some(({ tags }) => tags?.includes(word)),
  );
}
