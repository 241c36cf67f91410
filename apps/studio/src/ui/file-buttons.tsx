import { takeChosen } from "../state/dropped.ts";
import { Button } from "./controls.tsx";

function choose(isFolder: boolean): void {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", multiple: true, webkitdirectory: isFolder });
  input.addEventListener("change", () => takeChosen([...(input.files ?? [])]));
  input.click();
}

export function FileButtons({ verb }: { verb: "Open" | "Add" }) {
  return (
    <>
      <Button label={`${verb} files`} icon="file" onClick={() => choose(false)} />
      <Button label={`${verb} a folder`} icon="folder" onClick={() => choose(true)} />
    </>
  );
}
