// Keeps the address in step with the view and the open project.
import { batch, effect, signal } from "@preact/signals";
import { type Example, EXAMPLES, filesOf } from "../model/examples.ts";
import { linkOf, withLink } from "../model/link.ts";
import { newProject, type Project } from "../model/project.ts";
import { openProject, project } from "./editing.ts";
import { noticeAs } from "./notice.ts";
import { loadWork } from "./storage.ts";
import { importer } from "./workers.ts";

export const VIEWS = ["gallery", "map", "tiles", "explore"] as const;
export type View = (typeof VIEWS)[number];

export const view = signal<View>("gallery");

export async function projectOf(example: Example): Promise<Project> {
  const files = await filesOf(example);
  const recipe = await importer.load(files, [example.path]);
  return { ...newProject(example.title, recipe, files), example: example.id };
}

/** So that an address that is slow to load does not undo where the user has gone since. */
let moves = 0;

export function show(next: View, opened?: Project): void {
  moves++;
  if (next !== view.value || opened) history.pushState(null, "", location.href);
  batch(() => {
    if (opened) openProject(opened);
    view.value = next;
  });
}

export async function openExample(id: string, link = new URLSearchParams()): Promise<Project> {
  const example = EXAMPLES.find((known) => known.id === id);
  if (!example) throw new Error(`there is no example called "${id}"`);
  const fresh = await projectOf(example);
  return { ...fresh, design: withLink(fresh.design, link) };
}

function addressOf({ id, changed, example, design }: Project): URLSearchParams {
  return changed || !example ? new URLSearchParams({ work: id }) : linkOf(example, design);
}

async function projectAt(address: URLSearchParams): Promise<Project> {
  const [work, example, now] = [address.get("work"), address.get("example"), project.peek()];
  if (example !== null) return openExample(example, address);
  if (now && (work === null || work === now.id)) return now;
  if (work === null) return openExample("landscape");
  const found = await loadWork(work);
  if (!found) throw new Error("that work is not saved in this browser");
  return found;
}

async function followAddress(): Promise<void> {
  const move = ++moves;
  const address = new URLSearchParams(location.hash.slice(1));
  let next = VIEWS.find((name) => name === address.get("view"));
  next ??= address.has("example") || address.has("work") ? "map" : "gallery";
  const opened = await projectAt(address).catch((error: unknown) => {
    noticeAs("The link cannot be opened")(error);
    next = "gallery";
    return projectAt(new URLSearchParams());
  });
  if (move !== moves) return;
  batch(() => {
    if (opened !== project.value) openProject(opened);
    view.value = next ?? "gallery";
  });
}

export function startRouting(): void {
  const follow = () => void followAddress().catch(noticeAs("The studio cannot start"));
  addEventListener("hashchange", follow);
  follow();
  effect(() => {
    if (!project.value) return;
    const open = view.value === "gallery" ? "" : `&${addressOf(project.value).toString()}`;
    const hash = `#view=${view.value}${open}`;
    if (hash !== location.hash) history.replaceState(null, "", hash);
  });
}
