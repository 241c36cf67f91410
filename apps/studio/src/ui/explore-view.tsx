import { useEffect, useState } from "preact/hooks";
import type { Design } from "../model/project.ts";
import type { Expedition } from "../render/expedition.ts";
import { Orbiting } from "../render/orbiting.ts";
import { Panning } from "../render/panning.ts";
import { Walking } from "../render/walking.ts";
import { problem } from "../state/playback.ts";
import { type Progress, streamInto } from "../state/streaming.ts";
import type { Form } from "../worker/sheet.ts";
import { Button, Choice, ErrorText, Text } from "./controls.tsx";
import { useDrawing } from "./hooks.ts";
import { form, useSolidFrames } from "./map-view.tsx";

type Mode = "Pan" | "Orbit" | "Walk";

const MODES: Record<Form, Mode[]> = {
  flat: ["Pan"],
  walls: ["Pan", "Orbit", "Walk"],
  blocks: ["Orbit", "Walk"],
};

const HELP: Record<Mode, string> = {
  Pan: "Drag or use the arrow keys to pan. Scroll, + and − zoom.",
  Orbit: "Drag to turn. Right-drag or the arrow keys travel. Scroll to zoom.",
  Walk: "Click to look round. WASD walks, Space jumps, Shift runs, F flies, Esc lets go.",
};

const PAD = [
  ["KeyW", "Forward", "↑"],
  ["KeyS", "Back", "↓"],
  ["Space", "Jump", "⤒"],
] as const;

function begin(mode: Mode, host: HTMLElement, isWalled: boolean): Expedition {
  if (mode === "Pan") return new Panning(host);
  return mode === "Orbit" ? new Orbiting(host, isWalled) : new Walking(host, isWalled);
}

function Readout({ progress }: { progress: Progress }) {
  const { focus, chunks, waiting, calls, triangles, buffers, memoryBytes } = progress;
  return (
    <p class="status" aria-label="World">
      <span class={`badge ${waiting > 0 ? "running" : "solved"}`}>
        {waiting > 0 ? "Streaming" : "Ready"}
      </span>
      <span class="counts" title={`${buffers} buffers and textures on the GPU`}>
        at {focus[0]}, {focus[1]} · {chunks} chunks · {calls} draw calls ·{" "}
        {triangles.toLocaleString("en")} triangles · {Math.round(memoryBytes / 2 ** 20)} MB
      </span>
    </p>
  );
}

function GoTo({ onPlace }: { onPlace: (x: number, y: number) => void }) {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const go = (event: Event) => {
    event.preventDefault();
    const [, x, y] = /^\s*(-?\d{1,9})[\s,]+(-?\d{1,9})\s*$/.exec(text) ?? [];
    setError(x ? undefined : "give two whole numbers of up to 9 digits, such as 2000, -500");
    if (x) onPlace(Number(x), Number(y));
  };
  return (
    <form class="go-to" onSubmit={go}>
      <label>
        Go to
        <Text value={text} placeholder="x, y" onText={setText} />
      </label>
      <ErrorText message={error} />
    </form>
  );
}

interface JourneyProps {
  design: Design;
  kind: Form;
  mode: Mode;
  onMode: (mode: Mode) => void;
}

function Journey({ design, kind, mode, onMode }: JourneyProps) {
  const { host, made, error } = useDrawing((element) => begin(mode, element, kind === "walls"));
  const [progress, setProgress] = useState<Progress>();
  const [failure, setFailure] = useState<string>();
  const [flying, setFlying] = useState(false);
  const walking = made instanceof Walking ? made : undefined;
  if (walking) Object.assign(walking, { flying, onStranded: setFailure });

  useEffect(() => {
    setFailure(undefined);
    return (
      made &&
      streamInto(made, design, setProgress, (cause) =>
        setFailure(`There is no endless world: ${cause}`),
      )
    );
  }, [made, design]);
  useEffect(() => made?.view.host.focus({ preventScroll: true }), [made]);

  const goTo = (x: number, y: number) => {
    if (walking) setFailure(undefined);
    made?.goTo(x, y);
  };
  return (
    <main class="workspace">
      <div class="bar">
        {MODES[kind].length > 1 ? (
          <Choice
            label="Way to explore"
            value={mode}
            options={MODES[kind].map((own) => [own, own] as const)}
            onChange={onMode}
          />
        ) : (
          <p class="hint">This world has no end.</p>
        )}
        {walking && <Button label="Fly" pressed={flying} onClick={() => setFlying(!flying)} />}
        <span class="gap" />
        <GoTo onPlace={goTo} />
      </div>
      <div class="stage">
        <div
          ref={host}
          class="canvas tool-pan"
          role="application"
          tabIndex={0}
          aria-label="Endless world"
          aria-description={HELP[mode]}
          data-buffers={progress?.buffers}
          onKeyDown={({ code, repeat, ctrlKey }) =>
            code === "KeyF" && !repeat && !ctrlKey && setFlying(!flying)
          }
        />
        <p class="chip under help">{HELP[mode]}</p>
        {walking && (
          <div class="corner pad">
            {PAD.map(([code, label, sign]) => (
              <button
                key={code}
                class="button"
                aria-label={label}
                onPointerDown={() => walking.input.held.add(code)}
                onPointerLeave={() => walking.input.held.delete(code)}
                onPointerUp={() => walking.input.held.delete(code)}
              >
                {sign}
              </button>
            ))}
          </div>
        )}
        <ErrorText message={error ?? failure} />
      </div>
      <div class="bar transport">{progress && !failure && <Readout progress={progress} />}</div>
    </main>
  );
}

export function ExploreView({ design }: { design: Design }) {
  const [chosen, setChosen] = useState<Mode>();
  useSolidFrames(false);
  const kind = form.value;
  if (!kind) {
    return (
      <main class="workspace">
        <div class="stage">
          <ErrorText message={problem.value?.message} />
        </div>
      </main>
    );
  }
  const mode = MODES[kind].find((own) => own === chosen) ?? MODES[kind][0] ?? "Pan";
  return <Journey key={kind + mode} {...{ design, kind, mode }} onMode={setChosen} />;
}
