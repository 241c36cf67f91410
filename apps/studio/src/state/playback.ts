// Drives the solver's job for the open design: plays, pauses and steps it.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Parameter } from "tileloom";
import type { Design } from "../model/project.ts";
import type { Frame, Look } from "../worker/frame.ts";
import { cause, design, project } from "./editing.ts";
import { latest, pause } from "./latest.ts";
import { messageOf } from "./notice.ts";
import { solver } from "./workers.ts";

/** Seconds for a whole map. */
export const SPEEDS = { Slow: 30, Normal: 4, Fast: 1, Instant: 0 };
const FRAME_MS = 16;

export const frame = signal<Frame>();
export const parameters = signal<Parameter[]>([]);
export const playing = signal(true);
export const speed = signal<keyof typeof SPEEDS>("Normal");
export const look = signal<Look>({ undecided: "blends", solid: false });

/** Why there is no map, and the control that it is shown beside. */
export const problem = signal<{ message: string; control?: string; isError?: true }>();

/** The design that the frame or the problem is of. */
const shown = signal<Design>();

export const status = computed(() => {
  if (shown.value !== design.value || !design.value) return "starting";
  const outcome = frame.value?.state.outcome ?? "running";
  if (problem.value?.isError) return "error";
  return outcome === "running" && !playing.value ? "paused" : outcome;
});

let started: Design | undefined;
let parametersOf: Design["recipe"] | undefined;
let lookShown: Look | undefined;
let steps = 0;
/** False after an edit, whose result should show at once. */
let paced = true;
let goal = 0;
let lastTurn = 0;

async function start(next: Design): Promise<boolean> {
  const control = cause.peek();
  [started, goal, lastTurn] = [next, 0, performance.now()];
  if (next.recipe !== parametersOf) {
    parametersOf = next.recipe;
    parameters.value = await solver.parameters(next).catch(() => parameters.peek());
  }
  const failure = await solver.start(next);
  if (!failure) return true;
  batch(() => {
    problem.value = {
      message: failure.message,
      control: failure.setting ?? control,
      isError: true,
    };
    shown.value = next;
  });
  return false;
}

async function work(): Promise<void> {
  const seconds = paced ? SPEEDS[speed.peek()] : 0;
  const now = performance.now();
  goal += seconds > 0 ? (now - lastTurn) / 1000 / seconds : 1;
  lastTurn = now;
  // A job that is all decided may still have constraints to meet.
  await solver.advance(goal < 1 ? goal : Infinity);
}

/** A proof leaves no cells to see, so its conflict is marked on the map that came before. */
function withContext(next: Frame, last?: Frame): Frame {
  const { state, message, conflicts, size } = next;
  if (state.outcome !== "impossible" || last?.size.join() !== size.join()) return next;
  return { ...last, state, message, conflicts, ground: undefined };
}

/** Returns whether there may be more to do. */
async function turn(): Promise<boolean> {
  const [wanted, projectId] = [design.peek(), project.peek()?.id];
  if (!wanted) return false;
  const isNew = wanted !== started;
  if (isNew && !(await start(wanted))) return true;
  if (problem.peek()?.isError && !isNew) return false;
  const running = isNew || frame.peek()?.state.outcome === "running";
  if (running && steps > 0) {
    steps--;
    await solver.step();
  } else if (running && playing.peek()) {
    await work();
  } else if (!isNew && lookShown === look.peek()) {
    return false;
  }
  lookShown = look.peek();
  const [next] = await Promise.all([solver.look(lookShown), pause(FRAME_MS)]);
  if (project.peek()?.id !== projectId) return true;
  batch(() => {
    frame.value = withContext(next, frame.peek());
    problem.value = next.message ? { message: next.message, control: cause.peek() } : undefined;
    shown.value = wanted;
  });
  return true;
}

const wake = latest<undefined>(async () => {
  try {
    while (await turn());
  } catch (error) {
    batch(() => {
      problem.value = { message: messageOf(error), isError: true };
      shown.value = started;
    });
  }
});

export function replay(): void {
  [started, paced, steps] = [undefined, true, 0];
  shown.value = undefined;
  wake(undefined);
}

const hasEnded = () => status.peek() !== "paused" && status.peek() !== "running";

export function togglePlaying(): void {
  const ended = hasEnded();
  playing.value = ended || !playing.value;
  [paced, goal, lastTurn] = [true, frame.peek()?.state.progress ?? 0, performance.now()];
  if (ended) replay();
  else wake(undefined);
}

export function step(): void {
  playing.value = false;
  if (hasEnded() && status.peek() !== "starting") replay();
  steps++;
  wake(undefined);
}

export function startPlayback(): void {
  let projectId: string | undefined;
  effect(() => {
    if (!design.value) return;
    untracked(() => {
      paced = project.value?.id !== projectId;
      projectId = project.value?.id;
      if (paced) [frame.value, problem.value] = [undefined, undefined];
      playing.value = true;
      steps = 0;
      wake(undefined);
    });
  });
  look.subscribe(() => wake(undefined));
}
