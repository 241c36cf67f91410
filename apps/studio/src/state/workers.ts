// The library runs only in these workers. There are three, so that a long call in one, such as the
// doctor's, holds up neither the map nor the editor.
import { type Remote, wrap } from "comlink";
import type { Services } from "../worker/main.ts";

function startWorker() {
  const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
  return wrap(worker) as unknown as { [Name in keyof Services]: Remote<Services[Name]> };
}

export const { solver } = startWorker();
export const { inspector, explorer } = startWorker();
export const { inspector: doctor, importer } = startWorker();
