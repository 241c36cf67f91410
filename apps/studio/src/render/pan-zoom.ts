import type { FlatView, Point } from "./flat-view.ts";

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const KEY_PIXELS = 80;

export function pixelOf(event: MouseEvent, element: Element): Point {
  const { left, top } = element.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/** By dragging, the wheel, pinching and keys. While a tool is in hand it has the first button. */
export function addPanZoom(view: FlatView, hasTool = () => false): void {
  const pointers = new Map<number, Point>();
  view.listen("pointerdown", (event) => {
    view.host.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event, view.host));
  });
  view.listen("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = pixelOf(event, view.host);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, now);
    if (other) {
      const reach = ([x, y]: Point) => Math.hypot(x - other[0], y - other[1]) || 1;
      view.pan((now[0] - before[0]) / 2, (now[1] - before[1]) / 2);
      view.zoom(reach(now) / reach(before), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
    } else if (!hasTool() || event.buttons !== 1) {
      view.pan(now[0] - before[0], now[1] - before[1]);
    }
  });
  view.listen("lostpointercapture", (event) => pointers.delete(event.pointerId));
  view.listen("contextmenu", (event) => event.preventDefault());
  view.listen("wheel", (event) => {
    event.preventDefault();
    view.zoom(2 ** (-event.deltaY / 400), pixelOf(event, view.host));
  });
  view.listen("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey) return;
    if (arrow && !hasTool()) view.pan(-arrow[0] * KEY_PIXELS, -arrow[1] * KEY_PIXELS);
    else if (event.key === "+" || event.key === "=") view.zoom(1.5);
    else if (event.key === "-") view.zoom(1 / 1.5);
    else return;
    event.preventDefault();
  });
}
