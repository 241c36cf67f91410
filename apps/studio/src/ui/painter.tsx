import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Xyz } from "tileloom";
import { cellIndex, cellsAlong, isInside } from "../model/layer.ts";
import { portrait } from "../model/pictures.ts";
import { artOf, CLEAR, colorsOf, type Painting, regionAround } from "../model/painting.ts";
import { ARROWS, pixelOf } from "../render/pan-zoom.ts";
import { Choice, PictureView, Slider } from "./controls.tsx";

const TOOLS = [
  ["pencil", "Pencil", "pencil"],
  ["fill", "Fill", "fill"],
  ["pick", "Pick", "pick"],
  ["erase", "Erase", "erase"],
] as const;

const MOST_COLORS = 28;

function draw(canvas: HTMLCanvasElement, { size, colors }: Painting, z: number, cursor?: Xyz) {
  const [width, height] = size;
  const scale = Math.max(1, Math.floor((canvas.clientWidth * devicePixelRatio) / width));
  [canvas.width, canvas.height] = [width * scale, height * scale];
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const gap = scale >= 12 ? 1 : 0;
  // The slice below shows faintly, as a guide.
  for (const slice of z > 0 ? [z - 1, z] : [z]) {
    pen.globalAlpha = slice < z ? 0.22 : 1;
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) {
        pen.fillStyle = colors[cellIndex(size, [x, y, slice])] ?? CLEAR;
        pen.fillRect(x * scale, y * scale, scale - gap, scale - gap);
      }
  }
  if (!cursor) return;
  [pen.strokeStyle, pen.lineWidth] = ["#fff", 3];
  pen.strokeRect(cursor[0] * scale, cursor[1] * scale, scale, scale);
}

function Model({ painting, z }: { painting: Painting; z: number }) {
  const whole = useMemo(() => portrait(artOf(painting, painting.size[2])), [painting]);
  const cut = useMemo(() => portrait(artOf(painting, z + 1)), [painting, z]);
  return (
    <div class="model">
      <figure>
        <PictureView picture={whole} />
        <figcaption>Whole</figcaption>
      </figure>
      <figure>
        <PictureView picture={cut} />
        <figcaption>Up to this slice</figcaption>
      </figure>
    </div>
  );
}

/** Paints pixels, or voxels a slice at a time. Each stroke is one change. */
export function Painter({
  painting,
  onChange,
}: {
  painting: Painting;
  onChange: (next: Painting) => void;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [tool, setTool] = useState<(typeof TOOLS)[number][0]>("pencil");
  const [color, setColor] = useState("#f2b84b");
  const [slice, setSlice] = useState(0);
  const [cursor, setCursor] = useState<Xyz>();
  const stroke = useRef<{ draft: Painting; last: Xyz }>(undefined);
  const { size } = painting;
  const z = Math.min(slice, size[2] - 1);
  useLayoutEffect(() => {
    if (canvas.current) draw(canvas.current, stroke.current?.draft ?? painting, z, cursor);
  });

  const begin = (at: Xyz) => {
    stroke.current = { draft: { size, colors: [...painting.colors] }, last: at };
    extend(at);
  };
  const extend = (to: Xyz) => {
    setCursor(to);
    if (!stroke.current) return;
    const { draft, last } = stroke.current;
    stroke.current.last = to;
    for (const at of cellsAlong(last, to)) {
      if (!isInside(size, at)) continue;
      const index = cellIndex(size, at);
      if (tool === "pick") setColor(draft.colors[index] ?? CLEAR);
      else
        for (const cell of tool === "fill" ? regionAround(draft, index) : [index])
          draft.colors[cell] = tool === "erase" ? CLEAR : color;
    }
  };
  const end = () => {
    const draft = stroke.current?.draft;
    stroke.current = undefined;
    if (draft && tool === "pick") setTool("pencil");
    if (draft?.colors.some((own, index) => own !== painting.colors[index])) onChange(draft);
  };
  const cellUnder = (event: PointerEvent): Xyz => {
    const element = event.currentTarget as HTMLElement;
    const [left, top] = pixelOf(event, element);
    return [
      Math.floor((left / element.clientWidth) * size[0]),
      Math.floor((top / element.clientHeight) * size[1]),
      z,
    ];
  };
  const press = (event: KeyboardEvent) => {
    const [right, down] = ARROWS[event.key] ?? [0, 0];
    const paints = event.key === "Enter" || event.key === " ";
    if (!paints && right === 0 && down === 0) return;
    event.preventDefault();
    const [x, y] = cursor ?? [0, 0];
    const at: Xyz = [
      Math.max(0, Math.min(x + right, size[0] - 1)),
      Math.max(0, Math.min(y + down, size[1] - 1)),
      z,
    ];
    setCursor(at);
    if (!paints) return;
    begin(at);
    end();
  };
  const choose = (next: string) => {
    setColor(next);
    if (tool !== "fill") setTool("pencil");
  };

  return (
    <>
      <div class="bar">
        <Choice label="Painting tool" value={tool} options={TOOLS} onChange={setTool} />
        <span class="gap" />
        {size[2] > 1 && (
          <label>
            Slice {z + 1} of {size[2]}
            <Slider
              aria-label="Slice"
              min={1}
              max={size[2]}
              value={z + 1}
              onValue={(number) => setSlice(number - 1)}
            />
          </label>
        )}
      </div>
      <div class="stage easel">
        <canvas
          ref={canvas}
          style={{ "--ratio": size[0] / size[1] }}
          role="application"
          tabIndex={0}
          aria-label="Art"
          aria-description="Arrow keys move the cursor, and Enter paints."
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            if (event.button === 0) begin(cellUnder(event));
          }}
          onPointerMove={(event) => extend(cellUnder(event))}
          onLostPointerCapture={end}
          onPointerLeave={() => setCursor(undefined)}
          onKeyDown={press}
        />
        {size[2] > 1 && <Model painting={painting} z={z} />}
      </div>
      <div class="bar transport">
        <label>
          Colour
          <input
            type="color"
            value={color.slice(0, 7)}
            onInput={({ currentTarget }) => choose(currentTarget.value)}
          />
        </label>
        <div class="swatches" role="group" aria-label="Colours in this art">
          {colorsOf(painting)
            .slice(0, MOST_COLORS)
            .sort()
            .map((own) => (
              <button
                key={own}
                class="swatch small"
                style={{ background: own }}
                aria-label={own}
                aria-pressed={own === color}
                onClick={() => choose(own)}
              />
            ))}
        </div>
      </div>
    </>
  );
}
