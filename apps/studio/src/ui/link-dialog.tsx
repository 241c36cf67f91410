import { useState } from "preact/hooks";
import { linkOf } from "../model/link.ts";
import type { Design } from "../model/project.ts";
import { messageOf } from "../state/notice.ts";
import { view } from "../state/route.ts";
import { Button, Dialog, Field } from "./controls.tsx";

export function LinkDialog({
  example,
  design,
  onClose,
}: {
  example: string;
  design: Design;
  onClose: () => void;
}) {
  const [state, setState] = useState<{ copied?: true; error?: string }>({});
  const link = new URL(`#view=${view.value}&${linkOf(example, design).toString()}`, location.href)
    .href;
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setState({ copied: true });
    } catch (error) {
      setState({ error: `Select it and copy it by hand: ${messageOf(error)}` });
    }
  };
  return (
    <Dialog title="Share a link" onClose={onClose}>
      <p class="hint">
        It carries this example's seed, settings and weights. To pass on edited tiles, pins, areas
        or locks, export the recipe.
      </p>
      <Field label="Link" error={state.error}>
        {(ties) => (
          <>
            <input
              {...ties}
              type="text"
              readOnly
              value={link}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
            <Button
              label={state.copied ? "Copied" : "Copy"}
              kind="primary"
              onClick={() => void copy()}
            />
          </>
        )}
      </Field>
    </Dialog>
  );
}
