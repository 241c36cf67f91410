import { zipSync } from "fflate";
import { useState } from "preact/hooks";
import type { SaveOptions } from "tileloom";
import type { Project } from "../model/project.ts";
import { messageOf } from "../state/notice.ts";
import { problem, status } from "../state/playback.ts";
import { solver } from "../state/workers.ts";
import { Button, Dialog, ErrorText, Field, Select, Text } from "./controls.tsx";
import { useAnswer } from "./hooks.ts";

const FORMATS = [
  ["png", "A picture"],
  ["gif", "The map being made"],
  ["tmx", "A map for Tiled"],
  ["tmj", "The same, in JSON"],
  ["json", "Cells and palette"],
  ["csv", "Rows of tile names"],
  ["txt", "Rows of symbols"],
  ["svg", "Outlines of the walls"],
  ["glb", "A mesh, as glTF"],
  ["obj", "A mesh, as Wavefront"],
  ["vox", "Voxels for MagicaVoxel"],
] as const;

function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

interface RowProps {
  label: string;
  about: string;
  disabled: boolean;
  save: () => Promise<void>;
}

function Row({ label, about, disabled, save }: RowProps) {
  const [state, setState] = useState<{ busy?: true; error?: string }>({});
  const click = () => {
    if (state.busy) return;
    setState({ busy: true });
    save().then(
      () => setState({}),
      (error: unknown) => setState({ error: messageOf(error) }),
    );
  };
  return (
    <li>
      <Button label={label} icon="save" disabled={disabled} onClick={click} />
      <span class="hint">{state.busy ? "Writing…" : about}</span>
      <ErrorText message={state.error} />
    </li>
  );
}

export function ExportDialog({ project, onClose }: { project: Project; onClose: () => void }) {
  const [scale, setScale] = useState("0");
  const [view, setView] = useState("auto");
  const [wallHeight, setWallHeight] = useState("3");
  const isSolved = status.value === "solved";
  const { value: obstacles } = useAnswer(
    async () => (isSolved ? solver.obstacles(FORMATS.map(([extension]) => extension)) : undefined),
    [isSolved],
  );
  const stem = project.name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");

  const saveMap = async (extension: string) => {
    const name = `${stem}-map.${extension}`;
    const options = {
      scale: Number(scale),
      view: view as SaveOptions["view"],
      wallHeight: Number(wallHeight),
    };
    const written = await solver.write(name, options);
    // A map for Tiled is of no use without the tilesets or the atlas that it names.
    const files = { ...(extension.startsWith("tm") ? project.companions : {}), ...written };
    const [only, ...others] = Object.values(files);
    if (only && others.length === 0) download(name, only);
    else download(`${name}.zip`, new Uint8Array(zipSync(files, { level: 0 })));
  };

  return (
    <Dialog title="Export" onClose={onClose}>
      <ul class="formats whole">
        <Row
          label="Recipe"
          about="Gives this same map on the command line and in a game"
          disabled={status.value === "error" || status.value === "starting"}
          save={async () => download(`${stem}-recipe.json`, await solver.recipeJson())}
        />
      </ul>
      <ErrorText message={problem.value?.message} />
      {!isSolved && !problem.value && (
        <p class="finding">The map can be saved once it is solved.</p>
      )}
      <ul class="formats">
        {FORMATS.map(([extension, about], index) => (
          <Row
            key={extension}
            label={extension.toUpperCase()}
            about={about}
            disabled={!obstacles || obstacles[index] !== undefined}
            save={() => saveMap(extension)}
          />
        ))}
      </ul>
      {[...new Set(obstacles)].map(
        (obstacle) =>
          obstacle && (
            <p key={obstacle} class="finding">
              No{" "}
              {FORMATS.filter((_, index) => obstacles?.[index] === obstacle)
                .map(([extension]) => extension.toUpperCase())
                .join(", ")}
              : {obstacle}
            </p>
          ),
      )}
      <details>
        <summary>Options</summary>
        <Field label="Picture scale">
          {(ties) => (
            <Select
              {...ties}
              value={scale}
              options={[["0", "automatic"], "1", "2", "3", "4", "8", "16"]}
              onText={setScale}
            />
          )}
        </Field>
        <Field label="3D pictures">
          {(ties) => (
            <Select
              {...ties}
              value={view}
              options={[["auto", "automatic"], "isometric", "layers"]}
              onText={setView}
            />
          )}
        </Field>
        <Field label="Wall height">
          {(ties) => <Text {...ties} value={wallHeight} onText={setWallHeight} />}
        </Field>
      </details>
    </Dialog>
  );
}
