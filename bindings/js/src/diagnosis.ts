import { Handle } from "./handle.js";
import type { Argument, Native } from "./native.js";
import { intAt, type Xyz, xyzAt } from "./structs.js";

export interface Finding {
  /** Such as "one_sided". */
  kind: string;
  /** False for a note: something to know that may well be meant. */
  fault: boolean;
  message: string;
  tiles: string[];
}

export interface Diagnosis {
  findings: Finding[];
  /** Counting each turn and mirror. */
  tiles: number;
  /** Those that can be surrounded by others without end. */
  liveTiles: number;
  /** A small map that wraps, which proves that the tiles fill any size. */
  torus?: Xyz;
  /** Conflicts for each decision, in trial maps. */
  conflictRate: number;
}

class Report extends Handle {}

/** @internal Calls a function that gives a diagnosis, and copies it out. */
export function takeDiagnosis(native: Native, name: string, values: Argument[]): Diagnosis {
  return new Report(native, native.integer(name, values)).use(({ id }) => {
    const info = native.read("diagnosis_describe", [id], 32);
    return {
      findings: Array.from({ length: intAt(info, 0) }, (_, index) => ({
        kind: native.text("finding_text", [id, index, 0]),
        fault: index < intAt(info, 4),
        message: native.text("finding_text", [id, index, 1]),
        tiles: native.lines("finding_text", [id, index, 2]),
      })),
      tiles: intAt(info, 8),
      liveTiles: intAt(info, 12),
      torus: intAt(info, 16) > 0 ? xyzAt(info, 16) : undefined,
      conflictRate: info.getFloat32(28, true),
    };
  });
}
