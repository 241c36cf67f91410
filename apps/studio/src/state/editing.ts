// The open project, and its history.
import { batch, computed, signal } from "@preact/signals";
import type { Layer } from "../model/layer.ts";
import { type Design, type Project, randomSeed } from "../model/project.ts";

const HISTORY_STEPS = 100;

export const project = signal<Project>();
export const design = computed(() => project.value?.design);
export const past = signal<Project[]>([]);
export const future = signal<Project[]>([]);

/** The control that made the last change, beside which its error is shown. */
export const cause = signal<string>();

export function openProject(opened: Project): void {
  batch(() => {
    [past.value, future.value] = [[], []];
    cause.value = undefined;
    project.value = opened;
  });
}

/** A run of changes from one control, as in typing or sliding, is undone as one. */
function record(change: (now: Project) => Partial<Project>, control?: string): void {
  const now = project.value;
  if (!now) return;
  batch(() => {
    if (control === undefined || control !== cause.value)
      past.value = [...past.value, now].slice(-HISTORY_STEPS);
    future.value = [];
    cause.value = control;
    project.value = { ...now, ...change(now), changed: Date.now() };
  });
}

export function edit(
  change: (now: Design) => Partial<Design>,
  control?: string,
  locks?: Layer,
): void {
  record((now) => {
    const kept = locks ?? now.locks;
    return { design: { ...now.design, ...change(now.design), kept }, locks: kept };
  }, control);
}

export const setLocks = (locks: Layer) => record(() => ({ locks }));

export const addCompanions = (files: Project["companions"]) => {
  const now = project.value;
  if (now) project.value = { ...now, companions: { ...now.companions, ...files } };
};

export const setSetting = (name: string, text: string) =>
  edit(({ settings }) => ({ settings: new Map(settings).set(name, text) }), name);

export const weightControl = (family: string) => `weight of ${family}`;

export const setWeight = (family: string, weight: number) =>
  edit(({ weights }) => ({ weights: new Map(weights).set(family, weight) }), weightControl(family));

export const roll = () =>
  edit(({ settings }) => ({ settings: new Map(settings).set("seed", randomSeed()) }));

function travel(from: typeof past, to: typeof past): void {
  const [now, next] = [project.value, from.value.at(-1)];
  if (!now || !next) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, now];
    cause.value = undefined;
    project.value = { ...next, changed: Date.now() };
  });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
