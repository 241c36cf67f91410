import type { Native } from "./native.js";

/** A setting of a recipe that can be given as a line of text, as on the command line. */
export interface Parameter {
  name: string;
  help: string;
  /** Such as "WxH[xD]", "1..8" or "a|b"; empty for a switch. */
  syntax: string;
  default: string;
  scope: "any" | "rules" | "sample" | "cave";
}

/** @internal */
export function parametersOf(native: Native): Parameter[] {
  return Array.from({ length: native.integer("parameter_count", []) }, (_, index) => {
    const field = (which: number) => native.text("parameter_text", [index, which]);
    return {
      name: field(0),
      help: field(1),
      syntax: field(2),
      default: field(3),
      scope: field(4) as Parameter["scope"],
    };
  });
}
