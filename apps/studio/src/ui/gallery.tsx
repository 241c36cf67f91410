import { useState } from "preact/hooks";
import { type Example, EXAMPLES } from "../model/examples.ts";
import { newProject } from "../model/project.ts";
import { FLAT_STARTER, VOXEL_STARTER } from "../model/starters.ts";
import { project } from "../state/editing.ts";
import { noticeAs } from "../state/notice.ts";
import { projectOf, show } from "../state/route.ts";
import { deleteWork, listWork, saved } from "../state/storage.ts";
import { importer } from "../state/workers.ts";
import { Button, ErrorText } from "./controls.tsx";
import { FileButtons } from "./file-buttons.tsx";
import { useAnswer } from "./hooks.ts";
import { Backdrop } from "./tiles-view.tsx";
import { Status } from "./transport.tsx";

const thumbnails = new Map<Example, Promise<string>>();
let lastThumbnail: Promise<unknown> = Promise.resolve();

/** They are made in turn, so that a click on an example does not wait behind them all. */
function thumbnailOf(example: Example): Promise<string> {
  const make = async () =>
    URL.createObjectURL(await importer.thumbnail((await projectOf(example)).design));
  const thumbnail = thumbnails.get(example) ?? (lastThumbnail = lastThumbnail.then(make, make));
  thumbnails.set(example, thumbnail);
  return thumbnail;
}

function Card({ example }: { example: Example }) {
  const { value, error } = useAnswer(() => thumbnailOf(example), [example]);
  const open = () =>
    void projectOf(example).then(
      (opened) => show("map", opened),
      noticeAs(`${example.title} cannot be opened`),
    );
  return (
    <button class="card" onClick={open}>
      <span class="thumbnail">{value && <img src={value} alt="" />}</span>
      <strong>{example.title}</strong>
      <span>{error ?? example.about}</span>
    </button>
  );
}

function Work() {
  const [doomed, setDoomed] = useState<string>();
  const { value: work = [], error } = useAnswer(listWork, [saved.value, doomed]);
  const remove = (id: string) =>
    void deleteWork(id).then(() => setDoomed(undefined), noticeAs("It is not deleted"));
  if (work.length === 0 && !error) return null;
  return (
    <section>
      <h2>Your work</h2>
      <ErrorText message={error} />
      <ul class="work">
        {work.map((own) => (
          <li key={own.id}>
            <button class="entry" onClick={() => show("map", own)}>
              <strong>{own.name}</strong>
              <span>
                {new Date(own.changed ?? 0).toLocaleString(undefined, {
                  dateStyle: "medium",
                  timeStyle: "short",
                })}
              </span>
            </button>
            {doomed === own.id ? (
              <Button label="Delete for good" kind="small danger" onClick={() => remove(own.id)} />
            ) : (
              <Button
                label={`Delete ${own.name}`}
                icon="close"
                kind="icon quiet"
                onClick={() => setDoomed(own.id)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Gallery() {
  const begin = (name: string, recipe: typeof FLAT_STARTER) =>
    show("tiles", { ...newProject(name, recipe), changed: Date.now() });
  return (
    <main class="gallery">
      <div class="hero">
        <div class="pitch">
          <h1>Draw a few tiles. Get a world.</h1>
          <p>
            Start from an example, or drop in a recipe, a Tiled tileset, a sample picture or a
            folder of voxel models. Your files never leave this browser.
          </p>
          <div class="actions">
            {project.value && (
              <Button
                label={`Continue with ${project.value.name}`}
                kind="primary"
                onClick={() => show("map")}
              />
            )}
            <FileButtons verb="Open" />
          </div>
        </div>
        <div class="showcase">
          <div role="img" aria-label="The map being made">
            <Backdrop />
          </div>
          <Status />
        </div>
      </div>
      <Work />
      <section>
        <h2>Examples</h2>
        <div class="cards">
          {EXAMPLES.map((example) => (
            <Card key={example.id} example={example} />
          ))}
        </div>
      </section>
      <section>
        <h2>From scratch</h2>
        <div class="actions">
          <Button
            label="New flat tiles"
            icon="add"
            onClick={() => begin("Flat tiles", FLAT_STARTER)}
          />
          <Button
            label="New voxel tiles"
            icon="add"
            onClick={() => begin("Voxel tiles", VOXEL_STARTER)}
          />
        </div>
      </section>
    </main>
  );
}
