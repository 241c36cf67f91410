import type { Parameter } from "tileloom";
import type { Design } from "./project.ts";

export type Shares = [name: string, percent: number][];

export const sharesText = (shares: Shares) => shares.map((share) => share.join("=")).join(",");

export function parseShares(text: string): Shares {
  return [...text.matchAll(/([^,]+)=([^,=]+)/g)].map(([, name = "", share]) => [
    name,
    Number(share),
  ]);
}

/** What a parameter is now, as it would be typed. */
export function settingText({ recipe, settings }: Design, parameter: Parameter): string {
  const { name, scope, syntax } = parameter;
  const typed = settings.get(name);
  if (typed !== undefined) return typed;
  if (name === "shares") return sharesText(Object.entries(recipe.shares ?? {}));
  const value = (scope === "cave" ? recipe.cave : recipe)?.[name];
  if (value === undefined) return parameter.default;
  if (Array.isArray(value)) return syntax === "" ? "true" : value.join("x");
  return typeof value === "string" ? value : JSON.stringify(value);
}
