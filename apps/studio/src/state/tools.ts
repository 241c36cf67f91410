// The map tools, and what each does to the open project.
import { computed, signal } from "@preact/signals";
import type { Xyz } from "tileloom";
import {
  cellIndex,
  cellsBetween,
  EMPTY_LAYER,
  type Layer,
  nameAt,
  painted,
} from "../model/layer.ts";
import { areaTags } from "../model/marks.ts";
import { design, edit, project, setLocks } from "./editing.ts";
import { cards } from "./palette.ts";
import { frame } from "./playback.ts";

export type Tool = "pan" | "pin" | "area" | "lock" | "erase";

export const tool = signal<Tool>("pan");
export const brushSize = signal(3);
export const chosenPaint = signal<string>();
export const chosenLayer = signal<number>();

/** The layer of a 3D map that is shown flat. */
export const layer = computed(() => {
  const depth = frame.value?.size[2] ?? 1;
  return Math.min(chosenLayer.value ?? Math.floor(depth / 2), depth - 1);
});

export const tags = computed(() =>
  tool.value === "area" && design.value ? areaTags(design.value.recipe) : [],
);

/** The tile, or for an area perhaps the tag, that is put down. */
export const paint = computed(() => {
  const names = [...tags.value, ...cards.value.map((card) => card.source)];
  return names.find((name) => name === chosenPaint.value) ?? names[0];
});

const cleared = (marks: Layer, size: Xyz, cells: Iterable<Xyz>) =>
  painted(marks, size, cells, () => undefined);

/** A new mark frees its cells, or a lock would hide it. */
export function mark(kind: "pins" | "areas", cells: Xyz[]): void {
  const [size, name, now] = [frame.value?.size, paint.value, project.value];
  if (!size || !now || name === undefined) return;
  const [first] = cells;
  const isUnpinning = kind === "pins" && first && nameAt(now.design.pins, first) === name;
  const marks = painted(now.design[kind], size, cells, () => (isUnpinning ? undefined : name));
  edit(() => ({ [kind]: marks }), undefined, cleared(now.locks, size, cells));
}

/** Locks go through all layers. */
function column([x0, y0]: Xyz, [x1, y1]: Xyz, size: Xyz) {
  return cellsBetween([x0, y0, 0], [x1, y1, size[2] - 1]);
}

export function lock(first: Xyz, last: Xyz): void {
  const { size, ground } = frame.value ?? {};
  if (!size || !ground || !project.value) return;
  const tileAt = (at: Xyz) => ground.names[ground.cells[cellIndex(size, at)] ?? 0];
  setLocks(painted(project.value.locks, size, column(first, last, size), tileAt));
}

export function erase(first: Xyz, last: Xyz): void {
  const [size, now] = [frame.value?.size, project.value];
  if (!size || !now) return;
  const without = (marks: Layer) => cleared(marks, size, column(first, last, size));
  const { pins, areas } = now.design;
  const hasMarks = [...column(first, last, size)].some(
    (at) => nameAt(pins, at) ?? nameAt(areas, at),
  );
  if (hasMarks)
    edit(() => ({ pins: without(pins), areas: without(areas) }), undefined, without(now.locks));
  else setLocks(without(now.locks));
}

export const clearMarks = () =>
  edit(() => ({ pins: EMPTY_LAYER, areas: EMPTY_LAYER }), undefined, EMPTY_LAYER);
