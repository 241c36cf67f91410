// What follows from the tiles: which fit beside one, and what the doctor finds.
import { SIDES } from "tileloom";
import type { Design } from "../model/project.ts";
import { cards } from "../state/palette.ts";
import { doctor, inspector } from "../state/workers.ts";
import { ErrorText, PictureView } from "./controls.tsx";
import { useAnswer } from "./hooks.ts";
import { titled } from "./tile-form.tsx";

const MOST_SHOWN = 16;

export function Fits({ card, onChoose }: { card: number; onChoose: (name: string) => void }) {
  const all = cards.value;
  const { value: fits } = useAnswer(
    async () => (card < 0 ? undefined : inspector.fits(card)),
    [all, card],
  );
  if (!fits) return null;
  const sides = SIDES.slice(0, fits.up.length + fits.down.length > 0 ? 6 : 4);
  return (
    <section>
      <h2>What fits beside it</h2>
      {sides.map((side) => (
        <div key={side} class="fits" role="group" aria-label={`Fits to the ${side}`}>
          <h3>
            {titled(side)}{" "}
            <span class={fits[side].length === 0 ? "none" : ""}>
              {fits[side].length || "nothing"}
            </span>
          </h3>
          <div class="swatches">
            {fits[side]
              .slice(0, MOST_SHOWN)
              .flatMap((index) => all[index] ?? [])
              .map(({ name, source, picture }) => (
                <button
                  key={name}
                  class="swatch small"
                  title={name}
                  aria-label={name}
                  onClick={() => onChoose(source)}
                >
                  <PictureView picture={picture} />
                </button>
              ))}
          </div>
        </div>
      ))}
    </section>
  );
}

export function Doctor({ design }: { design: Design }) {
  const { value, error, pending } = useAnswer(() => doctor.diagnose(design), [design]);
  const faults = value?.findings.filter(({ fault }) => fault).length;
  return (
    <section aria-label="Doctor" aria-busy={pending}>
      <h2>Doctor</h2>
      <ErrorText message={error} />
      {value ? (
        <p class={`finding ${faults ? "fault" : "sound"}`}>
          {faults ? `${faults} ${faults === 1 ? "fault" : "faults"}` : "No faults"}.{" "}
          {value.liveTiles} of {value.tiles} tiles can be surrounded
          {value.torus ? ", and they fill a map of any size." : "."}
        </p>
      ) : (
        !error && <p class="hint">Looking…</p>
      )}
      {value?.findings.slice(0, MOST_SHOWN).map(({ message, fault }) => (
        <p key={message} class={`finding ${fault ? "fault" : ""}`}>
          {message}
        </p>
      ))}
    </section>
  );
}
