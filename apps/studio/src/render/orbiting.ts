import type { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Xyz } from "tileloom";
import { addOrbit, lookAt } from "./orbit.ts";
import { DAYLIGHT, SolidExpedition, toScene } from "./solid-expedition.ts";

export class Orbiting extends SolidExpedition {
  readonly #orbit: OrbitControls;

  constructor(host: HTMLElement, isWalled: boolean) {
    super(host, isWalled, 3, isWalled ? 0x14161c : DAYLIGHT);
    const orbit = (this.#orbit = addOrbit(this.view));
    orbit.maxDistance = this.sight * 1.2;
    orbit.addEventListener("change", () => {
      this.fog.near = orbit.getDistance() + this.sight * 0.15;
      this.fog.far = orbit.getDistance() + this.sight * 0.75;
    });
    this.goTo(0, 0);
  }

  get focus(): Xyz {
    const { x, y, z } = this.#orbit.target;
    return this.ground?.cellOf([x, z, y]) ?? [Math.floor(x), Math.floor(z), 0];
  }

  goTo(x: number, y: number): void {
    const cell: Xyz = [x, y, this.isWalled ? 0 : 1];
    lookAt(this.view, this.#orbit, toScene(this.ground?.pointOf(cell) ?? cell), this.sight * 0.75);
  }
}
