import { effect } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Xyz } from "tileloom";
import { cellIndex, isInside } from "../model/layer.ts";
import { FlatView } from "../render/flat-view.ts";
import { drawMarks } from "../render/marks-overlay.ts";
import { addPanZoom } from "../render/pan-zoom.ts";
import { project } from "../state/editing.ts";
import { frame } from "../state/playback.ts";
import { layer, tool } from "../state/tools.ts";
import { Button, ErrorText } from "./controls.tsx";
import { useDrawing } from "./hooks.ts";
import { MapGestures } from "./map-gestures.ts";

/** They show dimly through the layer that is being worked on. */
const LAYERS_BELOW = 7;

/** Shows each frame as it comes. Returns how to stop. */
function followFrames(view: FlatView, cover: boolean): () => void {
  let fitted = "";
  return effect(() => {
    if (!frame.value) {
      view.clear();
      return;
    }
    const { size, sheet, cells } = frame.value;
    const [width, height] = size;
    const [area, top] = [width * height, layer.value];
    view.setSheet(sheet);
    if (size[2] > 1 || view.patchCount > 1) view.clear();
    for (let z = Math.max(0, top - LAYERS_BELOW); z <= top; z++)
      view.setPatch(
        [0, 0, z],
        [width, height],
        cells.subarray(z * area, (z + 1) * area),
        z < top ? 0.6 : 1,
      );
    if (fitted !== size.join()) view.fit([width, height], cover);
    fitted = size.join();
  });
}

function describe(at?: Xyz): string {
  const { size, ground } = frame.value ?? {};
  if (!at || !size || !isInside(size, at)) return "";
  const name = ground?.names[ground.cells[cellIndex(size, at)] ?? 0];
  return `${at.slice(0, size[2] > 1 ? 3 : 2).join(", ")}${name ? ` · ${name}` : ""}`;
}

export function FlatBackdrop() {
  const { host, made, error } = useDrawing((element) => ({ view: new FlatView(element) }));
  useEffect(() => made && followFrames(made.view, true), [made]);
  return (
    <div ref={host} class="canvas">
      <ErrorText message={error} />
    </div>
  );
}

export function FlatMap() {
  const overlay = useRef<HTMLCanvasElement>(null);
  const [under, setUnder] = useState("");
  const {
    host,
    made: gestures,
    error,
  } = useDrawing((element) => {
    const view = new FlatView(element);
    addPanZoom(view, () => tool.value !== "pan");
    return new MapGestures(view);
  });
  const view = gestures?.view;

  useEffect(() => {
    if (!view) return undefined;
    view.onDraw = () => {
      if (!overlay.current || !frame.value || !project.value) return;
      const [{ size, conflicts }, { design, locks }] = [frame.value, project.value];
      const { cursor, stroke, at } = gestures;
      drawMarks(overlay.current, view, {
        ...design,
        locks,
        size,
        conflicts,
        cursor,
        stroke,
        z: layer.value,
      });
      setUnder(describe(at));
      view.host.dataset.drawCalls = String(view.load.calls);
    };
    return followFrames(view, false);
  }, [view, gestures]);
  useEffect(() => view?.invalidate(), [view, project.value, tool.value]);

  const fit = () => frame.value && view?.fit([frame.value.size[0], frame.value.size[1]]);
  return (
    <>
      <div
        ref={host}
        class={`canvas tool-${tool.value}`}
        role="application"
        tabIndex={0}
        aria-label="Map"
        aria-description="Arrow keys pan, or move the tool. Enter uses it. Plus and minus zoom."
      >
        <canvas ref={overlay} />
        <ErrorText message={error} />
      </div>
      <output class="chip under" aria-label="Cell under the cursor">
        {under}
      </output>
      <div class="corner">
        <Button label="Fit the map" icon="fit" kind="icon" onClick={fit} />
      </div>
    </>
  );
}
