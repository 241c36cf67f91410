// Draws pins, areas, locks, conflicts and the cursor over a flat view.
import type { Xyz } from "tileloom";
import { cellIndex, entriesOf, type Layer } from "../model/layer.ts";
import type { FlatView } from "./flat-view.ts";

export interface Marks {
  size: Xyz;
  z: number;
  pins: Layer;
  areas: Layer;
  locks: Layer;
  conflicts: Xyz[];
  /** The cells that the tool in hand covers. */
  cursor?: [first: Xyz, last: Xyz];
  stroke: Xyz[];
}

interface Shape {
  fill: Path2D;
  outline: Path2D;
}

const shapes = new WeakMap<Layer, { key: string; shape: Shape }>();

/** The marked cells of one layer of the map, in cells. It is traced once for each edit. */
function shapeOf(layer: Layer, size: Xyz, z: number): Shape {
  const key = [size, z].join();
  const known = shapes.get(layer);
  if (known?.key === key) return known.shape;
  const [width, height] = [Math.min(size[0], layer.size[0]), Math.min(size[1], layer.size[1])];
  const has = (x: number, y: number) =>
    x >= 0 && y >= 0 && x < width && y < height && !!layer.cells[cellIndex(layer.size, [x, y, z])];
  const shape = { fill: new Path2D(), outline: new Path2D() };
  const line = (x: number, y: number, dx: number, dy: number) => {
    shape.outline.moveTo(x, y);
    shape.outline.lineTo(x + dx, y + dy);
  };
  for (let y = 0; y <= height; y++) {
    for (let x = 0, start = 0; x <= width; x++) {
      if (has(x, y) !== has(x, y - 1)) line(x, y, 1, 0);
      if (has(x, y) === has(x - 1, y)) continue;
      line(x, y, 0, 1);
      if (has(x, y)) start = x;
      else shape.fill.rect(start, y, x - start, 1);
    }
  }
  shapes.set(layer, { key, shape });
  return shape;
}

const pinLists = new WeakMap<Layer, Xyz[]>();

function pinsOf(layer: Layer): Xyz[] {
  const pins = pinLists.get(layer) ?? Array.from(entriesOf(layer, layer.size), ([at]) => at);
  pinLists.set(layer, pins);
  return pins;
}

export function drawMarks(canvas: HTMLCanvasElement, view: FlatView, marks: Marks): void {
  const { scale } = view;
  const ratio = devicePixelRatio;
  [canvas.width, canvas.height] = [view.width * ratio, view.height * ratio];
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(ratio, ratio);
  pen.translate(...view.toScreen([0, 0]));
  pen.scale(scale, scale);
  const paint = (path: Path2D, outline: Path2D, fill: string, stroke: string) => {
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [fill, stroke, 2 / scale];
    pen.fill(path);
    pen.stroke(outline);
  };
  const dots = (cells: Xyz[], radius: number, fill: string) => {
    const path = new Path2D();
    for (const [x, y, z] of cells) {
      if (z !== marks.z || x >= marks.size[0] || y >= marks.size[1]) continue;
      path.moveTo(x + 0.5 + radius, y + 0.5);
      path.arc(x + 0.5, y + 0.5, radius, 0, 2 * Math.PI);
    }
    paint(path, path, fill, "#fff");
  };

  const areas = shapeOf(marks.areas, marks.size, marks.z);
  paint(areas.fill, areas.outline, "#e879f926", "#e879f9");
  const locks = shapeOf(marks.locks, marks.size, marks.z);
  paint(locks.fill, locks.outline, "#ffffff2b", "#f2b84b");
  pen.fillStyle = "#e879f9aa";
  for (const [x, y] of marks.stroke) pen.fillRect(x, y, 1, 1);
  dots(pinsOf(marks.pins), Math.max(0.16, 4 / scale), "#2f80ed");
  dots(marks.conflicts, Math.max(0.4, 5 / scale), "#f0343fcc");
  if (!marks.cursor) return;
  const [[x0, y0], [x1, y1]] = marks.cursor;
  const box = new Path2D();
  box.rect(Math.min(x0, x1), Math.min(y0, y1), Math.abs(x1 - x0) + 1, Math.abs(y1 - y0) + 1);
  paint(box, box, "#ffffff22", "#fff");
}
