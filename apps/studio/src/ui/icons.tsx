const PATHS = {
  play: "M6 4l10 6-10 6z",
  pause: "M7 4v12M13 4v12",
  step: "M5 5l7 5-7 5zM15 5v10",
  replay: "M4 10a6 6 0 1 0 2-4.5M4 3v4h4",
  undo: "M7 4L3 8l4 4M3 8h9a4 4 0 0 1 0 8H9",
  redo: "M13 4l4 4-4 4M17 8H8a4 4 0 0 0 0 8h3",
  pan: "M10 2v16M2 10h16M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2M16 8l2 2-2 2",
  pin: "M10 18s-5.5-5.5-5.5-10a5.5 5.5 0 0 1 11 0c0 4.5-5.5 10-5.5 10zM10 7v2",
  area: "M17 3l-8 8M9 11c-3-1-4 1-4 3s-1 2-2 3c4 1 8-1 6-6z",
  lock: "M5 9h10v8H5zM7 9V6a3 3 0 0 1 6 0v3",
  erase: "M8 17l-5-5 9-9 6 6-8 8zM7 8l6 6M10 17h7",
  roll: "M4 4h12v12H4zM7.5 7.5h.1M12.5 12.5h.1M12.5 7.5h.1M7.5 12.5h.1",
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
  link: "M8 12l4-4M9 6l1-1a3.5 3.5 0 0 1 5 5l-1 1M11 14l-1 1a3.5 3.5 0 0 1-5-5l1-1",
  save: "M10 3v10M6 9l4 4 4-4M4 17h12",
  file: "M5 3h7l3 3v11H5zM11 3v4h4",
  folder: "M3 5h5l2 2h7v9H3z",
  close: "M5 5l10 10M15 5L5 15",
  add: "M10 4v12M4 10h12",
  pencil: "M4 16l1-4 8-8 3 3-8 8zM11 6l3 3",
  fill: "M9 3l6 6-6 6-6-6zM3 9h12M17 13v3",
  pick: "M4 16l1-3 7-7 2 2-7 7zM11 4l5 5M14 6l2-2",
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
