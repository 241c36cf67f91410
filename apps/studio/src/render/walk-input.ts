import type { Surface } from "./surface.ts";
import type { Intent } from "./walker.ts";

const KEYS = /^(Key[WASDC]|Arrow\w+|Space|Shift\w+|Page\w+)$/;
const RADIANS_PER_PIXEL = 0.0028;
const RADIANS_PER_SECOND = 2;

/** The keys that are held, and how far the mouse has turned the head. Keys go by their place. */
export class WalkInput {
  readonly held = new Set<string>();
  #turn: [right: number, up: number] = [0, 0];

  constructor(view: Surface) {
    const { host } = view;
    view.listen("keydown", (event) => {
      if (!KEYS.test(event.code) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.held.add(event.code);
    });
    view.listen("keyup", ({ code }) => this.held.delete(code));
    view.listen("blur", () => this.held.clear());
    view.listen("pointerup", ({ pointerType }) => {
      // It is refused for a moment after Escape. Dragging turns the head meanwhile.
      if (pointerType === "mouse") host.requestPointerLock().catch(() => undefined);
    });
    view.listen("pointermove", ({ buttons, movementX, movementY }) => {
      if (buttons === 0 && document.pointerLockElement !== host) return;
      this.#turn[0] += movementX * RADIANS_PER_PIXEL;
      this.#turn[1] -= movementY * RADIANS_PER_PIXEL;
    });
  }

  get intent(): Intent {
    return {
      forward: this.#axis("KeyW", "KeyS") || this.#axis("ArrowUp", "ArrowDown"),
      right: this.#axis("KeyD", "KeyA"),
      up: this.#axis("Space", "KeyC"),
      run: this.held.has("ShiftLeft") || this.held.has("ShiftRight"),
    };
  }

  /** Radians since the last call. */
  takeTurn(seconds: number): [right: number, up: number] {
    const [right, up] = this.#turn;
    const byKeys = seconds * RADIANS_PER_SECOND;
    this.#turn = [0, 0];
    return [
      right + this.#axis("ArrowRight", "ArrowLeft") * byKeys,
      up + this.#axis("PageUp", "PageDown") * byKeys,
    ];
  }

  #axis(more: string, less: string): number {
    return Number(this.held.has(more)) - Number(this.held.has(less));
  }
}
