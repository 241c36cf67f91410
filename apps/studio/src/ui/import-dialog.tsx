import { useState } from "preact/hooks";
import type { GridUse, LoadOptions, WrittenFiles } from "tileloom";
import { extensionOf, inputsAmong, isExample, stemOf } from "../model/inputs.ts";
import { newProject } from "../model/project.ts";
import { dropped } from "../state/dropped.ts";
import { addCompanions, edit, project } from "../state/editing.ts";
import { show } from "../state/route.ts";
import { importer } from "../state/workers.ts";
import { Button, Dialog, ErrorText, Field, Select, Text } from "./controls.tsx";
import { FileButtons } from "./file-buttons.tsx";
import { useAnswer } from "./hooks.ts";

type Reading = "input" | "together" | "sheet" | GridUse;

function readingsOf(path: string, alike: number): [Reading, string][] {
  const { name = "", design } = project.value ?? {};
  const isCave = !!design?.recipe.cave;
  const isGrid = !!design && /^(json|tm[xj]|csv|txt|png)$/.test(extensionOf(path));
  const all: [Reading, string, boolean][] = [
    ["input", isExample(path) ? "an example to learn from" : "a new project", true],
    ["together", `one of ${alike} examples to learn from`, isExample(path) && alike > 1],
    ["sheet", "a sheet of 3x3 Wang tiles", extensionOf(path) === "png"],
    ["from", isCave ? `the starting grid of ${name}` : `painted cells for ${name} to keep`, isGrid],
    ["dress", `terrain for ${name} to dress`, isGrid && !isCave],
    ["mask", `a mask for ${name}`, isGrid && isCave],
  ];
  return all.filter(([, , applies]) => applies).map(([reading, label]) => [reading, label]);
}

function tileSizeOf(text: string): LoadOptions["tileSize"] {
  if (text === "") return undefined;
  const [, width, height = width, depth = "1"] =
    /^([1-9]\d{0,3})(?:x([1-9]\d{0,3}))?(?:x([1-9]\d{0,3}))?$/.exec(text) ?? [];
  if (!width) throw new Error("the tile size must be WxH or WxHxD, such as 16x16");
  return [Number(width), Number(height), Number(depth)];
}

/** Reads the files as the choices stand, so that a fault shows before anything is replaced. */
export function ImportDialog({ files }: { files: WrittenFiles }) {
  const [choices, setChoices] = useState({
    path: "",
    reading: "",
    subset: "",
    tileSize: "",
    entry: "",
  });
  const choice = (key: keyof typeof choices) => ({
    value: choices[key],
    onText: (text: string) => setChoices({ ...choices, [key]: text }),
  });
  const inputs = inputsAmong(Object.keys(files));
  const { path = "" } = inputs.find((input) => input.path === choices.path) ?? inputs[0] ?? {};
  const extension = extensionOf(path);
  const alike = inputs
    .map((input) => input.path)
    .filter((other) => other !== path && extensionOf(other) === extension);
  const readings = readingsOf(path, alike.length + 1);
  const [reading = "input"] = readings.find(([own]) => own === choices.reading) ?? [];
  const isGrid = reading === "from" || reading === "dress" || reading === "mask";
  const hasSubsets = reading === "input" && /^(xml|t[sm][xj]|json)$/.test(extension);
  const isCut = !isGrid && reading !== "sheet" && /^(png|vox)$/.test(extension);

  const { value, error, pending } = useAnswer(async () => {
    if (!path) throw new Error("none of these is a recipe, tile set, map, PNG or .vox file");
    if (isGrid && project.value)
      return { recipe: await importer.withGrid(project.value.design, reading, files, path) };
    const batch = await importer.batch(files, path);
    const entries = Object.keys(batch);
    const entry = entries.find((own) => own === choices.entry) ?? entries[0];
    if (entry) return { recipe: await importer.load(batch, [entry]), entries, entry };
    const recipe = await importer.load(files, reading === "together" ? [path, ...alike] : [path], {
      subset: hasSubsets ? choices.subset : "",
      sheet: reading === "sheet",
      tileSize: isCut ? tileSizeOf(choices.tileSize) : undefined,
    });
    return { recipe };
  }, [files, choices]);

  const close = () => (dropped.value = undefined);
  const accept = () => {
    if (!value) return;
    const { recipe, entry = path } = value;
    if (isGrid) {
      edit(({ settings }) => ({
        recipe,
        settings: new Map([...settings].filter(([name]) => name !== "size")),
      }));
      if (recipe.tiled) addCompanions(files);
      show("map");
    } else {
      show("map", {
        ...newProject(stemOf(entry) || "Voxel tiles", recipe, files),
        changed: Date.now(),
      });
    }
    close();
  };

  const count = Object.keys(files).length;
  return (
    <Dialog title={count === 1 ? "Open a file" : `Open ${count} files`} onClose={close}>
      <Field label="Input">
        {(ties) => (
          <Select
            {...ties}
            {...choice("path")}
            value={path}
            options={inputs.map((input) => [
              input.path,
              input.path + (input.isFolder ? "/ (voxel tiles)" : ""),
            ])}
          />
        )}
      </Field>
      {readings.length > 1 && (
        <Field label="Read it as">
          {(ties) => <Select {...ties} {...choice("reading")} value={reading} options={readings} />}
        </Field>
      )}
      {value?.entries ? (
        <Field label="Entry">
          {(ties) => (
            <Select
              {...ties}
              {...choice("entry")}
              value={value.entry}
              options={value.entries.map((entry) => [entry, stemOf(entry)])}
            />
          )}
        </Field>
      ) : (
        hasSubsets && (
          <Field label="Subset">
            {(ties) => (
              <Text
                {...ties}
                {...choice("subset")}
                placeholder="optional: a subset or terrain set"
              />
            )}
          </Field>
        )
      )}
      {isCut && (
        <Field label="Tile size">
          {(ties) => (
            <Text
              {...ties}
              {...choice("tileSize")}
              placeholder="optional: cuts it into tiles, as 16x16"
            />
          )}
        </Field>
      )}
      <ErrorText message={error} />
      {value && (
        <p class="finding sound">
          It can be read{value.recipe.tiles ? `, and has ${value.recipe.tiles.length} tiles.` : "."}
        </p>
      )}
      <footer class="actions">
        <FileButtons verb="Add" />
        <span class="gap" />
        <Button label="Open" kind="primary" disabled={pending || !value} onClick={accept} />
      </footer>
    </Dialog>
  );
}
