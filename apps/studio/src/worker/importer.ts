// Turns files into recipes.
import type { Files, GridUse, LoadOptions } from "tileloom";
import type { Design } from "../model/project.ts";
import type { RecipeJson } from "../model/recipe-json.ts";
import { library } from "./library.ts";
import { recipeOf } from "./recipe-of.ts";

const THUMBNAIL_CELLS = 36;

export class Importer {
  async load(files: Files, paths: string[], options: LoadOptions = {}): Promise<RecipeJson> {
    const json = (await library).loadRecipe(files, paths, options).use((recipe) => recipe.json());
    return JSON.parse(json) as RecipeJson;
  }

  async batch(files: Files, path: string): Promise<Files> {
    return (await library).loadBatch(files, path);
  }

  /** The design's recipe, with a grid loaded into it. */
  async withGrid(design: Design, use: GridUse, files: Files, path: string): Promise<RecipeJson> {
    const recipe = (await library).parseRecipe(design.recipe);
    return JSON.parse(recipe.use((own) => own.loadGrid(use, files, path).json())) as RecipeJson;
  }

  /** A PNG of a small map. */
  async thumbnail(design: Design): Promise<Blob> {
    const { size = [], tiles } = design.recipe;
    const result = recipeOf(await library, design).use((recipe) => {
      if (tiles && (size[0] ?? Infinity) <= 64 && size.length < 3)
        recipe.set("size", `${THUMBNAIL_CELLS}x${(THUMBNAIL_CELLS * 2) / 3}`);
      return recipe.generate();
    });
    if (result.outcome !== "solved") throw new Error(result.message);
    return new Blob(Object.values(result.map.use((map) => map.write("map.png"))));
  }
}
