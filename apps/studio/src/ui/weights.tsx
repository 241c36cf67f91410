import { useState } from "preact/hooks";
import type { Design } from "../model/project.ts";
import { familyWeights } from "../model/recipe-json.ts";
import { setWeight, weightControl } from "../state/editing.ts";
import { Field, Slider, Text } from "./controls.tsx";

const MOST_SHOWN = 12;
/** The slider runs from a hundredth to a thousand, in powers of ten, and below that to 0. */
const [LEAST_POWER, MOST_POWER] = [-2.1, 3];

const rounded = (weight: number, digits: number) => Number(weight.toPrecision(digits));

interface WeightProps {
  design: Design;
  family: string;
  label: string;
  error?: string;
}

export function WeightField({ design, family, label, error }: WeightProps) {
  const [complaint, setComplaint] = useState<string>();
  const weight = design.weights.get(family) ?? familyWeights(design.recipe).get(family) ?? 1;
  const type = (text: string) => {
    const isWeight = text.trim() !== "" && Number(text) >= 0 && Number(text) < Infinity;
    setComplaint(isWeight ? undefined : "a weight must be a number, 0 or more");
    if (isWeight) setWeight(family, Number(text));
  };
  return (
    <Field label={label} help={label} error={complaint ?? error}>
      {(ties) => (
        <>
          <Slider
            aria-label={`Weight of ${family} slider`}
            min={LEAST_POWER}
            max={MOST_POWER}
            step={0.05}
            value={Math.max(Math.log10(weight), LEAST_POWER)}
            onValue={(power) => type(String(power > LEAST_POWER ? rounded(10 ** power, 2) : 0))}
          />
          <Text {...ties} value={String(rounded(weight, 6))} onText={type} />
        </>
      )}
    </Field>
  );
}

export function Weights({
  design,
  errorAt,
}: {
  design: Design;
  errorAt: (control: string) => string | undefined;
}) {
  const [filter, setFilter] = useState("");
  const all = [...familyWeights(design.recipe).keys()];
  const found = all.filter((family) => family.toLowerCase().includes(filter.toLowerCase()));
  return (
    <section>
      <h2>Weights</h2>
      {(all.length > MOST_SHOWN || filter) && (
        <Field label="Find a tile">
          {(ties) => <Text {...ties} value={filter} onText={setFilter} />}
        </Field>
      )}
      {found.slice(0, MOST_SHOWN).map((family) => (
        <WeightField
          key={family}
          {...{ design, family }}
          label={family}
          error={errorAt(weightControl(family))}
        />
      ))}
      {found.length > MOST_SHOWN && (
        <p class="hint">{found.length - MOST_SHOWN} more; find them by name.</p>
      )}
    </section>
  );
}
