import { useMemo, useState } from "preact/hooks";
import { paintingOf } from "../model/painting.ts";
import type { Design } from "../model/project.ts";
import { familyOf, type RecipeJson, type TileJson } from "../model/recipe-json.ts";
import {
  editableTiles,
  freshName,
  replaceTile,
  tilePainting,
  withSamplePainting,
  withTilePainting,
} from "../model/tile-edits.ts";
import { edit } from "../state/editing.ts";
import { cards } from "../state/palette.ts";
import { problem } from "../state/playback.ts";
import { Button, ErrorText, Field, PictureView, Text } from "./controls.tsx";
import { FlatBackdrop } from "./flat-map.tsx";
import { form, useSolidFrames } from "./map-view.tsx";
import { Painter } from "./painter.tsx";
import { SolidMap } from "./solid-map.tsx";
import { Doctor, Fits } from "./tile-checks.tsx";
import { TileForm } from "./tile-form.tsx";

const MOST_LISTED = 300;

const editRecipe = (change: (recipe: RecipeJson) => RecipeJson) =>
  edit(({ recipe }) => ({ recipe: change(recipe) }));

/** The open design's map, for looking at only. */
export function Backdrop() {
  useSolidFrames(form.value === "blocks");
  return form.value === "blocks" ? <SolidMap isBackdrop /> : <FlatBackdrop />;
}

function Preview() {
  return (
    <>
      <div class={`preview ${problem.value ? "stale" : ""}`} role="img" aria-label="The map">
        <Backdrop />
      </div>
      <ErrorText message={problem.value?.message} />
    </>
  );
}

function TileSet({ design, tiles }: { design: Design; tiles: TileJson[] }) {
  const [chosen, choose] = useState(0);
  const [filter, setFilter] = useState("");
  const index = Math.min(chosen, tiles.length - 1);
  const tile = tiles[index] as TileJson;
  const painting = useMemo(() => tilePainting(design.recipe, tile), [design.recipe, tile]);
  const cardOf = useMemo(() => {
    const numbered = cards.value.map((card, number) => ({ ...card, number })).toReversed();
    const byName = new Map(numbered.map((card) => [card.name, card]));
    const bySource = new Map(numbered.map((card) => [card.source, card]));
    return ({ name }: TileJson) => byName.get(name) ?? bySource.get(name);
  }, [cards.value]);

  const duplicate = () => {
    const copy = { ...tile, name: freshName(design.recipe, tile.name), variant_of: undefined };
    editRecipe((recipe) => replaceTile(recipe, tile.name, [tile, copy]));
    choose(index + 1);
  };
  const listed = [...tiles.entries()].filter(([, { name }]) =>
    name.toLowerCase().includes(filter.toLowerCase()),
  );
  return (
    <>
      <aside class="panel tile-list" aria-label="Tiles">
        <Preview />
        <section>
          <Field label="Find a tile">
            {(ties) => <Text {...ties} value={filter} onText={setFilter} />}
          </Field>
          <div class="actions">
            <Button label="Duplicate" icon="add" kind="small" onClick={duplicate} />
            <Button
              label="Delete"
              icon="close"
              kind="small"
              disabled={tiles.length < 2}
              onClick={() => editRecipe((recipe) => replaceTile(recipe, tile.name, []))}
            />
          </div>
        </section>
        <div class="tile-grid">
          {listed.slice(0, MOST_LISTED).map(([at, own]) => {
            const card = cardOf(own);
            return (
              <button
                key={at}
                title={own.name}
                aria-pressed={at === index}
                onClick={() => choose(at)}
              >
                {card ? <PictureView picture={card.picture} /> : <span class="picture" />}
                <span>{own.name}</span>
              </button>
            );
          })}
          {listed.length > MOST_LISTED && (
            <p class="hint">{listed.length - MOST_LISTED} more; find them by name.</p>
          )}
        </div>
      </aside>
      <main class="workspace">
        <Painter
          painting={painting}
          onChange={(next) => editRecipe((recipe) => withTilePainting(recipe, tile, next))}
        />
      </main>
      <aside class="panel right" aria-label="Tile">
        <TileForm key={index} {...{ design, tile, index }} />
        <Fits
          card={cardOf(tile)?.number ?? -1}
          onChoose={(source) =>
            choose(
              Math.max(
                0,
                tiles.findIndex((own) => familyOf(own) === source),
              ),
            )
          }
        />
        <Doctor design={design} />
      </aside>
    </>
  );
}

export function TilesView({ design }: { design: Design }) {
  const { recipe } = design;
  const tiles = useMemo(() => editableTiles(recipe), [recipe]);
  const sample = useMemo(
    () => recipe.sample && paintingOf([recipe.sample], recipe.colors ?? {}),
    [recipe],
  );
  if (tiles.length > 0) return <TileSet {...{ design, tiles }} />;
  return (
    <>
      <aside class="panel" aria-label="Sample">
        <Preview />
        {sample && <Doctor design={design} />}
      </aside>
      <main class="workspace">
        {sample ? (
          <Painter
            painting={sample}
            onChange={(next) => editRecipe((own) => withSamplePainting(own, next))}
          />
        ) : (
          <div class="stage empty">
            <p>
              A cave has no tiles to edit. Shape it with its settings, or paint walls and floor on
              its map.
            </p>
          </div>
        )}
      </main>
    </>
  );
}
