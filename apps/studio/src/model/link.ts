// An example's settings and weights, as the part of an address after its #.
import type { Design } from "./project.ts";

const WEIGHT = "weight.";
const NOT_SETTINGS = ["example", "view", "work"];

export function linkOf(example: string, { settings, weights }: Design): URLSearchParams {
  const weightPairs = [...weights].map(([tile, weight]) => [WEIGHT + tile, String(weight)]);
  return new URLSearchParams([["example", example], ...settings, ...weightPairs]);
}

export function withLink(design: Design, link: URLSearchParams): Design {
  const settings = new Map(design.settings);
  const weights = new Map(design.weights);
  for (const [key, text] of link) {
    if (key.startsWith(WEIGHT)) weights.set(key.slice(WEIGHT.length), Number(text));
    else if (!NOT_SETTINGS.includes(key)) settings.set(key, text);
  }
  return { ...design, settings, weights };
}
