// What the tile editor shows of the rules.
import { type Diagnosis, type Rules, type Side, SIDES } from "tileloom";
import type { Design } from "../model/project.ts";
import { library } from "./library.ts";
import { type Picture, portrait } from "../model/pictures.ts";
import { recipeOf } from "./recipe-of.ts";

export interface TileCard {
  name: string;
  source: string;
  picture: Picture;
}

/** For each side, indices into the cards. */
export type Fits = Record<Side, number[]>;

export class Inspector {
  #rules?: Rules;

  /** Each tile in each turn. It keeps the rules, for fits(). */
  async cards(design: Design): Promise<TileCard[]> {
    const rules = recipeOf(await library, design).use((recipe) => recipe.rules());
    this.#rules?.dispose();
    this.#rules = rules;
    return rules
      .tiles()
      .use((map) =>
        map
          .tiles()
          .map(({ name, source }, index) => ({ name, source, picture: portrait(map.art(index)) })),
      );
  }

  fits(card: number): Fits {
    const beside = (side: Side) => [side, this.#rules?.beside(card, side) ?? []];
    return Object.fromEntries(SIDES.map(beside)) as Fits;
  }

  async diagnose(design: Design): Promise<Diagnosis> {
    return recipeOf(await library, design).use((recipe) => recipe.diagnose());
  }
}
