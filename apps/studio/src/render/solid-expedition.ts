import { Color, Fog, Vector3 } from "three";
import type { StreamOptions, Xyz } from "tileloom";
import type { Changes } from "../worker/explorer.ts";
import type { Expedition } from "./expedition.ts";
import { Ground } from "./ground.ts";
import { SolidView } from "./solid-view.ts";

export const DAYLIGHT = 0xbcd9f0;

/** The map has z up, and the scene y. */
export const toScene = ([x, y, z]: Xyz) => new Vector3(x, z, y);

/** What orbiting and walking share: the meshes of the chunks, and the fog that hides their end. */
export abstract class SolidExpedition implements Expedition {
  readonly view: SolidView;
  readonly stream: StreamOptions;
  readonly withSolids = true;
  /** How far from the focus there are chunks for certain. */
  protected readonly sight: number;
  protected readonly fog: Fog;
  protected ground?: Ground;

  constructor(
    host: HTMLElement,
    protected readonly isWalled: boolean,
    radius: number,
    air: number,
  ) {
    const side = isWalled ? 32 : 8;
    this.view = new SolidView(host);
    this.stream = { chunk: [side, side, side], radius };
    this.sight = side * radius;
    this.view.scene.fog = this.fog = new Fog(air);
    this.view.scene.background = new Color(air);
  }

  abstract get focus(): Xyz;
  abstract goTo(x: number, y: number): void;

  get chunkCount(): number {
    return this.view.solidCount;
  }

  take({ palette, events }: Changes): void {
    for (const event of events) {
      if (Array.isArray(event)) {
        this.view.removeSolid(event.join());
        this.ground?.remove(event);
        continue;
      }
      if (palette) this.ground ??= new Ground(palette.blocks, event.size, this.isWalled);
      if (!this.ground || !event.solid) continue;
      this.ground.add(event);
      this.view.setSolid(
        event.origin.join(),
        toScene(this.ground.pointOf(event.origin)),
        event.solid,
      );
    }
  }

  clear(): void {
    this.view.clear();
    this.ground = undefined;
  }
}
