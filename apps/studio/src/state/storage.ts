// Keeps each changed project in the browser's database.
import { effect, signal } from "@preact/signals";
import { createStore, del, get, set, values } from "idb-keyval";
import type { Project } from "../model/project.ts";
import { project } from "./editing.ts";
import { latest } from "./latest.ts";
import { noticeAs } from "./notice.ts";

const store = createStore("tileloom-studio", "projects");

/** The project as it was last written. */
export const saved = signal<Project>();

export const loadWork = (id: string) => get<Project>(id, store);
export const deleteWork = (id: string) => del(id, store);

/** The most recent first. */
export async function listWork(): Promise<Project[]> {
  const all = await values<Project>(store);
  return all.sort((first, second) => (second.changed ?? 0) - (first.changed ?? 0));
}

export function saveChanges(): void {
  const save = latest(async (now: Project) => {
    await set(now.id, now, store).then(
      () => (saved.value = now),
      noticeAs("Your work is not saved"),
    );
  });
  effect(() => {
    if (project.value?.changed) save(project.value);
  });
}
