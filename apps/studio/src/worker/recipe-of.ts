import type { Recipe, Tileloom } from "tileloom";
import { isEmpty } from "../model/layer.ts";
import { withMarks } from "../model/marks.ts";
import type { Design } from "../model/project.ts";
import { familyOf, familyWeights, type RecipeJson } from "../model/recipe-json.ts";

export class SettingError extends Error {
  constructor(
    readonly setting: string,
    cause: unknown,
  ) {
    super((cause as Error).message);
  }
}

function withWeights(recipe: RecipeJson, weights: Design["weights"]): RecipeJson {
  const before = familyWeights(recipe);
  const tiles = recipe.tiles?.map((tile, _, all) => {
    const family = familyOf(tile);
    const weight = weights.get(family);
    if (weight === undefined) return tile;
    const total = before.get(family);
    const share = total
      ? (tile.weight ?? 1) / total
      : 1 / all.filter((other) => familyOf(other) === family).length;
    return { ...tile, weight: weight * share };
  });
  return { ...recipe, tiles };
}

export function recipeOf(loom: Tileloom, design: Design): Recipe {
  const json = withWeights(design.recipe, design.weights);
  if (design.settings.has("shares")) delete json.shares;
  const recipe = loom.parseRecipe(json);
  for (const [name, text] of design.settings) {
    try {
      if (text !== "") recipe.set(name, text);
    } catch (error) {
      recipe.dispose();
      throw new SettingError(name, error);
    }
  }
  if ([design.pins, design.areas, design.kept].every(isEmpty)) return recipe;
  const settled = JSON.parse(recipe.use((own) => own.json())) as RecipeJson;
  return loom.parseRecipe(withMarks(settled, design));
}
