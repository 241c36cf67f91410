import { render } from "preact";
import { acceptDrops } from "./state/dropped.ts";
import { redo, undo } from "./state/editing.ts";
import { startPalette } from "./state/palette.ts";
import { startPlayback } from "./state/playback.ts";
import { startRouting } from "./state/route.ts";
import { saveChanges } from "./state/storage.ts";
import "./styles/base.css";
import "./styles/editor.css";
import "./styles/gallery.css";
import { App } from "./ui/app.tsx";

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  if (document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
});

startPlayback();
startPalette();
saveChanges();
acceptDrops();
startRouting();
render(<App />, document.body);
