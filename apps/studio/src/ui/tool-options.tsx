import { cards } from "../state/palette.ts";
import { status } from "../state/playback.ts";
import { brushSize, chosenPaint, clearMarks, paint, tags, tool } from "../state/tools.ts";
import { Button, PictureView, Slider } from "./controls.tsx";

const MOST_SWATCHES = 400;

function Swatches() {
  const sources = new Map(cards.value.toReversed().map((card) => [card.source, card]));
  const firsts = cards.value.filter((card) => sources.get(card.source) === card);
  return (
    <div class="swatches" role="group" aria-label="What to put down">
      {tags.value.map((tag) => (
        <Button
          key={tag}
          label={tag}
          hint={`Any tile tagged ${tag}`}
          kind="small"
          pressed={paint.value === tag}
          onClick={() => (chosenPaint.value = tag)}
        />
      ))}
      {firsts
        .filter(({ source }) => !tags.value.includes(source))
        .slice(0, MOST_SWATCHES)
        .map(({ source, picture }) => (
          <button
            key={source}
            class="swatch"
            title={source}
            aria-label={source}
            aria-pressed={paint.value === source}
            onClick={() => (chosenPaint.value = source)}
          >
            <PictureView picture={picture} />
          </button>
        ))}
    </div>
  );
}

export function ToolOptions() {
  if (tool.value === "pan") return null;
  return (
    <div class="bar options">
      {tool.value === "area" && (
        <label>
          Brush
          <Slider
            min={1}
            max={16}
            value={brushSize.value}
            onValue={(size) => (brushSize.value = size)}
          />
        </label>
      )}
      {(tool.value === "pin" || tool.value === "area") && <Swatches />}
      {tool.value === "lock" && (
        <p class="hint">
          {status.value === "solved"
            ? "Drag over what you like, then roll the rest again."
            : "Cells can be locked once the map is solved."}
        </p>
      )}
      {tool.value === "erase" && (
        <>
          <p class="hint">Drag over pins, areas and locks to remove them.</p>
          <Button label="Remove all" kind="small" onClick={clearMarks} />
        </>
      )}
    </div>
  );
}
