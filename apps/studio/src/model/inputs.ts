// Which of some dropped files can be the input, the others being its companions.

export interface Input {
  path: string;
  isFolder: boolean;
}

/** The likelier to be meant, the earlier. "/" stands for a folder of voxel tiles. */
const KINDS = ["json", "jsonc", "tsx", "tsj", "tmx", "tmj", "xml", "/", "vox", "csv", "txt", "png"];

export const extensionOf = (path: string) => /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";

export const stemOf = (path: string) => path.replace(/.*\//, "").replace(/\.[^.]*$/, "");

export const isExample = (path: string) =>
  ["tmx", "tmj", "csv", "txt", "png", "vox"].includes(extensionOf(path));

export function inputsAmong(paths: string[]): Input[] {
  const shown = paths.filter((path) => !/(^|\/)\./.test(path)).sort();
  const folders = shown
    .filter((path) => extensionOf(path) === "vox")
    .map((path) => /(.*)\//.exec(path)?.[1] ?? ".");
  const crowded = new Set(folders.filter((folder, index) => folders.indexOf(folder) < index));
  const rank = ({ path, isFolder }: Input) => KINDS.indexOf(isFolder ? "/" : extensionOf(path));
  return [
    ...[...crowded].map((path) => ({ path, isFolder: true })),
    ...shown.map((path) => ({ path, isFolder: false })),
  ]
    .filter((input) => rank(input) >= 0)
    .sort((first, second) => rank(first) - rank(second));
}
