// The open design's tiles as pictures, for the tile editor and the map tools.
import { batch, effect, signal } from "@preact/signals";
import type { Design } from "../model/project.ts";
import type { TileCard } from "../worker/inspector.ts";
import { design } from "./editing.ts";
import { latest } from "./latest.ts";
import { messageOf } from "./notice.ts";
import { view } from "./route.ts";
import { inspector } from "./workers.ts";

/** The last that compiled. */
export const cards = signal<TileCard[]>([]);
/** Why the tiles do not compile now. */
export const cardsError = signal<string>();

const plain = (name: string, ...rgba: number[]): TileCard => ({
  name,
  source: name,
  picture: { width: 1, height: 1, pixels: Uint8ClampedArray.from(rgba) },
});
const CAVE_CARDS = [plain("floor", 222, 206, 170, 255), plain("wall", 52, 50, 64, 255)];

export function startPalette(): void {
  const refresh = latest(async (now: Design) => {
    try {
      const next = now.recipe.cave ? CAVE_CARDS : await inspector.cards(now);
      batch(() => {
        cards.value = next;
        cardsError.value = undefined;
      });
    } catch (error) {
      cardsError.value = messageOf(error);
    }
  });
  let last: Design | undefined;
  effect(() => {
    const now = design.value;
    if (!now || (view.value !== "map" && view.value !== "tiles")) return;
    // Settings change only what is learned from a sample or examples.
    const isSame = now.recipe === last?.recipe && !now.recipe.sample && !now.recipe.examples;
    if (!isSame || cardsError.peek()) refresh(now);
    last = now;
  });
}
