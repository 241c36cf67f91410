import { useState } from "preact/hooks";
import logo from "../logo.svg";
import { dropped } from "../state/dropped.ts";
import { future, past, project, redo, undo } from "../state/editing.ts";
import { notice } from "../state/notice.ts";
import { show, view, VIEWS } from "../state/route.ts";
import { saved } from "../state/storage.ts";
import { Button, ErrorText } from "./controls.tsx";
import { ExploreView } from "./explore-view.tsx";
import { ExportDialog } from "./export-dialog.tsx";
import { Gallery } from "./gallery.tsx";
import { ImportDialog } from "./import-dialog.tsx";
import { LinkDialog } from "./link-dialog.tsx";
import { MapView } from "./map-view.tsx";
import { SettingsPanel } from "./settings-panel.tsx";
import { titled } from "./tile-form.tsx";
import { TilesView } from "./tiles-view.tsx";

function Header() {
  const [dialog, setDialog] = useState<"export" | "link">();
  const now = project.value;
  const onClose = () => setDialog(undefined);
  return (
    <header class="top">
      <span class="brand">
        <img src={logo} alt="" />
        Tileloom <span>Studio</span>
      </span>
      <nav aria-label="Views">
        {VIEWS.map((name) => (
          <button
            key={name}
            aria-current={view.value === name ? "page" : undefined}
            disabled={!now}
            onClick={() => show(name)}
          >
            {titled(name)}
          </button>
        ))}
      </nav>
      {now && view.value !== "gallery" && (
        <div class="actions">
          <span class="project">
            <strong>{now.name}</strong>
            {now.changed && <span>{saved.value === now ? "Saved" : "Saving"}</span>}
          </span>
          <Button
            label="Undo"
            icon="undo"
            kind="icon quiet"
            disabled={past.value.length === 0}
            onClick={undo}
          />
          <Button
            label="Redo"
            icon="redo"
            kind="icon quiet"
            disabled={future.value.length === 0}
            onClick={redo}
          />
          {now.example && (
            <Button label="Share" icon="link" kind="folding" onClick={() => setDialog("link")} />
          )}
          <Button
            label="Export"
            icon="save"
            kind="primary folding"
            onClick={() => setDialog("export")}
          />
        </div>
      )}
      {now && dialog === "export" && <ExportDialog project={now} onClose={onClose} />}
      {now?.example && dialog === "link" && (
        <LinkDialog example={now.example} design={now.design} onClose={onClose} />
      )}
    </header>
  );
}

function Content() {
  if (view.value === "gallery" || !project.value) return <Gallery />;
  const { id, design } = project.value;
  return (
    <div key={id} class={`editor ${view.value}`}>
      {view.value === "tiles" ? <TilesView design={design} /> : <SettingsPanel design={design} />}
      {view.value === "map" && <MapView />}
      {view.value === "explore" && <ExploreView design={design} />}
    </div>
  );
}

export function App() {
  return (
    <>
      <Header />
      {notice.value && (
        <div class="notice">
          <ErrorText message={notice.value} />
          <Button
            label="Dismiss"
            icon="close"
            kind="icon quiet"
            onClick={() => (notice.value = undefined)}
          />
        </div>
      )}
      <Content />
      {dropped.value && <ImportDialog files={dropped.value} />}
    </>
  );
}
