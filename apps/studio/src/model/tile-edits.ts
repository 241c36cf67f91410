import type { Xyz } from "tileloom";
import { filledPainting, type Painting, paintingOf, slicesOf } from "./painting.ts";
import { familyOf, familyWeights, type RecipeJson, type TileJson } from "./recipe-json.ts";

/** A folder of models is imported with each turn written out. The editor shows them as one tile. */
function isWrittenTurn(tile: TileJson): boolean {
  const { variant_of: source, voxels, edges, neighbors } = tile;
  return (
    !!voxels &&
    !edges &&
    !neighbors &&
    tile.name === `${source?.tile ?? ""}@${source?.rotation ?? 0}`
  );
}

/** The recipe's tiles, with written turns folded into the `transforms` of their source. */
export function editableTiles(recipe: RecipeJson): TileJson[] {
  const { tiles = [] } = recipe;
  const turned = new Set(tiles.filter(isWrittenTurn).map(familyOf));
  const weights = familyWeights(recipe);
  return tiles
    .filter((tile) => !isWrittenTurn(tile))
    .map((tile) =>
      turned.has(tile.name)
        ? { ...tile, transforms: "rotate", weight: weights.get(tile.name) }
        : tile,
    );
}

/** Puts any number of tiles in the place of one, and of its written turns. */
export function replaceTile(recipe: RecipeJson, name: string, others: TileJson[]): RecipeJson {
  const tiles = recipe.tiles?.flatMap((tile) => {
    if (tile.name === name) return others;
    return isWrittenTurn(tile) && familyOf(tile) === name ? [] : [tile];
  });
  return { ...recipe, tiles };
}

export function freshName(recipe: RecipeJson, stem: string): string {
  const names = new Set(recipe.tiles?.map((tile) => tile.name));
  let number = 2;
  while (names.has(`${stem}_${number}`)) number++;
  return `${stem}_${number}`;
}

function ownPainting(recipe: RecipeJson, tile: TileJson): Painting | undefined {
  const slices = tile.voxels ?? (tile.art && [tile.art]);
  return slices && paintingOf(slices, recipe.colors ?? {});
}

/** A tile that has no art gets a plain sheet of the size that the others have. */
export function tilePainting(recipe: RecipeJson, tile: TileJson): Painting {
  const own = ownPainting(recipe, tile);
  if (own) return own;
  const model = recipe.tiles?.find((other) => other.art ?? other.voxels);
  const drawn = (model && ownPainting(recipe, model)?.size) ?? [8, 8, 1];
  const size = drawn.map((extent, axis) =>
    axis === 2 && !model?.voxels
      ? 1
      : (extent / (model?.size?.[axis] ?? 1)) * (tile.size?.[axis] ?? 1),
  );
  return filledPainting(size as Xyz, tile.color ?? "#808080");
}

export function withTilePainting(
  recipe: RecipeJson,
  tile: TileJson,
  painting: Painting,
): RecipeJson {
  const [slices, colors] = slicesOf(painting, recipe.colors ?? {});
  const art = (tile.voxels ?? slices.length > 1) ? { voxels: slices } : { art: slices[0] };
  return { ...replaceTile(recipe, tile.name, [{ ...tile, ...art, color: undefined }]), colors };
}

export function withSamplePainting(recipe: RecipeJson, painting: Painting): RecipeJson {
  const [[sample], colors] = slicesOf(painting, recipe.colors ?? {});
  return { ...recipe, sample, colors };
}
