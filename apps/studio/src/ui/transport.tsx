import {
  frame,
  look,
  playing,
  replay,
  speed,
  SPEEDS,
  status,
  step,
  togglePlaying,
} from "../state/playback.ts";
import { Button, Choice, Select } from "./controls.tsx";

const STATUS_TEXT = {
  starting: "Starting",
  running: "Solving",
  paused: "Paused",
  solved: "Solved",
  impossible: "Impossible",
  gave_up: "Gave up",
  error: "No map",
};

const counted = (count: number, thing: string) =>
  `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;

export function Status() {
  const { decisions = 0, conflicts = 0, mismatches = 0 } = frame.value?.state ?? {};
  return (
    <p class="status">
      <span class={`badge ${status.value}`} role="status" aria-label="Solver">
        {STATUS_TEXT[status.value]}
      </span>
      {decisions > 0 && status.value !== "error" && (
        <span class="counts">
          {counted(decisions, "decision")} · {counted(conflicts, "conflict")}
          {mismatches > 0 && ` · ${mismatches} mismatched`}
        </span>
      )}
    </p>
  );
}

export function Transport({ isFlat }: { isFlat: boolean }) {
  const isPlaying = playing.value && (status.value === "running" || status.value === "starting");
  return (
    <div class="bar transport">
      <progress aria-label="Cells decided" value={frame.value?.state.progress ?? 0} />
      <Button
        label="Back to the start"
        icon="replay"
        kind="icon"
        onClick={() => {
          playing.value = false;
          replay();
        }}
      />
      <Button
        label={isPlaying ? "Pause" : "Play"}
        icon={isPlaying ? "pause" : "play"}
        kind="icon primary"
        onClick={togglePlaying}
      />
      <Button label="Step" icon="step" kind="icon" onClick={step} />
      <Select
        aria-label="Speed"
        value={speed.value}
        options={Object.keys(SPEEDS)}
        onText={(name) => (speed.value = name as keyof typeof SPEEDS)}
      />
      <Status />
      {isFlat && (
        <Choice
          label="Undecided cells"
          value={look.value.undecided}
          options={
            [
              ["blends", "Blends"],
              ["entropy", "Entropy"],
            ] as const
          }
          onChange={(undecided) => (look.value = { ...look.value, undecided })}
        />
      )}
    </div>
  );
}
