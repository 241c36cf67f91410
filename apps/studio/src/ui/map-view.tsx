import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { roll } from "../state/editing.ts";
import { frame, look, problem } from "../state/playback.ts";
import { chosenLayer, layer, tool } from "../state/tools.ts";
import { Button, Choice, ErrorText, Slider } from "./controls.tsx";
import { FlatMap } from "./flat-map.tsx";
import { SolidMap } from "./solid-map.tsx";
import { ToolOptions } from "./tool-options.tsx";
import { Transport } from "./transport.tsx";

const TOOLS = [
  ["pan", "Pan", "pan"],
  ["pin", "Pin", "pin"],
  ["area", "Paint area", "area"],
  ["lock", "Lock", "lock"],
  ["erase", "Erase", "erase"],
] as const;

export const form = computed(() => frame.value?.form);
const depth = computed(() => frame.value?.size[2] ?? 1);
const prefersSolid = signal({ flat: false, walls: false, blocks: true });

/** Has the solver's frames come with a mesh, while the component is shown. */
export function useSolidFrames(solid: boolean): void {
  useEffect(() => {
    if (look.peek().solid !== solid) look.value = { ...look.peek(), solid };
  }, [solid]);
}

export function MapView() {
  const kind = form.value ?? "flat";
  const isSolid = prefersSolid.value[kind] && tool.value === "pan";
  useSolidFrames(isSolid);
  const choose = (solid: boolean) => {
    prefersSolid.value = { ...prefersSolid.value, [kind]: solid };
    if (solid) tool.value = "pan";
  };
  return (
    <main class="workspace">
      <div class="bar">
        <Choice
          label="Tool"
          value={tool.value}
          options={TOOLS}
          onChange={(next) => (tool.value = next)}
        />
        <Button
          label="Roll again"
          kind="narrowing"
          icon="roll"
          hint="Take a new seed, and keep what is locked"
          onClick={roll}
        />
        <span class="gap" />
        {!isSolid && depth.value > 1 && (
          <label>
            Layer {layer.value}
            <Slider
              aria-label="Layer"
              min={0}
              max={depth.value - 1}
              value={layer.value}
              onValue={(z) => (chosenLayer.value = z)}
            />
          </label>
        )}
        {kind !== "flat" && (
          <Choice
            label="Projection"
            value={isSolid}
            options={[
              [false, "Flat"],
              [true, "3D"],
            ]}
            onChange={choose}
          />
        )}
      </div>
      <ToolOptions />
      <div class={`stage ${problem.value ? "stale" : ""}`}>
        {isSolid ? <SolidMap /> : <FlatMap />}
        <ErrorText message={problem.value?.message} />
      </div>
      <Transport isFlat={!isSolid} />
    </main>
  );
}
