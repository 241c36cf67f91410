import { familyWeights, type RecipeJson, terrainsOf } from "../model/recipe-json.ts";
import { parseShares, type Shares as ShareList, sharesText } from "../model/settings.ts";
import { setSetting } from "../state/editing.ts";
import { Button, ErrorText, Field, Select, Slider } from "./controls.tsx";

export function Shares({
  recipe,
  text,
  error,
}: {
  recipe: RecipeJson;
  text: string;
  error?: string;
}) {
  const shares = parseShares(text);
  const set = (next: ShareList) => setSetting("shares", sharesText(next));
  const colors = recipe.sample ? Object.values(recipe.colors ?? {}) : [];
  const unused = [
    ...new Set([...terrainsOf(recipe), ...familyWeights(recipe).keys(), ...colors]),
  ].filter((name) => !shares.some(([used]) => used === name));
  const spare = 100 - shares.reduce((sum, [, percent]) => sum + percent, 0);

  /** The others give way, so that the shares never pass 100. */
  const slide = (index: number, percent: number) => {
    const others = 100 - spare - (shares[index]?.[1] ?? 0);
    const factor = others > 0 ? Math.min(1, (100 - percent) / others) : 1;
    set(shares.map(([name, own], at) => [name, at === index ? percent : Math.floor(own * factor)]));
  };

  return (
    <>
      {shares.map(([name, percent], index) => (
        <Field key={name} label={name}>
          {(ties) => (
            <>
              <Slider
                {...ties}
                aria-label={`Share of ${name}`}
                min={0}
                max={100}
                value={percent}
                onValue={(value) => slide(index, value)}
              />
              <span class="figure">{percent}%</span>
              <Button
                label={`Remove the share of ${name}`}
                icon="close"
                kind="icon quiet small"
                onClick={() => set(shares.filter((_, at) => at !== index))}
              />
            </>
          )}
        </Field>
      ))}
      <ErrorText message={error} />
      <Field label="Add a share">
        {(ties) => (
          <Select
            {...ties}
            value=""
            options={[["", "choose…"], ...unused]}
            onText={(name) => set([...shares, [name, Math.max(0, Math.min(spare, 30))]])}
          />
        )}
      </Field>
    </>
  );
}
