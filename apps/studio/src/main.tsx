import { render } from "preact";
import { acceptDrops } from "./state/dropped";
import { redo, undo } from "./state/editing";
import { startPalette } from "./state/palette";
import { startPlayback } from "./state/playback";
import { startRouting } from "./state/route";
import { saveChanges } from "./state/storage";
import "./styles/base.css";
import "./styles/editor.css";
import "./styles/gallery.css";
import { App } from "./ui/app";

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
