import { useState } from "preact/hooks";
import { type Side, SIDES } from "tileloom";
import type { Design } from "../model/project.ts";
import { CORNERS, familyOf, type TileJson, type Transforms } from "../model/recipe-json.ts";
import { replaceTile } from "../model/tile-edits.ts";
import { cause, edit } from "../state/editing.ts";
import { cardsError } from "../state/palette.ts";
import { Field, Select, Text } from "./controls.tsx";
import { WeightField } from "./weights.tsx";

const TURNS = [
  ["none", "as drawn only"],
  ["rotate", "four turns"],
  ["mirror", "and its mirror"],
  ["all", "all turns and mirrors"],
] as const;

export const titled = (word: string) => word.replace(/^./, (first) => first.toUpperCase());

const wordsOf = (text: string) =>
  text
    .split(",")
    .map((word) => word.trim())
    .filter(Boolean);

interface TileFormProps {
  design: Design;
  tile: TileJson;
  /** Its place in the list, which outlasts its name. */
  index: number;
}

export function TileForm({ design, tile, index }: TileFormProps) {
  const [nameError, setNameError] = useState<string>();
  const { tiles = [], examples } = design.recipe;
  const control = (label: string) => `${label} of tile ${index}`;
  const errorAt = (label: string) =>
    cause.value === control(label) ? cardsError.value : undefined;
  const change = (label: string, fields: Partial<TileJson>) =>
    edit(
      ({ recipe }) => ({ recipe: replaceTile(recipe, tile.name, [{ ...tile, ...fields }]) }),
      control(label),
    );

  const rename = (name: string) => {
    const isTaken = name !== tile.name && tiles.some((other) => other.name === name);
    const complaint = isTaken ? "another tile has this name" : undefined;
    setNameError(name === "" ? "a tile needs a name" : complaint);
    if (name === "" || isTaken) return;
    edit(
      ({ recipe, weights }) => ({
        recipe: replaceTile(recipe, tile.name, [{ ...tile, name }]),
        weights: new Map(
          [...weights].map(([family, weight]) => [family === tile.name ? name : family, weight]),
        ),
      }),
      control("Name"),
    );
  };

  const textField = (
    label: string,
    value: string | string[] | undefined,
    set: (text: string) => Partial<TileJson>,
    placeholder?: string,
  ) => (
    <Field key={label} label={label} error={errorAt(label)}>
      {(ties) => (
        <Text
          {...ties}
          {...{ placeholder }}
          list={tile.neighbors ? undefined : "labels"}
          value={[value ?? []].flat().join(", ")}
          onText={(text) => change(label, set(text))}
        />
      )}
    </Field>
  );
  const sideField = (side: Side) => {
    const key = tile.neighbors ? "neighbors" : "edges";
    const set = (text: string) => {
      const words = wordsOf(text);
      return { [key]: { ...tile[key], [side]: words.length > 0 ? words : undefined } };
    };
    return textField(titled(side), tile[key]?.[side], set, tile.voxels && "voxels");
  };

  const isLayered = tiles.some(
    ({ voxels, edges, neighbors }) => voxels ?? edges?.up ?? neighbors?.up,
  );
  const labels = new Set(
    tiles.flatMap(({ edges, corners }) => Object.values({ ...edges, ...corners }).flat()),
  );
  return (
    <>
      <section>
        <h2>Tile</h2>
        <Field label="Name" error={nameError ?? errorAt("Name")}>
          {(ties) => <Text {...ties} value={tile.name} onText={rename} />}
        </Field>
        <WeightField design={design} family={familyOf(tile)} label="Weight" />
        <Field label="Turns" error={errorAt("Turns")}>
          {(ties) => (
            <Select
              {...ties}
              value={tile.transforms ?? "none"}
              options={TURNS}
              onText={(text) => change("Turns", { transforms: text as Transforms })}
            />
          )}
        </Field>
      </section>
      {!examples && (
        <section>
          <h2>{tile.neighbors ? "Neighbours" : "Edges"}</h2>
          <div class="pairs">
            {(!tile.corners || tile.edges) && SIDES.slice(0, isLayered ? 6 : 4).map(sideField)}
            {tile.corners &&
              CORNERS.map((corner) =>
                textField(titled(corner), tile.corners?.[corner], (text) => ({
                  corners: { ...tile.corners, [corner]: text },
                })),
              )}
          </div>
          <datalist id="labels">
            {[...labels].map((label) => (
              <option key={label} value={label} />
            ))}
          </datalist>
        </section>
      )}
    </>
  );
}
