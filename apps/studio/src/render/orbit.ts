import { Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { SolidView } from "./solid-view.ts";

/** Dragging turns the view, and the other button or the arrow keys move it over the ground. */
export function addOrbit(view: SolidView): OrbitControls {
  const orbit = new OrbitControls(view.camera, view.host);
  orbit.screenSpacePanning = false;
  orbit.maxPolarAngle = Math.PI * 0.47;
  orbit.keyPanSpeed = 40;
  orbit.keyRotateSpeed = 12;
  orbit.listenToKeyEvents(view.host);
  orbit.addEventListener("change", () => view.invalidate());
  view.life.signal.addEventListener("abort", () => orbit.dispose());
  view.listen("keydown", ({ key, ctrlKey, metaKey }) => {
    if (ctrlKey || metaKey || !["+", "=", "-"].includes(key)) return;
    view.camera.position.lerp(orbit.target, key === "-" ? -0.25 : 0.2);
    orbit.update();
  });
  return orbit;
}

/** From the south-east, as the library's own pictures are. */
export function lookAt(view: SolidView, orbit: OrbitControls, target: Vector3, distance: number) {
  orbit.target.copy(target);
  view.camera.position.copy(target).addScaledVector(new Vector3(0.42, 0.6, 0.68), distance);
  Object.assign(view.camera, { near: distance / 100, far: distance * 20 }).updateProjectionMatrix();
  orbit.update();
  view.invalidate();
}
