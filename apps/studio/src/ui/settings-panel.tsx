import type { Parameter } from "tileloom";
import type { Design } from "../model/project.ts";
import { settingText } from "../model/settings.ts";
import { roll, setSetting } from "../state/editing.ts";
import { parameters, problem } from "../state/playback.ts";
import { Button, Field, Select, Slider, Text, type Ties } from "./controls.tsx";
import { Shares } from "./shares.tsx";
import { Weights } from "./weights.tsx";

/** The rest are folded away. */
const PROMINENT = ["seed", "size", "method", "pattern", "symmetry", "fill", "steps", "loops"];
const LABELS: Record<string, string | undefined> = { steps: "Passes", patch: "Patch size" };
/** Where a range is mostly of no use, the slider covers its start. */
const SLIDER_ENDS: Record<string, number | undefined> = { steps: 12, border: 16, pattern: 5 };

export const errorAt = (control: string) =>
  problem.value?.control === control ? problem.value.message : undefined;

const labelOf = (name: string) =>
  LABELS[name] ?? name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

function controlFor({ name, syntax, default: initial }: Parameter, value: string, ties: Ties) {
  const onText = (text: string) => setSetting(name, text);
  if (syntax === "" && initial === "") {
    const options = [
      ["", "automatic"],
      ["true", "on"],
      ["false", "off"],
    ] as const;
    return <Select {...ties} {...{ value, options, onText }} />;
  }
  if (syntax === "") {
    const toggle = () => onText(String(value !== "true"));
    return <input {...ties} type="checkbox" checked={value === "true"} onChange={toggle} />;
  }
  if (syntax.includes("|"))
    return <Select {...ties} {...{ value, onText }} options={syntax.split("|")} />;
  const [, min, max] = /^(\d+)\.\.(\d+)$/.exec(syntax) ?? [];
  return (
    <>
      {max && value !== "" && (
        <Slider
          aria-label={`${labelOf(name)} slider`}
          min={Number(min)}
          max={SLIDER_ENDS[name] ?? Number(max)}
          value={Number(value)}
          onValue={(number) => onText(String(number))}
        />
      )}
      <Text
        {...ties}
        {...{ value, onText }}
        placeholder={initial || (name === "seed" ? "" : "automatic")}
      />
      {name === "seed" && <Button label="Random seed" icon="roll" kind="icon" onClick={roll} />}
    </>
  );
}

export function SettingsPanel({ design }: { design: Design }) {
  const byName = (name: string) => parameters.value.find((parameter) => parameter.name === name);
  const field = (parameter?: Parameter) =>
    parameter && (
      <Field
        key={parameter.name}
        label={labelOf(parameter.name)}
        help={parameter.help}
        error={errorAt(parameter.name)}
      >
        {(ties) => controlFor(parameter, settingText(design, parameter), ties)}
      </Field>
    );
  const shares = byName("shares");
  const others = parameters.value.filter(
    ({ name }) => ![...PROMINENT, "shares", "patch"].includes(name),
  );
  return (
    <aside class="panel" aria-label="Settings">
      <section>
        <h2>Settings</h2>
        {PROMINENT.map(byName).map(field)}
        <details>
          <summary>More settings</summary>
          {others.map(field)}
        </details>
      </section>
      {shares && (
        <section>
          <h2>Terrain shares</h2>
          <Shares
            recipe={design.recipe}
            text={settingText(design, shares)}
            error={errorAt("shares")}
          />
          {field(byName("patch"))}
        </section>
      )}
      {design.recipe.tiles && <Weights design={design} errorAt={errorAt} />}
    </aside>
  );
}
