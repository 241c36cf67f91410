import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { paintingOf } from "../src/model/painting.ts";
import type { RecipeJson } from "../src/model/recipe-json.ts";
import { chooseTile, click, drag, errorBeside, field, studioTests } from "./browser.ts";
import { result } from "./exports.ts";

const flow = await studioTests();
const RED = "#ff0000";

/** The indices of the red pixels or voxels. */
const redIn = (recipe: RecipeJson, slices: string[][] = []) =>
  paintingOf(slices, recipe.colors ?? {}).colors.flatMap((color, index) =>
    color === RED ? [index] : [],
  );

const tileOf = (recipe: RecipeJson, name: string) =>
  recipe.tiles?.find((tile) => tile.name === name);
const doctorSays = (page: Page, words: string | RegExp) =>
  field(page, "Doctor").getByText(words).first().waitFor();

flow("a new set is painted, and its edges, weights and turns are set", "", async (page) => {
  await click(page, "New flat tiles");
  await doctorSays(page, "No faults. 9 of 9");
  await field(page, "Colour").fill(RED);
  await drag(page, "Art", [0.05, 0.05], [0.3, 0.05]);
  await field(page, "Art").press("ArrowDown");
  await field(page, "Art").press("Enter");
  await field(page, "Weight").fill("2.5");
  const { recipe } = await result(page);
  assert.deepEqual(redIn(recipe, [tileOf(recipe, "grass")?.art ?? []]).slice(0, 3), [0, 1, 2]);
  assert.equal(redIn(recipe, [tileOf(recipe, "grass")?.art ?? []]).length, 4);
  assert.equal(tileOf(recipe, "grass")?.weight, 2.5);

  await chooseTile(page, "path");
  await click(page, "Duplicate");
  await field(page, "Name").fill("grass");
  assert.match(await errorBeside(page, "Name"), /another tile/);
  await field(page, "Name").fill("gate");
  await field(page, "Turns").selectOption("none");
  await field(page, "North").fill("");
  assert.match(await errorBeside(page, "North"), /north/);
  await field(page, "North").fill("wall");
  await field(page, "Fits to the north").getByText("nothing").waitFor();
  await doctorSays(page, /"gate"/);
  await field(page, "Turns").selectOption("rotate");
  await field(page, "Fits to the north").getByRole("button", { name: "gate@180" }).waitFor();
  await doctorSays(page, "No faults. 13 of 13");
  assert.equal(tileOf((await result(page)).recipe, "gate")?.edges?.north, "wall");
  await click(page, "Delete");
  await doctorSays(page, "No faults. 9 of 9");

  await click(page, "Gallery");
  await page.reload();
  await page.getByRole("button", { name: /^Flat tiles/ }).waitFor();
  await click(page, "Delete Flat tiles");
  await click(page, "Delete for good");
  await page.getByText("Your work").waitFor({ state: "detached" });
});

flow("a voxel tile is painted a slice at a time", "", async (page) => {
  await click(page, "New voxel tiles");
  await chooseTile(page, "post");
  await field(page, "Fits to the east").getByRole("button", { name: "grass" }).waitFor();
  await field(page, "Colour").fill(RED);
  await field(page, "Slice").fill("3");
  await drag(page, "Art", [0.95, 0.05]);
  await field(page, "Fits to the east").getByText("nothing").waitFor();
  await click(page, "Undo");
  await click(page, "Fill");
  await drag(page, "Art", [0.45, 0.45]);
  const { recipe } = await result(page);
  assert.deepEqual(redIn(recipe, tileOf(recipe, "post")?.voxels), [155, 156, 163, 164]);
});

flow(
  "a model from a folder keeps its turns when it is painted",
  "example=village&view=tiles",
  async (page) => {
    await chooseTile(page, "tree_oak_prior2");
    await field(page, "Colour").fill(RED);
    await field(page, "Slice").fill("6");
    await drag(page, "Art", [0.2, 0.2]);
    const { recipe, map } = await result(page);
    const oak = tileOf(recipe, "tree_oak_prior2");
    assert.deepEqual(
      [redIn(recipe, oak?.voxels).length, oak?.transforms, oak?.weight],
      [1, "rotate", 8],
    );
    const turns = map.palette.filter(({ tile }) => tile === "tree_oak_prior2");
    assert.deepEqual(new Set(turns.map(({ rotation }) => rotation)), new Set([0, 90, 180, 270]));
  },
);

flow("a sample is painted", "example=islands&view=tiles", async (page) => {
  await field(page, "Colour").fill(RED);
  await drag(page, "Art", [0.5, 0.5]);
  assert.ok((await result(page)).map.palette.some(({ name }) => name === RED));
});
