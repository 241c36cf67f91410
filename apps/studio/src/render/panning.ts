import type { Xyz } from "tileloom";
import type { Changes } from "../worker/explorer.ts";
import type { Expedition } from "./expedition.ts";
import { FlatView } from "./flat-view.ts";
import { addPanZoom } from "./pan-zoom.ts";

const CHUNK = 64;
const RADIUS = 3;

export class Panning implements Expedition {
  readonly view: FlatView;
  readonly stream = { chunk: [CHUNK, CHUNK], radius: RADIUS } as const;
  readonly withSolids = false;

  constructor(host: HTMLElement) {
    const view = (this.view = new FlatView(host));
    // The view may not reach beyond the chunks that are kept.
    view.leastScale = () => Math.max(view.width, view.height) / (2 * RADIUS * CHUNK);
    view.scale = Math.max(8, view.leastScale());
    addPanZoom(view);
  }

  get focus(): Xyz {
    return [Math.floor(this.view.center[0]), Math.floor(this.view.center[1]), 0];
  }

  get chunkCount(): number {
    return this.view.patchCount;
  }

  take({ palette, events }: Changes): void {
    if (palette) this.view.setSheet(palette.sheet);
    for (const event of events) {
      if (Array.isArray(event)) this.view.removePatch(event);
      else this.view.setPatch(event.origin, [CHUNK, CHUNK], event.cells);
    }
  }

  goTo(x: number, y: number): void {
    this.view.center = [x, y];
    this.view.invalidate();
  }

  clear(): void {
    this.view.clear();
  }
}
