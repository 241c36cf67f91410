import type { Xyz } from "tileloom";
import { cellsAlong, cellsBetween, isInside } from "../model/layer.ts";
import type { FlatView } from "../render/flat-view.ts";
import { ARROWS, pixelOf } from "../render/pan-zoom.ts";
import { frame } from "../state/playback.ts";
import { brushSize, erase, layer, lock, mark, tool } from "../state/tools.ts";

/** Works the tool in hand. Enter stands for pressing, and then for releasing, the mouse button. */
export class MapGestures {
  at?: Xyz;
  #anchor?: Xyz;
  readonly #stroke = new Map<string, Xyz>();

  constructor(readonly view: FlatView) {
    const follow = (event: PointerEvent) => {
      const [x, y] = view.toCells(pixelOf(event, view.host));
      this.#moveTo([Math.floor(x), Math.floor(y), layer.value]);
    };
    view.listen("pointerdown", (event) => {
      this.#cancel();
      follow(event);
      if (event.button === 0 && event.isPrimary) this.#begin();
    });
    view.listen("pointermove", follow);
    view.listen("pointerup", () => this.#end());
    view.listen("pointercancel", () => this.#cancel());
    view.listen("keydown", (event) => this.#key(event));
  }

  get stroke(): Xyz[] {
    return [...this.#stroke.values()];
  }

  get cursor(): [Xyz, Xyz] | undefined {
    if (!this.at || tool.value === "pan") return undefined;
    return tool.value === "area" ? this.#brushAt(this.at) : [this.#anchor ?? this.at, this.at];
  }

  #brushAt([x, y, z]: Xyz): [Xyz, Xyz] {
    const [before, after] = [
      Math.floor((brushSize.value - 1) / 2),
      Math.floor(brushSize.value / 2),
    ];
    return [
      [x - before, y - before, z],
      [x + after, y + after, z],
    ];
  }

  #moveTo(to: Xyz): void {
    const from = this.at ?? to;
    this.at = to;
    if (this.#anchor && tool.value === "area") {
      for (const centre of cellsAlong(from, to))
        for (const cell of cellsBetween(...this.#brushAt(centre)))
          this.#stroke.set(cell.join(), cell);
    }
    if (tool.value !== "pan" || from.join() !== to.join()) this.view.invalidate();
  }

  #begin(): void {
    this.#anchor = this.at;
    if (this.at) this.#moveTo(this.at);
  }

  #end(): void {
    const [anchor, { at, stroke }, size] = [this.#anchor, this, frame.value?.size];
    this.#cancel();
    if (!anchor || !at || !size) return;
    const clamp = (cell: Xyz) =>
      cell.map((part, axis) => Math.min(Math.max(part, -1), size[axis] ?? 0)) as Xyz;
    if (tool.value === "pin" && isInside(size, at)) mark("pins", [at]);
    if (tool.value === "area" && stroke.some((cell) => isInside(size, cell))) mark("areas", stroke);
    if (tool.value === "lock") lock(clamp(anchor), clamp(at));
    if (tool.value === "erase") erase(clamp(anchor), clamp(at));
  }

  #cancel(): void {
    this.#anchor = undefined;
    this.#stroke.clear();
    this.view.invalidate();
  }

  #key(event: KeyboardEvent): void {
    if (tool.value === "pan") return;
    const { view } = this;
    const [x, y] = this.at ?? [Math.floor(view.center[0]), Math.floor(view.center[1])];
    const [right, down] = ARROWS[event.key] ?? [0, 0];
    if (event.key === "Escape") this.#cancel();
    if (right === 0 && down === 0 && event.key !== "Enter") return;
    event.preventDefault();
    const stride = event.shiftKey ? 8 : 1;
    const to: Xyz = [x + right * stride, y + down * stride, layer.value];
    this.#moveTo(to);
    const [left, top] = view.toScreen([to[0] + 0.5, to[1] + 0.5]);
    if (left < 0 || top < 0 || left > view.width || top > view.height)
      view.pan(view.width / 2 - left, view.height / 2 - top);
    if (event.key !== "Enter") return;
    const hasBegun = this.#anchor !== undefined;
    if (!hasBegun) this.#begin();
    if (hasBegun || tool.value === "pin") this.#end();
  }
}
