import type { Xyz } from "tileloom";
import type { Design } from "../model/project.ts";
import type { Expedition } from "../render/expedition.ts";
import { latest, pause } from "./latest.ts";
import { messageOf } from "./notice.ts";
import { explorer } from "./workers.ts";

export interface Progress {
  focus: Xyz;
  chunks: number;
  waiting: number;
  calls: number;
  triangles: number;
  buffers: number;
  memoryBytes: number;
}

const IDLE_MS = 60;

/** The worker holds one world, so a run waits for the last to stop. */
const runInTurn = latest((run: () => Promise<void>) => run());

/** Feeds an expedition the chunks round its focus. Returns how to stop. */
export function streamInto(
  expedition: Expedition,
  design: Design,
  report: (progress: Progress) => void,
  fail: (message: string) => void,
): () => void {
  const stopping = new AbortController();
  const isStopped = () => stopping.signal.aborted;
  const run = async () => {
    await explorer.open(design, expedition.stream, expedition.withSolids);
    for (let isFirst = true; !isStopped(); isFirst = false) {
      const changes = await explorer.moveTo(expedition.focus);
      if (isStopped()) return;
      if (isFirst) expedition.clear();
      expedition.take(changes);
      const { point: focus, waiting, memoryBytes } = changes;
      report({
        ...expedition.view.load,
        focus,
        chunks: expedition.chunkCount,
        waiting,
        memoryBytes,
      });
      if (waiting === 0) await pause(IDLE_MS);
    }
  };
  runInTurn(() =>
    run().catch((error: unknown) => {
      if (isStopped()) return;
      expedition.clear();
      fail(messageOf(error));
    }),
  );
  return () => stopping.abort();
}
