import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Vector3 } from "three";
import { addOrbit, lookAt } from "../render/orbit.ts";
import { SolidView } from "../render/solid-view.ts";
import { frame } from "../state/playback.ts";
import { ErrorText } from "./controls.tsx";
import { useDrawing } from "./hooks.ts";

export function SolidMap({ isBackdrop = false }) {
  const { host, made, error } = useDrawing((element) => {
    const view = new SolidView(element);
    return { view, orbit: addOrbit(view) };
  });
  useEffect(() => {
    if (!made) return undefined;
    const { view, orbit } = made;
    let fitted = "";
    return effect(() => {
      if (!frame.value?.solid) {
        view.clear();
        return;
      }
      const { solid, size, form } = frame.value;
      const [width, height, depth] = size;
      view.setSolid("map", new Vector3(), solid);
      if (fitted === size.join()) return;
      fitted = size.join();
      const distance =
        Math.hypot(width, height, depth) *
        Math.max(form === "walls" ? 0.95 : 1.1, (1.3 * view.height) / view.width);
      lookAt(view, orbit, new Vector3(width / 2, 0, height / 2), distance);
    });
  }, [made]);
  return (
    <div
      ref={host}
      class="canvas tool-pan"
      role="application"
      tabIndex={0}
      inert={isBackdrop}
      aria-label="Map in 3D"
      aria-description="Arrow keys move the view, and with Shift turn it. Plus and minus zoom."
    >
      <ErrorText message={error ?? frame.value?.solidError} />
    </div>
  );
}
